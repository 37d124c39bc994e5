import type { Tool } from '../../bridge/tool.ts';
import { local } from './text.ts';

/** A change is named after its request, or if it came from a form after its tool, in English. */
export function stepName(label: string, tools: Tool[]): string {
  return local(tools.find(({ title }) => title.en === label)?.title ?? label);
}
