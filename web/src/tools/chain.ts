// Runs that worked, as steps and the values that they take. chain-folder.ts makes a tool of them.
import type { Json } from '../bridge/run.ts';
import type { Tool, ToolParameter } from '../bridge/tool.ts';
import { isOfSelection } from './baked.ts';
import { isMap, rewritten } from './json.ts';
import { idsNamed, type Kind, type ModelNames, portable } from './portable.ts';
import { isSet } from './ways.ts';

/** One turn of the conversation, or one entry of the journal. */
export interface Ran {
  /** Arguments are as on the wire, and a `{step}` counts within this run. */
  steps: { tool: Tool; arguments: Record<string, Json> }[];
  names: ModelNames;
  /** The id of each step's result, as far as known. */
  results?: (string | undefined)[];
  /** The levels, types, rooms and the like that it made or renamed. `step` is the one whose whole result that is. */
  made?: { id: string; step?: number }[];
}

/** What one or more steps take. */
export interface ChainValue {
  /** Its first use, as `step.parameter`. */
  key: string;
  parameter: ToolParameter;
  uses: { step: number; parameter?: string }[];
  /** As it was, by names. Nothing if no name can say it. */
  kept?: Json;
  /** That, with a `{of: key}` for each level or type in its filter. */
  template?: Json;
  /** The key of the value that it depends on, as a value does on its field. */
  of?: string;
  /** It was another in some other run. */
  hasVaried: boolean;
}

export interface Chain {
  /** In their arguments, `{step}` counts through the whole chain, and `{of: key}` stands for a value. */
  steps: Ran['steps'];
  values: ChainValue[];
}

/** These are the same thing wherever they stand. Two sizes are so only under one title. */
const IDENTIFIED = ['level', 'type', 'named', 'category', 'elements', 'host'];
const NAMED_IN_FILTERS = ['level', 'type', 'room', 'view'] as const;
const IN_FILTER: Record<string, ToolParameter> = {
  level: { name: 'level', type: 'level', title: { en: 'Level', zh: '标高' } },
  type: { name: 'type', type: 'type', title: { en: 'Type', zh: '类型' } },
};

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

class Gatherer {
  readonly chain: Chain = { steps: [], values: [] };
  private readonly results = new Map<string, number>();
  private readonly made = new Map<string, number | undefined>();
  private knowsMade = true;
  /** The step that opened the view which later runs found active. */
  private opened?: Json;
  private start = 0;
  private names!: ModelNames;

  add({ steps, names, results = [], made }: Ran): void {
    [this.start, this.names] = [this.chain.steps.length, names];
    for (const { tool, arguments: given } of steps) {
      const taken: Record<string, Json> = {};
      for (const parameter of tool.parameters) {
        const used = given[parameter.name] === undefined ? parameter.default : given[parameter.name];
        if (used === undefined || (used === null && parameter.type !== 'value')) continue;
        taken[parameter.name] = this.argument(parameter, used, taken);
      }
      this.chain.steps.push({ tool, arguments: taken });
    }
    for (const [at, id] of results.entries()) if (id) this.results.set(id, this.start + at);
    const opening = this.chain.steps.findLastIndex(({ tool }) => tool.name === 'open_view');
    this.opened = opening < 0 ? undefined : { step: opening };
    this.knowsMade &&= made !== undefined;
    for (const { id, step } of made ?? []) this.made.set(id, step === undefined ? undefined : this.start + step);
  }

  private argument(parameter: ToolParameter, used: Json, taken: Record<string, Json>): Json {
    const { type, kind } = parameter;
    const kept = portable(type, used, this.names, kind);
    const named = type === 'level' || type === 'type' ? type : kind;
    const linked = isSet(parameter) ? this.linkedSet(used) : named && this.linkedName(named, used, kept);
    if (linked !== undefined) return linked;
    const owner = taken[parameter.of ?? ''];
    const of = isMap(owner) && typeof owner.of === 'string' ? owner.of : undefined;
    const template = isSet(parameter) && kept !== undefined && !isOfSelection(kept) ? this.withLevels(used) : undefined;
    // The form offers the types of the elements' category, and the elements may be no parameter of the chain.
    const [id] = named === 'type' && typeof kept === 'string' ? idsNamed(named, kept, this.names) : [];
    const category = this.names.types.find((one) => one.id === id)?.category;
    const categories = parameter.categories ?? (category ? [category] : undefined);
    return this.valueFor({ ...parameter, categories }, { kept, template, of }, parameter.name);
  }

