// This brings in the YAML parser, so the pane must not import it from its entry bundle.
import { ToolFile, ToolName, type ToolParameter } from '../bridge/tool.ts';
import { ToolFolderError } from './folder-error.ts';
import { MAX_FILE_CHARACTERS, readYaml } from './read-yaml.ts';
import type { WrittenParameter } from './written-parameter.ts';
import { WrittenTool } from './written-tool.ts';

/** The texts of `<set>/<name>/tool.yaml` and `script.cs`. */
export interface ToolFolder {
  set: string;
  name: string;
  yaml: string;
  script: string;
}

/**
 * Gives the text of tool.json. The same tool gives the same text, and so the same hash, however its files were saved.
 * @throws ToolFolderError
 */
export function compileToolFolder({ set, name, yaml, script }: ToolFolder): string {
  const folder = `${set}/${name}`;
  const misnamed = [set, name].find((part) => !ToolName.safeParse(part).success);
  if (misnamed !== undefined) {
    const cause = `Rename the folder "${misnamed}": use up to 64 small letters, digits and _, as in create_walls.`;
    throw new ToolFolderError(folder, [{ key: [], cause }]);
  }
  const written = readYaml(`${folder}/tool.yaml`, yaml, WrittenTool);
  // Parsing puts the keys in the schema's order.
  const tool = ToolFile.parse({
    ...written,
    name,
    set,
    parameters: Object.entries(written.parameters).map(([key, parameter]) => toParameter(key, parameter)),
    script: readScript(`${folder}/script.cs`, script),
  });
  return `${JSON.stringify(tool, null, 2)}\n`;
}

function toParameter(name: string, { category, title, optional, ...rest }: WrittenParameter): ToolParameter {
  return {
    ...rest,
    name,
    title: title ?? { en: name },
    optional: optional || undefined,
    categories: category?.length ? category : undefined,
  };
}

function readScript(file: string, script: string): string {
  const refusal = (cause: string): ToolFolderError => new ToolFolderError(file, [{ key: [], cause }]);
  if (script.length > MAX_FILE_CHARACTERS) throw refusal(`It is longer than ${MAX_FILE_CHARACTERS} characters.`);
  if (script.trim() === '') throw refusal('It is empty.');
  return `${script
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd()}\n`;
}
