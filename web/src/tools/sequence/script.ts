// From a sequence to the script that runs it. The host's Policy/SequenceScripts.cs must know every line that is written here.
import type { ToolFile, ToolParameter } from '../../bridge/tool.ts';
import type { Localized } from '../../words/localized.ts';
import type { Fault } from '../folder-error.ts';
import { quoted } from '../steps-script.ts';
import { argumentsCode } from './arguments.ts';
import { compileFormula, compileSentence } from './formula.ts';
import { isSayable, itemOf } from './functions.ts';
import {
  ELEMENTS,
  FormulaError,
  fitted,
  type Kind,
  kindNamed,
  kindOf,
  listOf,
  NUMBER,
  type Term,
  YES_NO,
} from './kinds.ts';
import { type CheckedList, checkList } from './lists.ts';
import { Scope, Unsettled } from './scope.ts';
import { stepsWithin } from './walk.ts';
import type { Formula, SequenceStep, WrittenSequence } from './written.ts';

const MOST_STEPS = 200;
const DEEPEST_STEP = 6;
const MOST_FAULTS = 20;

type Key = PropertyKey[];
export type Declared = Record<string, Pick<ToolParameter, 'type' | 'kind' | 'options'>>;

/** Where a list of steps stands. */
interface Place {
  key: Key;
  /** What its steps' numbers start with. */
  number: string;
  /** How many steps come before its first. */
  after: number;
  depth: number;

  isConditional: boolean;
}

const indented = (lines: string[]): string[] => ['{', ...lines.map((line) => `    ${line}`), '}'];

const bothLanguages = (text?: Localized): [string, string] => [text?.en ?? '', text?.zh ?? text?.en ?? ''];

class Compilation {
  readonly faults: Fault[] = [];
  readonly everywhere = new Scope();
  private locals = 0;

  attempt<Made>(key: Key, make: () => Made): Made | undefined {
    try {
      return make();
    } catch (error) {
      if (error instanceof FormulaError) this.faults.push({ key, cause: error.message });
      else if (!(error instanceof Unsettled)) throw error;
      return undefined;
    }
  }

  list(name: string, { stored, formulas }: CheckedList): void {
    const columns = new Map(Object.entries(stored.columns).map(([column, type]) => [column, kindNamed(type)]));
    let isOpen = false;
    // Its formulas mean what they would where the list is used.
    const term = (scope: Scope): Term => {
      if (isOpen) throw new FormulaError('A list cannot use itself.');
      isOpen = true;
      const cells = formulas.map(({ formula, column, key }) => {
        const checked = (cell: Term): Term => fitted(cell, kindNamed(column), 'The cell');
        return `, run_.Text(${quoted(column + formula)}), ${this.formula(formula, key, scope, checked)?.code}`;
      });
      isOpen = false;
      return { kind: listOf({ is: 'row', columns }), code: `run_.Rows(${quoted(name)}${cells.join('')})` };
    };
    this.attempt(['lists', name], () => this.everywhere.define(name, { term }));
  }

  formula(formula: Formula, key: Key, scope: Scope, checked = (term: Term): Term => term): Term | undefined {
    return this.attempt(key, () => checked(compileFormula(formula, scope.names)));
  }

  steps(steps: SequenceStep[], scope: Scope, place: Place): string[] {
    if (place.depth > DEEPEST_STEP) {
      this.faults.push({ key: place.key, cause: `Steps lie more than ${DEEPEST_STEP} deep.` });
      return [];
    }
    return steps.flatMap((step, at) => {
      const position = place.after + at + 1;
      return this.step(step, scope, { ...place, key: [...place.key, at], number: place.number + position });
    });
  }

