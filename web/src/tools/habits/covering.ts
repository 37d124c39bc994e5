// Which runs a saved tool could have done, as it is or with other fixed values.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolFile, ToolParameter } from '../../bridge/tool.ts';
import { groupsOf } from '../../words/groups.ts';
import { askedEachTime, isOfSelection } from '../baked.ts';
import { type CalledStep, calledSteps } from '../called-steps.ts';
import { isMap } from '../json.ts';
import type { ReadScript } from '../lift.ts';
import { ONE_LEVEL } from './level-list.ts';
import { type Call, callsOf, inOrder, isOfJob, isSame, linksOf, type Work } from './work.ts';

/** One time that the user did a saved tool's job. */
export interface Covered {
  tool: Tool;
  works: Work[];
  /** It was that tool that ran. */
  isOwn: boolean;
  /** What was used in place of its fixed values, by parameter. */
  changed: Map<string, Json | undefined>;
}

/** A step of a saved tool, with an argument or a rule for each parameter that has one. */
interface Pattern {
  /** A saved run is a copy of the script that ran, so that is what tells its tool. */
  script?: string;
  /** Those that decide the job come first, since most runs part there. */
  arguments: [parameter: ToolParameter, pattern: Json | undefined][];
}

/** One way to see a saved tool: as itself, as its steps, or as what it does for each level. */
interface Form {
  tool: Tool;
  /** Whose parameters the patterns name. */
  owner: ToolFile;
  patterns: Pattern[];
  /** The owner's, by name. */
  rules: Map<string, { rule?: Json; text?: string; isAsked: boolean }>;
}

function patternOf({ tool, arguments: given }: CalledStep): Pattern {
  const parameters = tool?.parameters.toSorted((a, b) => Number(isOfJob(b)) - Number(isOfJob(a))) ?? [];
  return {
    script: tool?.script,
    arguments: parameters.map((parameter) => {
      const wanted = given[parameter.name] === undefined ? parameter.default : given[parameter.name];
      return [parameter, wanted === undefined ? undefined : inOrder(wanted)];
    }),
  };
}

function formsOf(tool: Tool, owner: ToolFile, library: Tool[]): Form[] {
  const asked = askedEachTime(owner);
  const rules: Form['rules'] = new Map();
  for (const parameter of owner.parameters) {
    const rule = parameter.default === undefined ? undefined : inOrder(parameter.default);
    rules.set(parameter.name, { rule, text: JSON.stringify(rule), isAsked: asked.includes(parameter) });
  }
  const passed = Object.fromEntries(owner.parameters.map(({ name }) => [name, { parameter: name }]));
  const itself = { tool, owner, rules, patterns: [patternOf({ tool: owner, arguments: passed })] };
  const [steps, inner] = [calledSteps(owner, library), owner.parts?.find(({ name }) => name === ONE_LEVEL)];
  // What a sequence's steps do depends on its formulas.
  if (steps && !owner.stepsFormat) return [itself, { ...itself, patterns: steps.map(patternOf) }];
  return [itself, ...(inner ? formsOf(tool, inner, library) : [])];
}

function fits(pattern: Json | undefined, used: Json | undefined, form: Form, changed: Covered['changed']): boolean {
  if (Array.isArray(pattern)) {
    const isAsLong = Array.isArray(used) && used.length === pattern.length;
    return isAsLong && pattern.every((item, at) => fits(item, used[at], form, changed));
  }
  if (!isMap(pattern)) return pattern === used;
  if ('step' in pattern) return true;
  const own = form.rules.get(`${pattern.parameter}`);
  // What rests on an earlier step or on the selection was ids or a result at the time.
  if (used === undefined && (isOfSelection(own ? own.rule : pattern) || JSON.stringify(pattern).includes('"step":')))
    return true;
  if (!own) {
    const isAlike = isMap(used) && isSame(Object.keys(pattern), Object.keys(used));
    return isAlike && Object.keys(pattern).every((key) => fits(pattern[key], used[key], form, changed));
  }
  if (own.rule === undefined) return used === undefined || own.isAsked;
  if (own.rule !== used && own.text !== JSON.stringify(used)) changed.set(`${pattern.parameter}`, used);
  return true;
}

/** Another tool that ran with two other values, or for another job, was doing something else. */
function changesIn(form: Form, calls: Call[], mostChanged: number): Covered['changed'] | undefined {
  if (calls.length !== form.patterns.length) return undefined;
  const changed: Covered['changed'] = new Map();
  const isFit = form.patterns.every((pattern, at) => {
    const { tool, values } = calls[at] as Call;
    return (
      tool.script === pattern.script &&
      pattern.arguments.every(([parameter, wanted]) => {
        const most = isOfJob(parameter) ? changed.size : mostChanged;
        return fits(wanted, values[parameter.name], form, changed) && changed.size <= most;
      })
    );
  });
  return isFit ? changed : undefined;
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
  const byScript = groupsOf(saved, ({ patterns }) => patterns[0]?.script ?? '');
  return sittings.flatMap((sitting) => {
    const links = linksOf(sitting);
    return sitting.flatMap((work) => {
      const first = work.steps[0]?.tool;
      const onward = links.includes(work) ? links.slice(links.indexOf(work)) : [work];
      const alone = callsOf(work);
      const found: Covered[] = [];
      for (const form of byScript.get(first?.script ?? '') ?? []) {
        const { tool, owner, patterns } = form;
        const works = patterns.length === 1 ? [work] : taking(onward, patterns.length);
        const isOwn = first?.hash === tool.hash;
        // Another saved tool's runs are no reason to widen this one.
        const mostChanged = isOwn ? Infinity : first?.origin === 'user' || owner !== tool ? 0 : 1;
        const changed = changesIn(form, works.length === 1 ? alone : works.flatMap(callsOf), mostChanged);
        if (changed) found.push({ tool, works, isOwn, changed });
      }
      return found;
    });
  });
}
