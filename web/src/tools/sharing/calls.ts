// The tools that a script calls by name. A name that it puts together as it runs is not seen.
import type { ToolFile } from '../../bridge/tool.ts';

const CALL = /(\bcontext\s*\.\s*Call\s*\(\s*@?")([a-z][a-z0-9_]*)(?=")/g;

export function callsIn({ script }: ToolFile): string[] {
  return [...new Set([...script.matchAll(CALL)].map(([, , name]) => name as string))];
}

/** Those that it does not carry with it. A chain has copies of all but the built-in ones. */
export function outsideCalls(tool: ToolFile): string[] {
  return tool.steps ? [] : callsIn(tool).filter((name) => !tool.parts?.some((part) => part.name === name));
}

export function renameCalls(script: string, names: ReadonlyMap<string, string>): string {
  return script.replace(CALL, (_, start: string, name: string) => start + (names.get(name) ?? name));
}

/** With all of the user's own that they call, each after those that it calls. */
export function withCalled<Own extends ToolFile>(chosen: Own[], own: Own[]): Own[] {
  const [seen, ordered] = [new Set<string>(), [] as Own[]];
  function visit(tool: Own): void {
    if (seen.has(tool.name)) return;
    seen.add(tool.name);
    const calls = outsideCalls(tool);
    own.filter(({ name }) => calls.includes(name)).forEach(visit);
    ordered.push(tool);
  }
  chosen.forEach(visit);
  return ordered;
}
