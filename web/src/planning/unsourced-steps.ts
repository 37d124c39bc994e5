// The sizes, names and picks in an LLM's sequence that the user did not give. The guard does the same for its C#.
import type { Json } from '../bridge/run.ts';
import type { ToolFile } from '../bridge/tool.ts';
import { givenIn } from '../language/given.ts';
import { isMap } from '../tools/json.ts';
import { isFormula } from '../tools/sequence/lists.ts';
import { parseFormula, type Tree } from '../tools/sequence/parse.ts';
import { stepsWithin } from '../tools/sequence/walk.ts';
import type { Formula, WrittenSequence } from '../tools/sequence/written.ts';
import { fold } from '../words/tokens.ts';

/** Counting from 1, halves and corners need these. */
const FREE: Record<string, number[]> = { '': [0, 1, 2], deg: [0, 90, 180, 270, 360] };
const UNITS: Record<string, string> = {
  length: 'mm',
  point: 'mm',
  points: 'mm',
  offset: 'mm',
  angle: 'deg',
  count: '',
  number: '',
};
/** Lintel's own vocabulary: a parameter's type, or a key in a filter. */
const KEYS = ['choice', 'category', 'field', 'fields', 'is', 'unit'];

class Audit {
  readonly values = new Set<string>();
  readonly picks = new Set<string>();
  private readonly quantities;

  constructor(
    private readonly request: string,
    private readonly searches: string[],
  ) {
    this.quantities = givenIn([request]).quantities;
  }

  /** An argument or a cell, by the type of its parameter or column. */
  data(value: Json, type: string): void {
    if (isFormula(value)) KEYS.includes(type) || this.formula(value);
    else if (typeof value === 'number') this.amount(value, UNITS[type]);
    else if (typeof value === 'string') KEYS.includes(type) || this.text(value);
    else if (Array.isArray(value)) for (const item of value) this.data(item, type);
    else if (isMap(value)) {
      if (value.selection || value.activeView) this.values.add(JSON.stringify(value));
      for (const [key, inner] of Object.entries(value))
        if (key !== 'parameter' && key !== 'step') this.data(inner, key);
    }
  }

  formula(formula: Formula | undefined): void {
    if (Array.isArray(formula)) for (const item of formula) this.formula(item);
    else if (formula !== undefined) this.tree(parseFormula(`${formula}`.replace(/^=/, '')));
  }

  private tree(tree: Tree): void {
    const within = (...parts: unknown[]): void => {
      for (const part of parts) this.tree(part as Tree);
    };
    if (tree.type === 'Amount') {
      const { length = 0, angle = 0 } = tree.unit ?? {};
      const [unit, size] = angle ? ['deg', 1] : length > 1 ? [`m${length}`, 1000 ** length] : [length ? 'mm' : '', 1];
      this.amount(tree.value / size, unit);
    } else if (tree.type === 'Literal' && typeof tree.value === 'string') this.text(tree.value);
    else if (tree.type === 'ArrayExpression') within(...tree.elements);
    else if (tree.type === 'UnaryExpression') within(tree.argument);
    else if (tree.type === 'MemberExpression') within(tree.object);
    else if (tree.type === 'BinaryExpression') {
      // To divide by 1 m is to ask for the number of metres.
      const isUnit = tree.operator === '/' && tree.right.unit && [1, 1000].includes(tree.right.value as number);
      within(tree.left, ...(isUnit ? [] : [tree.right]));
    } else if (tree.type === 'CallExpression') {
      const [name, [first, second]] = [`${tree.callee.name}`, tree.arguments];
      const isPick = ['first', 'last'].includes(name) || (name === 'item' && second?.type === 'Amount');
      if (isPick && this.searches.includes(`${first?.name}`)) this.picks.add(`${first?.name}`);
      within(...(['read', 'figure', 'pad'].includes(name) ? [first] : tree.arguments));
    }
  }

  /** With no `unit`, it may be in any. */
  private amount(value: number, unit: string | undefined): void {
    const size = Math.abs(value);
    if (size === 0 || FREE[unit ?? 'any']?.includes(size)) return;
    const isSaid = this.quantities.some(
      (said) =>
        Math.abs(Math.abs(said.value) - size) < 1e-6 &&
        (unit === undefined || unit === (said.unit ?? (said.isCount ? '' : unit))),
    );
    if (!isSaid) this.values.add(`${size} ${unit ?? ''}`.trimEnd());
  }

  private text(text: string): void {
    if (/[\p{L}\p{N}]/u.test(text) && !fold(this.request).includes(fold(text).trim()))
      this.values.add(JSON.stringify(text));
  }
}

/** In words for the LLM. The sequence has compiled. */
export function unsourcedSteps(sequence: WrittenSequence, tools: ToolFile[], request: string): string[] {
  const steps = stepsWithin(sequence.steps);
  const toolOf = (called?: string) => tools.find(({ name }) => name === called);
  const searches = steps.flatMap(({ name, tool }) => (name && toolOf(tool)?.effect === 'read' ? [name] : []));
  const audit = new Audit(request, searches);
  for (const step of steps) {
    for (const formula of [step.when, step.check, step.repeat, step.in, ...Object.values(step.let ?? {})])
      audit.formula(formula);
    for (const { name, type } of toolOf(step.tool)?.parameters ?? []) audit.data(step.arguments?.[name] ?? null, type);
  }
  for (const { columns, rows } of Object.values(sequence.lists ?? {})) {
    for (const [at, type] of Object.values(columns).entries())
      for (const row of rows) audit.data(row[at] ?? null, type);
  }
  audit.formula(sequence.result);
  return [
    ...(audit.values.size > 0 ? [`The user did not give ${[...audit.values].join(', ')}. Use a parameter.`] : []),
    ...[...audit.picks].map(
      (name) => `It takes one of the elements that \`${name}\` found, which the user did not choose.`,
    ),
  ];
}
