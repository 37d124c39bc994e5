// What each operator, function and property takes and gives. Sequences/Arithmetic.cs in the host works them out.
import { quoted } from '../steps-script.ts';
import {
  type Amount,
  ANGLE,
  alike,
  amount,
  ELEMENTS,
  FormulaError,
  fitted,
  type Kind,
  LENGTH,
  listOf,
  MEASURED,
  NUMBER,
  OFFSET,
  POINT,
  TEXT,
  type Term,
  wordsFor,
  YES_NO,
} from './kinds.ts';

type Rule = (name: string, terms: Term[]) => Term;

export function applied(name: string, terms: Term[], kind: Kind): Term {
  return { kind, code: `run_.Of(${[quoted(name), ...terms.map(({ code }) => code)].join(', ')})` };
}

function refusal(name: string, terms: Term[]): FormulaError {
  return new FormulaError(
    `"${name}" cannot take ${terms.map(({ kind }) => wordsFor(kind)).join(' and ') || 'nothing'}.`,
  );
}

function counted(name: string, terms: Term[], least: number, most = least): [Term, Term, Term] {
  if (terms.length >= least && terms.length <= most) return terms as [Term, Term, Term];
  const wanted = most === least ? least : most === Infinity ? `at least ${least}` : `${least} or ${most}`;
  throw new FormulaError(`"${name}" takes ${wanted} in its brackets, and has ${terms.length}.`);
}

function fixed(takes: Kind[], gives: Kind, least = takes.length): Rule {
  return (name, terms) => {
    counted(name, terms, least, takes.length);
    const given = terms.map((term, at) => fitted(term, takes[at] as Kind, `Value ${at + 1} of "${name}"`));
    return applied(name, given, gives);
  };
}

/** Amounts of one kind. */
function amounts(least: number, most: number, gives?: Kind): Rule {
  return (name, given) => {
    counted(name, given, least, most);
    const { kind, terms } = alike(given, `"${name}"`);
    if (kind.is !== 'amount') throw refusal(name, given);
    return applied(name, terms, gives ?? kind);
  };
}

const isPlace = ({ kind }: Term): boolean => kind.is === 'point' || kind.is === 'offset';
export const isSayable = ({ kind }: Term): boolean => ['text', 'amount', 'point', 'offset', 'value'].includes(kind.is);

const sum: Rule = (name, terms) => {
  const [left, right] = counted(name, terms, 2);
  if (name === '+' && terms.some(({ kind }) => kind.is === 'text') && terms.every(isSayable)) {
    return applied('join', terms, TEXT);
  }
  if (name === '+' && left.kind.is === 'list') return applied('append', terms, alike(terms, '"+"').kind);
  if (terms.every(isPlace)) return applied(name, terms, left.kind.is === right.kind.is ? left.kind : POINT);
  return amounts(2, 2)(name, terms);
};

const product: Rule = (name, terms) => {
  const [left, right] = counted(name, terms, 2);
  if (isPlace(left)) return applied(name, [left, fitted(right, NUMBER, 'What scales a point')], left.kind);
  if (isPlace(right) && name === '*') return product(name, [right, left]);
  if (left.kind.is !== 'amount' || right.kind.is !== 'amount') throw refusal(name, terms);
  const sign = name === '*' ? 1 : -1;
  const kind = amount(left.kind.length + sign * right.kind.length, left.kind.angle + sign * right.kind.angle);
  return applied(name, terms, kind);
};

const equality: Rule = (name, given) => {
  const { kind, terms } = alike(given, `"${name}"`);
  if (kind.is === 'list' || kind.is === 'row' || kind.is === 'other') throw refusal(name, given);
  const options = given.flatMap((term) => (term.kind.is === 'text' && term.kind.options) || []);
  const stray = given.find(({ literal }) => typeof literal === 'string' && !options.includes(literal));
  if (options.length > 0 && stray) {
    throw new FormulaError(`"${stray.literal}" is none of the options: ${options.join(', ')}.`);
  }
  return applied(name, terms, YES_NO);
};

