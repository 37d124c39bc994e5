// A sequence's steps as a designer reads them, numbered as a failure numbers them.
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
  /** Such as 3.1. */
  number: string;
  title: string;
  /** When and how often it runs, and the values that are written in it. */
  details: string[];
}

const SIGNS: Record<string, string> = { '==': '=', '!=': '≠', '<=': '≤', '>=': '≥', '*': '×' };
const PIECES = /given\((\w+)\)|(\w+) *([=!]=) *'([^']*)'|'[^']*'|"[^"]*"|[=!<>]=|\*|[.\d]? ?[a-z]\w*\(?/gi;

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
    return SIGNS[piece] ?? piece.replace(/^( ?)([a-z]\w*)$/i, (_, space, word) => space + said(word));
  });
}

/** `isWhole` adds the formulas, named values and checks, which tell two versions apart and would crowd a preview. */
export function sequenceLines(chain: ToolFile, library: ToolFile[], names: Names, isWhole = false): SequenceLine[] {
  const words = t().sequences;
  const { steps = [], lists = {} } = sequenceOf(chain) ?? {};
  const said = (formula: Formula): string => inWords(formula, chain);

  function valuesOf(tool: ToolFile | undefined, given: Record<string, Json>): string[] {
    const entries = Object.entries(given);
    const fixed = Object.fromEntries(entries.filter(([, value]) => tool && !hasFormula(value)));
    const parameters = (tool?.parameters ?? []).map((one) => ({ ...one, default: fixed[one.name] }));
    const worked = (isWhole ? entries : []).flatMap(([name, value]) => {
      const title = local(parameters.find((one) => one.name === name)?.title ?? name);
      const text = typeof value === 'string' ? said(value) : JSON.stringify(value).replace(/"=?/g, '');
      return name in fixed ? [] : t().ribbon.labelled(title, text);
    });
    return [...chipsOf({ tool: { ...tool, parameters } as Tool, arguments: {} }, names).map(chipText), ...worked];
  }

  function described(step: SequenceStep): [title: string, ...details: string[]] {
    if (step.tool) {
      const tool = [...(chain.parts ?? []), ...library].find(({ name }) => name === step.tool);
      return [local(tool?.title ?? step.tool), ...valuesOf(tool, step.arguments ?? {})];
    }
    if (step.let) return [words.values, ...Object.entries(step.let).map(([name, to]) => `${name} = ${said(to)}`)];
    if (step.check !== undefined) return [words.check, said(step.check)];
    if (step.repeat !== undefined) return [words.repeat, words.times(said(step.repeat))];
    if (step.in === undefined) return [words.group];
    const list = Object.entries(lists).find(([name]) => name === `${step.in}`.replace(/^=/, ''))?.[1];
    return [words.repeat, list ? words.rows(list.rows.length) : words.each(said(step.in))];
  }

  function linesOf(list: SequenceStep[], outer: string, after = 0, ground: string[] = []): SequenceLine[] {
    return list.flatMap((step, at) => {
      const { when, steps: inner = [], otherwise = [] } = step;
      const number = `${outer}${after + at + 1}`;
      const within = [
        ...linesOf(inner, `${number}.`),
        ...linesOf(otherwise, `${number}.`, inner.length, [words.otherwise]),
      ];
      if (!isWhole && !step.tool && within.length === 0) return [];
      const [title, ...details] = described(step);
      const condition = when === undefined ? [] : [words.when(said(when))];
      return [{ number, title: local(step.title ?? title), details: [...ground, ...condition, ...details] }, ...within];
    });
  }
  return linesOf(steps, '');
}
