// A sequence's steps as a designer reads them.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolFile } from '../../bridge/tool.ts';
import { rewritten } from '../../tools/json.ts';
import { sequenceOf } from '../../tools/sequence/walk.ts';
import type { Formula, SequenceStep } from '../../tools/sequence/written.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { chipsOf } from './chips.ts';
import type { Names } from './names.ts';
import { chipText } from './step-chips.ts';

export interface SequenceLine {
  /** Its place in the file, such as 3.1. */
  number: string;
  depth: number;
  title: string;
  /** When and how often it runs, and the values that are written in it. */
  details: string[];
}

type Values = Record<string, Json | undefined>;

const PLAIN_TEST = /^(?:given\((\w+)\)|(\w+) *(?:([=!]=) *'([^']*)'|> *(\d+)))$/;
const SIGNS: Record<string, string> = { '==': '=', '!=': '≠', '<=': '≤', '>=': '≥', '*': '×' };
const PIECES = /given\((\w+)\)|(\w+) *([=!]=) *'([^']*)'|'[^']*'|"[^"]*"|[=!<>]=|\*|[.\d]?[a-z]\w*\(?/gi;

function hasFormula(value: Json): boolean {
  let found = false;
  rewritten(value, (part, key) => {
    found ||= key === 'parameter' || key === 'step' || (typeof part === 'string' && part.startsWith('='));
    return undefined;
  });
  return found;
}

/** With each parameter by its title. */
function inWords(formula: Formula, { parameters }: ToolFile): string {
  const words = t().sequences;
  const named = (name?: string) => parameters.find((parameter) => parameter.name === name);
  const said = (name: string): string =>
    Object.entries(words.logic).find(([word]) => word === name)?.[1] ?? local(named(name)?.title ?? name);
  const text = Array.isArray(formula) ? `[${formula.join(', ')}]` : `${formula}`.replace(/^=/, '');
  return text.replace(PIECES, (piece, given?: string, name?: string, sign = '', key = '') => {
    if (given) return words.given(said(given));
    if (name) return `${said(name)} ${SIGNS[sign]} ${local(named(name)?.options?.[key] ?? `'${key}'`)}`;
    return SIGNS[piece] ?? piece.replace(/^[a-z]\w*$/i, said);
  });
}

/** Whether a plain test of a parameter holds. Anything more is the host's to work out. */
function holds(when: Formula, { parameters }: ToolFile, values: Values): boolean | undefined {
  const tests = `${when}`.replace(/^=/, '').trim();
  const verdicts = (/\bor\b/.test(tests) ? [tests] : tests.split(' and ')).map((test) => {
    const [, given, name = given, sign, key, least] = PLAIN_TEST.exec(test) ?? [];
    if (!parameters.some((parameter) => parameter.name === name)) return undefined;
    const value = values[name ?? ''] ?? undefined;
    if (given) return value !== undefined;
    if (value === undefined) return undefined;
    return least ? Number(value) > Number(least) : (value === key) === (sign === '==');
  });
  return verdicts.includes(false) ? false : verdicts.includes(undefined) ? undefined : true;
}

/**
 * With the `values` of a run, it lists what will be done. Without, it also has the formulas, named values and checks,
 * which tell two versions apart.
 */
export function sequenceLines(chain: ToolFile, library: ToolFile[], names: Names, values?: Values): SequenceLine[] {
  const words = t().sequences;
  const { steps = [], lists = {} } = sequenceOf(chain) ?? {};
  const said = (formula: Formula): string => inWords(formula, chain);

  function valuesOf(tool: ToolFile | undefined, given: Record<string, Json>): string[] {
    const entries = Object.entries(given);
    const fixed = Object.fromEntries(entries.filter(([, value]) => tool && !hasFormula(value)));
    const parameters = (tool?.parameters ?? []).map((one) => ({ ...one, default: fixed[one.name] }));
    const worked = (values ? [] : entries).flatMap(([name, value]) => {
      const title = local(parameters.find((one) => one.name === name)?.title ?? name);
      const text = typeof value === 'string' ? said(value) : JSON.stringify(value).replace(/"=?/g, '');
      return name in fixed ? [] : t().ribbon.labelled(title, text);
    });
    return [...chipsOf({ tool: { ...tool, parameters } as Tool, arguments: {} }, names).map(chipText), ...worked];
  }

  function howOften({ repeat, in: over = '' }: SequenceStep): string {
    const name = `${repeat ?? over}`.replace(/^=/, '');
    const rows = Object.entries(lists).find(([own]) => own === name)?.[1].rows;
    const known = rows ?? (typeof repeat === 'number' ? repeat : values?.[name]);
    const count = Array.isArray(known) ? known.length : known;
    if (typeof count === 'number') return words.times(count);
    return values ? words.repeated : repeat === undefined ? words.each(said(over)) : words.rounds(said(repeat));
  }

  function described(step: SequenceStep): [title: string, ...details: string[]] {
    if (step.tool) {
      const tool = [...(chain.parts ?? []), ...library].find(({ name }) => name === step.tool);
      return [local(tool?.title ?? step.tool), ...valuesOf(tool, step.arguments ?? {})];
    }
    if (step.let) return [words.values, ...Object.entries(step.let).map(([name, to]) => `${name} = ${said(to)}`)];
    if (step.check !== undefined) return [words.check, said(step.check)];
    return step.repeat === undefined && step.in === undefined ? [words.group] : [words.group, howOften(step)];
  }

  function linesOf(list: SequenceStep[], outer: string, after = 0, ground: string[] = []): SequenceLine[] {
    return list.flatMap((step, at) => {
      const { when, steps: inner = [], otherwise = [] } = step;
      const number = `${outer}${after + at + 1}`;
      const verdict = when === undefined || (values && holds(when, chain, values));
      const within = [
        ...(verdict === false ? [] : linesOf(inner, `${number}.`)),
        ...(verdict === true
          ? []
          : linesOf(otherwise, `${number}.`, inner.length, verdict === false ? [] : [words.otherwise])),
      ];
      if (values && within.length === 0 && (!step.tool || verdict === false)) return [];
      const [title, ...details] = described(step);
      if (verdict === undefined) details.unshift(values ? words.whereNeeded : words.when(said(when ?? '')));
      details.unshift(...ground);
      const inside = within.map((line) => ({ ...line, depth: line.depth + 1 }));
      const own = { number, depth: 0, title: local(step.title ?? title), details };
      if (!values || step.tool || step.title) return [own, ...inside];
      // A heading with no title of its own says nothing to a designer.
      return within.map((line) =>
        line.depth > 0 ? line : { ...line, details: [...new Set([...details, ...line.details])] },
      );
    });
  }
  return linesOf(steps, '');
}
