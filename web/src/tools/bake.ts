// From a run that worked to a tool folder.
import type { Json } from '../bridge/run.ts';
import type { Tool, ToolFile, ToolParameter } from '../bridge/tool.ts';
import type { Localized } from '../words/localized.ts';
import { BAKED_SET } from './baked.ts';
import type { ToolFolder } from './compile-folder.ts';
import { folderOf } from './folder-of.ts';

export interface Recipe {
  source: ToolFile;
  name: string;
  title: string;
  description: Localized;
  /** By parameter name, and free of ids. */
  fixed: Record<string, Json>;
  asked: string[];
}

/** The tool with its own copy of each tool that its script calls by name and that can be edited. */
export function withCalled<Caller extends ToolFile>(tool: Caller, library: Tool[], callers: string[] = []): Caller {
  const names = [...tool.script.matchAll(/\.\s*Call\s*\(\s*"(\w+)"/g)].map(([, name]) => name);
  const known = [...callers, ...(tool.parts ?? []).map(({ name }) => name)];
  const copies = library
    .filter(({ name, origin }) => origin !== 'built-in' && names.includes(name) && !known.includes(name))
    .map((called) => withCalled(called, library, [...callers, called.name]));
  return copies.length > 0 ? { ...tool, parts: [...(tool.parts ?? []), ...copies] } : tool;
}

export function bakeFolder({ source, name, title, description, fixed, asked }: Recipe): ToolFolder {
  const settled = (parameter: ToolParameter): ToolParameter => {
    const value = Object.hasOwn(fixed, parameter.name) ? fixed[parameter.name] : parameter.default;
    return { ...parameter, default: asked.includes(parameter.name) ? undefined : value };
  };
  // The script was written for a nullable variable, so what was optional stays so, and a group of one requires it.
  const nowRequired = source.parameters
    .filter((one) => one.optional && asked.includes(one.name) && !source.oneOf.flat().includes(one.name))
    .map((one) => [one.name]);
  return folderOf({
    ...source,
    set: BAKED_SET,
    name,
    title: { en: title },
    description,
    // It is asked for by its title alone.
    examples: [],
    actions: [],
    asks: undefined,
    idle: undefined,
    parameters: source.parameters.map(settled),
    oneOf: [...source.oneOf, ...nowRequired],
  });
}
