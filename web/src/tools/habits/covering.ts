// Which runs a saved tool could have done, as it is or with other fixed values.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolFile } from '../../bridge/tool.ts';
import { askedEachTime, isOfSelection } from '../baked.ts';
import { isMap } from '../json.ts';
import type { ReadScript } from '../lift.ts';
import { calledSteps } from './called-steps.ts';
import { ONE_LEVEL } from './level-list.ts';
import { type Call, callsOf, grouped, inOrder, isSame, linksOf, type Work } from './work.ts';

/** One time that the user did a saved tool's job. */
export interface Covered {
  tool: Tool;
  works: Work[];
  /** It was that tool that ran. */
  isOwn: boolean;
  /** What was used in place of its fixed values, by parameter. */
  changed: Map<string, Json | undefined>;
}

/** A step of a saved tool. A saved run is a copy of the script that ran, so that is what tells its job. */
interface Pattern {
  script?: string;
  arguments: Record<string, Json>;
}

interface Saved {
  tool: Tool;
  /** Whose parameters the patterns name. */
  owner: ToolFile;
  patterns: Pattern[];
}

function whole({ script, parameters }: ToolFile): Pattern {
  return { script, arguments: Object.fromEntries(parameters.map(({ name }) => [name, { parameter: name }])) };
}

function formsOf(tool: Tool, owner: ToolFile, library: Tool[]): Saved[] {
  const steps = calledSteps(owner, library);
  const itself = { tool, owner, patterns: [whole(owner)] };
  const inner = owner.parts?.find(({ name }) => name === ONE_LEVEL);
  if (!steps) return [itself, ...(inner ? formsOf(tool, inner, library) : [])];
  const patterns = steps.map((step) => ({ script: step.tool?.script, arguments: step.arguments }));
  return [itself, { tool, owner, patterns }];
}

function fits(
  pattern: Json | undefined,
  used: Json | undefined,
  owner: ToolFile,
  changed: Covered['changed'],
): boolean {
  if (Array.isArray(pattern)) {
    const isAsLong = Array.isArray(used) && used.length === pattern.length;
    return isAsLong && pattern.every((item, at) => fits(item, used[at], owner, changed));
  }
  if (!isMap(pattern)) return pattern === used;
  const parameter = owner.parameters.find(({ name }) => name === pattern.parameter);
  const rule = parameter ? parameter.default : pattern;
  // What rests on an earlier step or on the selection was ids or a result at the time.
  if (used === undefined && (isOfSelection(rule) || JSON.stringify(pattern).includes('"step":'))) return true;
  if ('step' in pattern) return true;
  if (!parameter) {
    const isAlike = isMap(used) && isSame(Object.keys(pattern), Object.keys(used));
    return isAlike && Object.keys(pattern).every((key) => fits(pattern[key], used[key], owner, changed));
  }
  if (rule === undefined) return used === undefined || askedEachTime(owner).includes(parameter);
  if (!isSame(inOrder(rule), used)) changed.set(parameter.name, used);
  return true;
}

function changesIn({ owner, patterns }: Saved, calls: Call[]): Covered['changed'] | undefined {
  const changed: Covered['changed'] = new Map();
  const isFit = patterns.every((pattern, at) => {
    const { tool, values = {} } = calls[at] ?? {};
    if (!tool || tool.script !== pattern.script) return false;
    return tool.parameters.every(({ name, default: rule }) => {
      const wanted = pattern.arguments[name] === undefined ? rule : pattern.arguments[name];
      return fits(wanted === undefined ? undefined : inOrder(wanted), values[name], owner, changed);
    });
  });
  return isFit && calls.length === patterns.length ? changed : undefined;
}

/** The runs from the first on that make up so many steps. */
function taking(works: Work[], steps: number): Work[] {
  let left = steps;
  return works.slice(0, steps).filter((work) => {
    const isNeeded = left > 0;
    left -= work.steps.length;
    return isNeeded;
  });
}

/** Whether a saved script is the written one with parameters in place of some of its values. */
function isLiftedFrom(saved: string, written: string, { literals }: ReadScript): boolean {
  const edits = literals
    .flatMap(({ edits, asText }) => [...edits, ...(asText ?? [])])
    .sort((a, b) => a.start - b.start);
  let [read, found] = [0, 0];
  for (const { start, end } of [...edits, { start: written.length, end: written.length }]) {
    const piece = written.slice(read, Math.max(read, start)).replaceAll('\r', '').trim();
    found = saved.indexOf(piece, found);
    if (found < 0) return false;
    found += piece.length;
    read = Math.max(read, end);
  }
  return saved.trim() !== written.trim();
}

/** The runs of written code whose shape has been saved with parameters. */
export function liftedIn(works: Work[], library: Tool[]): Work[] {
  const saved = library.filter(({ origin }) => origin === 'user').flatMap((tool) => [tool, ...(tool.parts ?? [])]);
  const writtenIn = ({ steps, scripts }: Work) =>
    steps.flatMap(({ tool }) => (scripts[tool.hash] ? [{ tool, read: scripts[tool.hash] as ReadScript }] : []));
  const shapes = works
    .flatMap(writtenIn)
    .filter(({ tool, read }) => saved.some(({ script }) => isLiftedFrom(script, tool.script, read)))
    .map(({ read }) => read.shape);
  return works.filter((work) => writtenIn(work).some(({ read }) => shapes.includes(read.shape)));
}

export function coveredIn(sittings: Work[][], library: Tool[]): Covered[] {
  const saved = library.filter(({ origin }) => origin === 'user').flatMap((tool) => formsOf(tool, tool, library));
  const byScript = grouped(saved, ({ patterns }) => patterns[0]?.script ?? '');
  return sittings.flatMap((sitting) => {
    const links = linksOf(sitting);
    return sitting.flatMap((work) => {
      const first = work.steps[0]?.tool;
      const onward = links.includes(work) ? links.slice(links.indexOf(work)) : [work];
      return (byScript.get(first?.script ?? '') ?? []).flatMap((form): Covered | [] => {
        const { tool, patterns } = form;
        const works = taking(onward, patterns.length);
        const changed = changesIn(form, works.flatMap(callsOf));
        const isOwn = first?.hash === tool.hash;
        // Another saved tool's runs, or an earlier version's, are no reason to widen this one.
        const isForeign = !isOwn && (first?.origin === 'user' || form.owner !== tool);
        return changed && !(isForeign && changed.size > 0) ? { tool, works, isOwn, changed } : [];
      });
    });
  });
}
