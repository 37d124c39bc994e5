// A tool's folder as files, by their paths within it.
import { PARTS, type ToolFolder } from './compile-folder.ts';
import { ToolFolderError } from './folder-error.ts';
import { readYaml } from './read-yaml.ts';
import { WrittenTool } from './written-tool.ts';

/** As deep as the host keeps them, so a folder that links to itself is not read for ever. */
const DEEPEST_PART = 8;

type Text = string | null | undefined;

export function filesOf({ yaml, script, steps, parts = [] }: ToolFolder): Record<string, string> {
  const inner = parts.flatMap((part) =>
    Object.entries(filesOf(part)).map(([path, text]) => [`${PARTS}/${part.name}/${path}`, text]),
  );
  const own = Object.entries({ 'script.cs': script, 'steps.yaml': steps, 'tool.yaml': yaml });
  return Object.fromEntries([...inner, ...own.filter(([, text]) => text !== undefined)]);
}

/**
 * `read` gives nothing for a file that is not there. Of script.cs and steps.yaml, an empty one does not count.
 * @throws ToolFolderError
 */
export function readFolder(
  set: string,
  name: string,
  read: (path: string) => Text | Promise<Text>,
): Promise<ToolFolder> {
  async function readAt(within: string, own: string, depth: number): Promise<ToolFolder> {
    const folder = `${set}/${name}/${within}`.slice(0, -1);
    const refusal = (cause: string): ToolFolderError => new ToolFolderError(folder, [{ key: [], cause }]);
    if (depth > DEEPEST_PART) throw refusal('Its parts are nested too deeply.');
    const [yaml, script, steps] = await Promise.all(
      ['tool.yaml', 'script.cs', 'steps.yaml'].map((file) => read(within + file)),
    );
    if (yaml == null) throw refusal('It has no tool.yaml.');
    if (script == null && !steps?.trim()) throw refusal('It has no script.cs, and no steps.yaml.');
    const parts: ToolFolder[] = [];
    for (const part of readYaml(`${folder}/tool.yaml`, yaml, WrittenTool).parts) {
      parts.push(await readAt(`${within}${PARTS}/${part}/`, part, depth + 1));
    }
    const code = steps?.trim() ? { steps, ...(script?.trim() && { script }) } : { script: script ?? '' };
    return { set: depth > 0 ? PARTS : set, name: own, yaml, ...code, ...(parts.length > 0 && { parts }) };
  }
  return readAt('', name, 0);
}
