import type { ComponentChildren, JSX } from 'preact';
import type { Tool } from '../../bridge/tool.ts';
import { local, t } from '../text/text.ts';

interface ToolButtonProps {
  tool: Pick<Tool, 'title' | 'description' | 'effect'>;
  /** Without it, the tool cannot be opened. */
  onOpen?(): void;
  /** Goes before the title. */
  children?: ComponentChildren;
}

export function ToolButton({ tool, onOpen, children }: ToolButtonProps): JSX.Element {
  return (
    <button type="button" class="tool" disabled={!onOpen} onClick={onOpen}>
      <span class="row">
        {children}
        <strong class="grow">{local(tool.title)}</strong>
        <span class={`badge ${tool.effect}`}>{t().tools.effect[tool.effect]}</span>
      </span>
      <span class="muted fine">{local(tool.description)}</span>
    </button>
  );
}