  private step(step: SequenceStep, scope: Scope, place: Place): string[] {
    const { key, number } = place;
    const [en, zh] = bothLanguages(step.title);
    const at = `run_.At(${[number, step.name ?? '', en, zh].map(quoted).join(', ')});`;
    const test = step.when === undefined ? undefined : this.test(step.when, [...key, 'when'], scope);
    const isConditional = place.isConditional || test !== undefined;
    const inner = { ...place, number: `${number}.`, after: 0, depth: place.depth + 1, isConditional };
    const body = this.body(step, scope, inner);
    if (step.name) this.nameStep(step.name, [...key, 'name'], scope);
    if (test === undefined) return [at, ...(step.let || body.length < 2 ? body : indented(body))];
    const otherwise = step.otherwise ? ['else', ...indented(this.otherwise(step, scope, inner))] : [];
    return [at, `if (${test}.IsTrue)`, ...indented(body), ...otherwise];
  }

  private body(step: SequenceStep, scope: Scope, place: Place): string[] {
    const { key } = place;
    if (step.tool) {
      const given = argumentsCode(step.arguments ?? {}, [...key, 'arguments'], {
        formula: (text, at) => this.formula(text, at, scope, passable)?.code ?? '',
        refuse: (at, cause) => this.faults.push({ key: at, cause }),
      });
      return [`run_.Step(${quoted(step.tool)}, ${given});`];
    }
    if (step.let) {
      return Object.entries(step.let).map(([name, formula]) => {
        scope.hasVaried = false;
        const term = this.formula(formula, [...key, 'let', name], scope);
        return `var ${this.local(name, term?.kind, scope.hasVaried, [...key, 'let', name], scope)} = ${term?.code};`;
      });
    }
    if (step.check !== undefined) {
      const words = (['message', 'next'] as const).flatMap((part) => this.sentences(step[part], [...key, part], scope));
      return [`if (!${this.test(step.check, [...key, 'check'], scope)}.IsTrue) run_.Refuse(${words.join(', ')});`];
    }
    if (step.repeat !== undefined || step.in !== undefined) return this.repeat(step, scope, place);
    return this.steps(step.steps ?? [], new Scope(scope), { ...place, key: [...key, 'steps'] });
  }

  private repeat(step: SequenceStep, outer: Scope, place: Place): string[] {
    const { key } = place;
    const { steps = [], in: list } = step;
    outer.hasVaried = false;
    const over =
      list === undefined
        ? this.formula(step.repeat ?? 0, [...key, 'repeat'], outer, (term) => fitted(term, NUMBER, 'How often'))
        : this.formula(list, [...key, 'in'], outer, (term) => ({ ...term, kind: itemOf(term, '"in"') }));
    // With these two, the host knows on entering a repeat how many calls it will at least make.
    const calls = steps.filter(({ tool, when }) => tool && when === undefined).length;
    const isSteady = !outer.hasVaried && !place.isConditional;

    const scope = new Scope(outer);
    const each = step.for ? this.local(step.for, over?.kind, true, [...key, 'for'], scope) : `round_${++this.locals}`;
    const lines: string[] = [];
    if (step.index) lines.push(`var ${this.local(step.index, NUMBER, true, [...key, 'index'], scope)} = run_.Round();`);
    if (step.key !== undefined)
      lines.push(`run_.Key(${this.formula(step.key, [...key, 'key'], scope, sayable)?.code});`);
    const inside = { ...place, key: [...key, 'steps'], isConditional: false };
    lines.push(...this.steps(steps, scope, inside));
    return [`foreach (var ${each} in run_.Repeat(${over?.code}, ${calls}, ${isSteady}))`, ...indented(lines)];
  }

  /** Both branches may name a step alike, as only one of them runs. */
  private otherwise({ steps = [], otherwise = [] }: SequenceStep, scope: Scope, place: Place): string[] {
    const namesIn = (list: SequenceStep[]): string[] => stepsWithin(list).flatMap(({ name }) => name ?? []);
    const taken = namesIn(steps);
    for (const name of namesIn(otherwise)) if (taken.includes(name)) this.everywhere.forget(name);
    const branch = { ...place, key: [...place.key, 'otherwise'], after: steps.length };
    return this.steps(otherwise, new Scope(scope), branch);
  }

