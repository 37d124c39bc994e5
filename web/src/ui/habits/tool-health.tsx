import type { JSX } from 'preact';
import type { Tool } from '../../bridge/tool.ts';

export function ToolHealth(_: { tool: Tool }): JSX.Element | null {
  return null;
}
