// This brings in the YAML parser, so the pane must not import it from its entry bundle.
import { ToolFile, ToolName, type ToolParameter } from '../bridge/tool.ts';
import { ToolFolderError } from './folder-error.ts';
import { MAX_FILE_CHARACTERS, readYaml } from './read-yaml.ts';
import type { WrittenParameter } from './written-parameter.ts';
import { compileSteps } from './written-steps.ts';
import { WrittenTool } from './written-tool.ts';

export const PARTS = 'parts';

/** The texts of the files in `<set>/<name>`. */
export interface ToolFolder {
  set: string;
  name: string;
  yaml: string;
  script?: string;
  /** steps.yaml, which a chain has in place of script.cs. */
  steps?: string;
  /** The folders in `parts/`: its own copies of tools that it calls. */
  parts?: ToolFolder[];
}

/**
 * Gives the text of tool.json. The same tool gives the same text, and so the same hash, however its files were saved.
 * @throws ToolFolderError
 */
export function compileToolFolder(folder: ToolFolder): string {
  return `${JSON.stringify(compile(folder, `${folder.set}/${folder.name}`), null, 2)}\n`;
}

function compile({ set, name, yaml, script, steps, parts = [] }: ToolFolder, folder: string): ToolFile {
  const misnamed = [set, name].find((part) => !ToolName.safeParse(part).success);
  if (misnamed !== undefined) {
    const cause = `Rename the folder "${misnamed}": use up to 64 small letters, digits and _, as in create_walls.`;
    throw new ToolFolderError(folder, [{ key: [], cause }]);
  }
  const written = readYaml(`${folder}/tool.yaml`, yaml, WrittenTool);
  const own = written.parts.map((part, at) => {
    const found = parts.find((one) => one.name === part);
    // A part's set says nothing, and must not change the hash when the folder is moved.
    if (found) return compile({ ...found, set: PARTS }, `${folder}/${PARTS}/${part}`);
    throw new ToolFolderError(`${folder}/tool.yaml`, [{ key: ['parts', at], cause: `There is no ${PARTS}/${part}.` }]);
  });
  if (steps !== undefined && script !== undefined) {
    throw new ToolFolderError(folder, [{ key: [], cause: 'It has both script.cs and steps.yaml. Remove one.' }]);
  }
  const chain = steps === undefined ? undefined : compileSteps(`${folder}/steps.yaml`, steps, written);
  // Parsing puts the keys in the schema's order.
  return ToolFile.parse({
    ...written,
    // Each step is committed before the next, as in a request, and may open transactions of its own.
    transaction: chain && ['write', 'file'].includes(written.effect) ? 'own' : written.transaction,
    name,
    set,
    parameters: Object.entries(written.parameters).map(([key, parameter]) => toParameter(key, parameter)),
    ...chain,
    script: readScript(`${folder}/script.cs`, chain?.script ?? script ?? ''),
    parts: own.length > 0 ? own : undefined,
  });
}

function toParameter(name: string, { category, title, optional, ...rest }: WrittenParameter): ToolParameter {
  return {
    ...rest,
    name,
    title: title ?? { en: name },
    optional: optional || rest.when !== undefined || undefined,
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
