import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import logo from '../../ui/lintel.svg';
import { Button } from '../../ui/parts/button.tsx';
import { useServices } from '../../ui/services.ts';
import { t } from '../../ui/text/later-text.ts';
import { stepName } from '../../ui/text/step-name.ts';
import type { Workspace } from '../view/workspace.ts';
import type { FileOpener } from './file-opener.ts';
import { SaveAs } from './save-as.tsx';

export function Toolbar({ workspace, opener }: { workspace: Workspace; opener: FileOpener }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const { agent } = useServices();
  const title = agent.status.value?.document?.title;
  const words = t().studio;

  useEffect(() => {
    document.title = title ? `${title} · Lintel Studio` : 'Lintel Studio';
  }, [title]);

  function openChosen(input: HTMLInputElement): void {
    void opener.open([...(input.files ?? [])]);
    // Else choosing the same file again, once it is repaired, would raise no event.
    input.value = '';
  }

  return (
    <header class="toolbar">
      <img src={logo} alt="" width={18} height={18} />
      <h1>Lintel Studio</h1>
      <span class="model-title" title={title}>
        {title}
      </span>
      <Button icon="open" onClick={() => chooser.current?.click()}>
        {words.open}
      </Button>
      <input ref={chooser} type="file" accept=".ifc" hidden onChange={(event) => openChosen(event.currentTarget)} />
      <SaveAs />
      {(['undo', 'redo'] as const).map((way) => (
        <Button
          key={way}
          icon={way}
          hint={words[way](stepName(workspace.state.value[way] ?? '', agent.tools.value))}
          isDisabled={!workspace.canStep(way)}
          onClick={() => workspace.step(way)}
        />
      ))}
      <p class="not-revit muted fine">{words.notRevit}</p>
    </header>
  );
}
