// What a client says of a tool is read as tool.yaml is, so that one schema judges both.
import { z } from 'zod';
import { ToolFile } from '../../../../../web/src/bridge/tool.ts';
import { compileToolFolder, type ToolFolder } from '../../../../../web/src/tools/compile-folder.ts';
import { ToolFolderError } from '../../../../../web/src/tools/folder-error.ts';
import { refusal } from '../../arguments.ts';

export const Values = z.record(z.string(), z.unknown());
export type Values = z.infer<typeof Values>;

/** `keys` are those of tool.yaml. A parameter may be given as its type alone. */
export function toolOf(folder: Omit<ToolFolder, 'yaml'>, keys: Values, parameters: Values = {}): ToolFile {
  const declared = Object.entries(parameters).map(([name, one]) => [
    name,
    typeof one === 'string' ? { type: one } : one,
  ]);
  const yaml = JSON.stringify({ format: 1, ...keys, parameters: Object.fromEntries(declared) });
  try {
    return ToolFile.parse(JSON.parse(compileToolFolder({ ...folder, yaml })));
  } catch (error) {
    if (!(error instanceof ToolFolderError)) throw error;
    // The client has seen no file.
    const message = error.message.replace(/^\S+\.yaml(?::\d+)?: /gm, '').replace(/^\S+\.cs:/, 'code:');
    throw refusal('invalid-tool', message, 'Correct it and call again. Nothing was run or saved.');
  }
}
