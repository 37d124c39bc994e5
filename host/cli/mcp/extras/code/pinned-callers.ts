// A pin keeps its own version, but a tool that its script calls by name runs as it is on the day.
import type { Host } from '../../../../../web/src/bridge/host.ts';
import type { Pin } from '../../../../../web/src/bridge/ribbon.ts';
import type { Tool, ToolFile } from '../../../../../web/src/bridge/tool.ts';

const CALL = /\.\s*Call\s*\(\s*(?:"(\w+)"\s*[,)])?/g;

/** The pins whose click may run the current tool of this name. A name that a script works out may be any tool's. */
export async function pinsCalling(host: Host, pins: Pin[], name: string, library: Tool[]): Promise<Pin[]> {
  const exists = library.some((tool) => tool.name === name);
  function calls(tool: ToolFile, seen: Set<ToolFile>): boolean {
    if (seen.has(tool)) return false;
    seen.add(tool);
    const { parts = [] } = tool;
    const called = [...tool.script.matchAll(CALL)]
      .map(([, one]) => one)
      .filter((one) => !parts.some((part) => part.name === one));
    if (called.includes(name) || (exists && called.includes(undefined))) return true;
    return [...parts, ...library.filter((one) => called.includes(one.name))].some((one) => calls(one, seen));
  }
  const found: Pin[] = [];
  for (const pin of pins.filter(({ problem }) => !problem)) {
    if (calls(await host.call('tools.get', { name: pin.tool, hash: pin.hash }), new Set())) found.push(pin);
  }
  return found;
}