  private nameStep(name: string, key: Key, scope: Scope): void {
    const meaning = { term: () => ({ kind: ELEMENTS, code: `run_.Made(${quoted(name)})` }), varies: true };
    this.attempt(key, () => {
      // It is seen from everywhere, and must not clash with what is seen only here.
      new Scope(scope).define(name, meaning);
      this.everywhere.define(name, meaning);
    });
  }

  /** No parameter's name has an underscore, and with its number this is no keyword. */
  private local(name: string, kind: Kind | undefined, varies: boolean, key: Key, scope: Scope): string {
    const code = `${name}_${++this.locals}`;
    const term = (): Term => {
      if (!kind) throw new Unsettled();
      return { kind, code };
    };
    this.attempt(key, () => scope.define(name, { term, varies }));
    return code;
  }

  private test(formula: Formula, key: Key, scope: Scope): string {
    return this.formula(formula, key, scope, (term) => fitted(term, YES_NO, 'A condition'))?.code ?? '';
  }

  private sentences(wording: Localized | undefined, key: Key, scope: Scope): string[] {
    return bothLanguages(wording).map((text) => this.attempt(key, () => compileSentence(text, scope.names).code) ?? '');
  }
}

function passable(term: Term): Term {
  const { kind } = term;
  if ((kind.is === 'list' ? kind.of : kind).is !== 'row') return term;
  throw new FormulaError('A tool cannot take a whole row. Name one of its columns, as in row.height.');
}

function sayable(term: Term): Term {
  if (isSayable(term)) return term;
  throw new FormulaError('It must be text or an amount.');
}

function answerable(term: Term): Term {
  if (['elements', 'amount', 'text', 'yesno'].includes(term.kind.is)) return term;
  throw new FormulaError('It must be elements, an amount, text, or a yes or no.');
}

export type CompiledSteps = Pick<ToolFile, 'script' | 'steps' | 'stepsFormat' | 'stepsResult' | 'lists'>;

/** What it gives is of use only if there are no faults. */
export function compileSequence(sequence: WrittenSequence, parameters: Declared): [CompiledSteps, Fault[]] {
  const { steps, result, lists = {} } = sequence;
  const compilation = new Compilation();
  const { faults, everywhere } = compilation;
  if (stepsWithin(steps).length > MOST_STEPS) {
    return [{ script: '' }, [{ key: ['steps'], cause: `It has more than ${MOST_STEPS} steps. Repeat over a list.` }]];
  }
  for (const [name, parameter] of Object.entries(parameters)) {
    everywhere.define(name, { term: () => ({ kind: kindOf(parameter), code: `run_.Given(${quoted(name)})` }) });
  }
  const stored = Object.entries(lists).map(([name, written]) => {
    const list = checkList(name, written, faults);
    compilation.list(name, list);
    return [name, list.stored];
  });

  const scope = new Scope(everywhere);
  const top = { key: ['steps'], number: '', after: 0, depth: 1, isConditional: false };
  const lines = compilation.steps(steps, scope, top);
  const answer = result === undefined ? '' : compilation.formula(result, ['result'], scope, answerable)?.code;
  if (answer) lines.push('run_.At("", "", "", "");');
  const script = [
    '// Made from steps.yaml, format 2.',
    'var run_ = context.Sequence();',
    ...lines,
    `return run_.Result(${answer});`,
  ];
  const compiled: CompiledSteps = {
    script: `${script.join('\n')}\n`,
    steps: steps as CompiledSteps['steps'],
    stepsFormat: 2,
    stepsResult: result,
    lists: stored.length > 0 ? Object.fromEntries(stored) : undefined,
  };
  const distinct = new Map(faults.map((fault) => [`${fault.key.join('.')} ${fault.cause}`, fault]));
  return [compiled, [...distinct.values()].slice(0, MOST_FAULTS)];
}
