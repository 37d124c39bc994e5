// From a formula's text to its tree. jsep reads it, once it has been taught units and words for logic.
import jsep from 'jsep';
import { MM_PER } from '../../words/measure.ts';
import { type Amount, ANGLE, amount, FormulaError, LENGTH } from './kinds.ts';

const LONGEST = 1000;

export type Tree = jsep.CoreExpression | { type: 'Amount'; value: number; unit?: Amount };

const UNITS = new Map<string, [size: number, kind: Amount]>([
  ...Object.entries(MM_PER).map(([name, size]): [string, [number, Amount]] => [name, [size, LENGTH]]),
  ['m2', [1e6, amount(2)]],
  ['m3', [1e9, amount(3)]],
  ['deg', [1, ANGLE]],
  ['°', [1, ANGLE]],
]);

const NUMBER = /((?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?)(?: *(?!(?:and|or)\b)(°|\p{L}[\p{L}\p{N}]*))?/uy;

jsep.removeAllBinaryOps();
jsep.removeAllUnaryOps();
jsep.removeLiteral('null');
for (const [rank, operators] of ['or', 'and', '== != < <= > >=', '+ -', '* / %'].entries()) {
  for (const operator of operators.split(' ')) jsep.addBinaryOp(operator, rank + 1);
}
for (const operator of ['-', 'not']) jsep.addUnaryOp(operator);

jsep.hooks.add('gobble-token', function (found) {
  NUMBER.lastIndex = this.index;
  const [written, digits, name] = NUMBER.exec(this.expr) ?? [];
  if (written === undefined) return;
  const [size = 1, unit] = UNITS.get(name ?? '') ?? [];
  if (name && !unit) throw new FormulaError(`"${name}" is no unit. Use ${[...UNITS.keys()].join(', ')}.`);
  // Fifteen digits drop the noise of 1.1 * 1000 and keep all that was written.
  const value = Number((Number(digits) * size).toPrecision(15));
  if (!Number.isFinite(value)) throw new FormulaError(`${written} is too large.`);
  this.index += written.length;
  found.node = { type: 'Amount', value, unit };
});

// jsep takes `max(a -b c)` for a call with two values, and passes over a comma or a semicolon at either end.
jsep.hooks.add('after-expression', function ({ node }) {
  if (node && this.char !== '' && !',)]'.includes(this.char)) this.throwError(`Unexpected "${this.char}"`);
  const rest = this.expr.slice(this.index);
  if (node && /^,\s*($|[,;)\]])/.test(rest)) this.throwError('Unexpected ","');
});

/** @throws FormulaError */
export function parseFormula(text: string): Tree {
  if (text.length > LONGEST)
    throw new FormulaError(`It is longer than ${LONGEST} characters. Name its parts with let.`);
  if (text.trim() === '') throw new FormulaError('The formula is empty.');
  try {
    return jsep(text) as Tree;
  } catch (error) {
    if (error instanceof FormulaError) throw error;
    const { message } = error as Error;
    const hint = HINTS.find(([sign]) => sign.test(message))?.[1] ?? '';
    throw new FormulaError(`The formula cannot be read: ${message}.${hint}`);
  }
}

const HINTS: [RegExp, string][] = [
  [/"="/, ' Compare with ==.'],
  [/"[&|!]"/, ' Write and, or and not.'],
  [/Expected [)\]]|Unclosed/, ' Between [ ] or { }, a formula that has a comma needs quotes round it.'],
];