  /** What is not there until a step has made it cannot be asked for beforehand. */
  private linkedName(kind: Kind, used: Json, name: Json | undefined): Json | undefined {
    if (isMap(used) && typeof used.step === 'number') return { step: this.start + used.step };
    if (isMap(used) && used.activeView) return this.opened;
    const [id] = isMap(used) ? [`${used.id}`] : idsNamed(kind, `${used}`, this.names);
    const step = this.made.get(id ?? '');
    if (step !== undefined) return { step };
    const writes = ({ step }: { step: number }): boolean => this.chain.steps[step]?.tool.effect === 'write';
    const naming = this.chain.values.find(
      ({ parameter, kept, uses }) => parameter.type === 'text' && kept === name && uses.some(writes),
    );
    if (id !== undefined && this.made.has(id)) return naming ? { of: naming.key } : name;
    return naming && (id === undefined || !this.knowsMade) ? { of: naming.key } : undefined;
  }

  /** A set that rests on an earlier step: on its result, or on the selection that it made. */
  private linkedSet(set: Json): Json | undefined {
    if (!isMap(set)) return undefined;
    if (set.filter !== undefined) {
      const within = set.within === undefined ? undefined : this.linkedSet(set.within);
      const isPortable = portable('elements', { filter: set.filter }, this.names) !== undefined;
      return within !== undefined && isPortable ? { filter: this.withLevels(set.filter), within } : undefined;
    }
    if (set.activeView) return this.opened;
    const isSelecting = ({ tool }: { tool: Tool }): boolean => tool.effect === 'ui' && tool.name !== 'open_view';
    if (set.selection) return this.chain.steps.some(isSelecting) ? set : undefined;
    const [id, ...others] = Array.isArray(set.ids) ? set.ids : [];
    const own = typeof set.step === 'number' ? this.start + set.step : undefined;
    const whole = set.row === undefined ? this.results.get(`${set.result}`) : undefined;
    const step = own ?? whole ?? (others.length === 0 ? this.made.get(`${id}`) : undefined);
    return step === undefined ? undefined : { step };
  }

  /** A filter by names, whose levels and types are values of their own. */
  private withLevels(filter: Json): Json {
    return rewritten(filter, (part, key) => {
      const kind = NAMED_IN_FILTERS.find((one) => one === key);
      if (!kind) return undefined;
      const set = portable('elements', { filter: { [kind]: part } }, this.names) as { filter: Record<string, Json> };
      const [kept, parameter] = [set.filter[kind], IN_FILTER[kind]];
      return this.linkedName(kind, part, kept) ?? (parameter ? this.valueFor(parameter, { kept }) : kept);
    });
  }

  private valueFor(parameter: ToolParameter, found: Pick<ChainValue, 'kept' | 'template' | 'of'>, name?: string): Json {
    const { values, steps } = this.chain;
    const use = { step: steps.length, parameter: name };
    const { type, kind, title, options } = parameter;
    const shared = values.find(
      (value) =>
        found.kept !== undefined &&
        isSame([value.parameter.type, value.parameter.kind, value.kept], [type, kind, found.kept]) &&
        (IDENTIFIED.includes(type) ||
          isSame([value.parameter.title.en, value.parameter.options, value.of], [title.en, options, found.of])) &&
        // A wall's base and top are two things, even where they were one level.
        !(name && value.uses.some((other) => other.step === use.step && other.parameter)),
    );
    if (shared) {
      if (name && !shared.uses.some((other) => other.parameter)) shared.parameter = parameter;
      shared.uses.push(use);
      return { of: shared.key };
    }
    const key = `${use.step}.${name ?? `${type}.${values.filter(({ uses }) => uses[0]?.step === use.step).length}`}`;
    values.push({ key, parameter, uses: [use], ...found, hasVaried: false });
    return { of: key };
  }
}

function gathered(runs: Ran[]): Chain {
  const gatherer = new Gatherer();
  for (const run of runs) gatherer.add(run);
  return gatherer.chain;
}

/** `alike` has the other times that the same tools ran. */
export function chainOf(runs: Ran[], alike: Ran[][] = []): Chain {
  const chain = gathered(runs);
  const others = alike.map(gathered);
  // A filter that differs only in its level has not varied: the level has.
  const essence = ({ template, kept }: ChainValue): Json | undefined =>
    template === undefined ? kept : rewritten(template, (part) => (isMap(part) && part.of ? true : undefined));
  for (const value of chain.values) {
    value.hasVaried = others.some(({ values }) => {
      const twin = values.find(
        ({ key, uses }) => key === value.key || uses.some((use) => use.parameter && isSame(use, value.uses[0])),
      );
      return twin !== undefined && !isSame(essence(twin), essence(value));
    });
  }
  return chain;
}