const logic: Rule = (name, terms) => {
  const tests = terms.map((term) => `${fitted(term, YES_NO, `Each side of "${name}"`).code}.IsTrue`);
  return { kind: YES_NO, code: `run_.YesNo(${tests.join(name === 'and' ? ' && ' : ' || ')})` };
};

const choice: Rule = (name, given) => {
  const [test, ...branches] = counted(name, given, 3);
  const { kind, terms } = alike(branches, 'The two values of "if"');
  const condition = fitted(test, YES_NO, 'The condition of "if"');
  return { kind, code: `(${condition.code}.IsTrue ? ${terms.map(({ code }) => code).join(' : ')})` };
};

/** The kind of one of its items. */
export function itemOf({ kind }: Term, what: string): Kind {
  if (kind.is === 'list') return kind.of;
  if (kind.is === 'elements') return kind;
  throw new FormulaError(`${what} needs a list or elements, and has ${wordsFor(kind)}.`);
}

function listedAmount(name: string, terms: Term[]): Amount {
  const kind = itemOf(counted(name, terms, 1)[0], `"${name}"`);
  if (kind.is !== 'amount') throw refusal(name, terms);
  return kind;
}

const gathered: Rule = (name, terms) =>
  terms.length === 1 ? applied(name, terms, listedAmount(name, terms)) : amounts(2, Infinity)(name, terms);

const rounded: Rule = (name, terms) => {
  const [value] = counted(name, terms, 1, 2);
  if (terms.length === 1 && value.kind.is === 'amount' && (value.kind.length !== 0 || value.kind.angle !== 0)) {
    throw new FormulaError(`Say to what "${name}" goes, as in ${name}(width, 10 mm).`);
  }
  return amounts(1, 2)(name, terms);
};

const root: Rule = (name, terms) => {
  const { kind } = counted(name, terms, 1)[0];
  if (kind.is !== 'amount' || kind.length % 2 !== 0 || kind.angle % 2 !== 0) throw refusal(name, terms);
  return applied(name, terms, amount(kind.length / 2, kind.angle / 2));
};

/** Its last value names the kind that it gives. */
function measured(takes: Kind[]): Rule {
  return (name, terms) => {
    const kind = MEASURED.get(`${terms.at(-1)?.literal}`);
    if (kind) return fixed([...takes, TEXT], kind)(name, terms);
    throw new FormulaError(`"${name}" ends with a kind in quotes: ${[...MEASURED.keys()].join(', ')}.`);
  };
}

function unary(takes: (term: Term) => boolean, gives?: Kind): Rule {
  return (name, terms) => {
    const [term] = counted(name, terms, 1);
    if (!takes(term)) throw refusal(name, terms);
    return applied(name === '-' ? 'negative' : name, terms, gives ?? term.kind);
  };
}

const end: Rule = (name, terms) => applied(name, terms, itemOf(counted(name, terms, 1)[0], `"${name}"`));

const item: Rule = (name, terms) => {
  const [list, number] = counted(name, terms, 2);
  return applied(name, [list, fitted(number, NUMBER, 'Which item')], itemOf(list, '"item"'));
};

const made: Rule = (name, terms) => {
  const [step, key] = counted(name, terms, 2);
  if (!step.code.startsWith('run_.Made(') || !isSayable(key)) {
    throw new FormulaError('"made" takes the name of a repeated step, and the key or number of a round.');
  }
  return applied(name, terms, ELEMENTS);
};

/** Its value is worked out only if its condition holds, and is else left out. */
const only: Rule = (name, terms) => {
  const [test, value] = counted(name, terms, 2);
  const condition = fitted(test, YES_NO, 'The condition of "only"');
  return { kind: value.kind, code: `(${condition.code}.IsTrue ? ${value.code} : run_.Of("nothing"))` };
};

const repeated: Rule = (name, terms) => {
  const [value, times] = counted(name, terms, 2);
  return applied(name, [value, fitted(times, NUMBER, 'How many times')], listOf(value.kind));
};

function table(rules: Record<string, Rule>): Map<string, Rule> {
  return new Map(Object.entries(rules).flatMap(([names, rule]) => names.split(' ').map((name) => [name, rule])));
}

export const UNARY = table({
  '-': unary((term) => term.kind.is === 'amount' || isPlace(term)),
  not: (name, terms) => applied(name, [fitted(terms[0] as Term, YES_NO, 'What follows "not"')], YES_NO),
});

export const BINARY = table({
  '+ -': sum,
  '* /': product,
  '%': amounts(2, 2),
  '< <= > >=': amounts(2, 2, YES_NO),
  '== !=': equality,
  'and or': logic,
});

export const FUNCTIONS = table({
  if: choice,
  'min max': gathered,
  sum: (name, terms) => applied(name, terms, listedAmount(name, terms)),
  running: (name, terms) => applied(name, terms, listOf(listedAmount(name, terms))),
  abs: amounts(1, 1),
  sqrt: root,
  'round floor ceil': rounded,
  'sin cos tan': fixed([ANGLE], NUMBER),
  'asin acos atan': fixed([NUMBER], ANGLE),
  atan2: amounts(2, 2, ANGLE),
  point: fixed([LENGTH, LENGTH], POINT),
  offset: fixed([LENGTH, LENGTH, LENGTH], OFFSET),
  polar: fixed([LENGTH, ANGLE], POINT),
  distance: fixed([POINT, POINT], LENGTH),
  direction: fixed([POINT, POINT], ANGLE),
  rotate: fixed([POINT, ANGLE, POINT], POINT, 2),
  'letter gridLetter': fixed([NUMBER], TEXT),
  letterNumber: fixed([TEXT], NUMBER),
  pad: fixed([NUMBER, NUMBER], TEXT),
  lengths: fixed([TEXT], listOf(LENGTH)),
  number: unary(({ kind }) => kind.is === 'text' || kind.is === 'value', NUMBER),
  given: unary(() => true, YES_NO),
  count: unary(({ kind }) => kind.is === 'list' || kind.is === 'elements', NUMBER),
  item,
  'first last': end,
  made,
  all: (name, terms) =>
    fixed(
      terms.map(() => ELEMENTS),
      ELEMENTS,
    )(name, terms),
  only,
  repeated,
  series: fixed([TEXT, NUMBER], listOf(TEXT)),
  outline: fixed([listOf(POINT), LENGTH], listOf(POINT)),
  levelsBetween: fixed([LENGTH, LENGTH], ELEMENTS),
  reach: fixed([ELEMENTS, ANGLE], LENGTH),
  read: measured([ELEMENTS, TEXT]),
  figure: measured([ELEMENTS]),
});

const each = (names: string, kind: Kind): [string, Kind][] => names.split(' ').map((name) => [name, kind]);

const PROPERTIES: Partial<Record<Kind['is'], Map<string, Kind>>> = {
  point: new Map(each('x y', LENGTH)),
  offset: new Map(each('x y z', LENGTH)),
  elements: new Map([
    ['name', TEXT],
    ...each('elevation width height thickness length', LENGTH),
    ...each('start end location', POINT),
  ]),
};

export function propertyOf(owner: Term, name: string): Term {
  const known = owner.kind.is === 'row' ? owner.kind.columns : PROPERTIES[owner.kind.is];
  const kind = known?.get(name);
  if (kind) return { kind, code: `run_.Part(${owner.code}, ${quoted(name)})` };
  const others = known ? ` There are ${[...known.keys()].join(', ')}.` : '';
  throw new FormulaError(
    `There is no ".${name}" of ${owner.kind.is === 'row' ? 'this row' : wordsFor(owner.kind)}.${others}`,
  );
}
