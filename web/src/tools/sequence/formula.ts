// From a formula to C#. Only names that Lintel makes up become code; all that the author wrote becomes a literal.
import { quoted } from '../steps-script.ts';
import { applied, BINARY, FUNCTIONS, isSayable, propertyOf, UNARY } from './functions.ts';
import { alike, amountCode, FormulaError, listOf, NUMBER, TEXT, type Term, wordsFor, YES_NO } from './kinds.ts';
import { parseFormula, type Tree } from './parse.ts';
import type { Formula } from './written.ts';

/** Each level is a pair of brackets in the script, where the compiler allows 200. */
const DEEPEST = 60;

/** @throws FormulaError for a name that it does not know. */
export type Names = (name: string) => Term;

export function textTerm(text: string): Term {
  return { kind: TEXT, code: `run_.Text(${quoted(text)})`, literal: text };
}

function listTerm(items: Term[]): Term {
  if (items.length === 0) throw new FormulaError('A list needs an item.');
  const { kind, terms } = alike(items, 'A list');
  return applied('list', terms, listOf(kind));
}

function termOf(tree: Tree | null, names: Names, depth: number): Term {
  if (depth > DEEPEST) throw new FormulaError('It is nested too deeply. Name its parts with let.');
  const inner = (part: unknown): Term => termOf(part as Tree, names, depth + 1);
  const called = (rules: typeof FUNCTIONS, name: string, parts: unknown[]): Term => {
    const rule = rules.get(name);
    if (!rule) throw new FormulaError(`There is no function "${name}". There are ${[...rules.keys()].join(', ')}.`);
    return rule(name, parts.map(inner));
  };
  switch (tree?.type) {
    case 'Amount': {
      const { value, unit } = tree;
      return { kind: unit ?? NUMBER, code: amountCode(value, unit ?? NUMBER), literal: unit ? undefined : value };
    }
    case 'Literal':
      return typeof tree.value === 'string'
        ? textTerm(tree.value)
        : { kind: YES_NO, code: `run_.YesNo(${tree.value === true})` };
    case 'Identifier':
      return names(tree.name);
    case 'ArrayExpression':
      return listTerm(tree.elements.map(inner));
    case 'UnaryExpression':
      return called(UNARY, tree.operator, [tree.argument]);
    case 'BinaryExpression':
      return called(BINARY, tree.operator, [tree.left, tree.right]);
    case 'CallExpression':
      if (tree.callee.type !== 'Identifier') throw new FormulaError('A sign such as * is missing before a bracket.');
      return called(FUNCTIONS, `${tree.callee.name}`, tree.arguments);
    case 'MemberExpression':
      if (tree.computed) throw new FormulaError('Write item(list, 1) for the first of a list.');
      return propertyOf(inner(tree.object), `${tree.property.name}`);
    default:
      throw new FormulaError('It must be one formula. Write a point as point(x, y), and a choice as if(test, a, b).');
  }
}

/** @throws FormulaError */
export function compileFormula(formula: Formula, names: Names): Term {
  if (Array.isArray(formula)) return listTerm(formula.map((item) => compileFormula(item, names)));
  return termOf(parseFormula(`${formula}`.replace(/^=/, '')), names, 0);
}

/** Text with `{formula}` holes, in which `{{` and `}}` are braces. @throws FormulaError */
export function compileSentence(sentence: string, names: Names): Term {
  const pieces = sentence.split(/(\{\{|\}\}|\{[^{}]*\})/).flatMap((piece, at): Term[] => {
    if (at % 2 === 0 && /[{}]/.test(piece))
      throw new FormulaError('A brace has no partner. Write {{ or }} to show one.');
    if (at % 2 === 0) return piece ? [textTerm(piece)] : [];
    if (piece === '{{' || piece === '}}') return [textTerm(piece.charAt(0))];
    const term = compileFormula(piece.slice(1, -1), names);
    if (isSayable(term)) return [term];
    throw new FormulaError(`${piece} is ${wordsFor(term.kind)}, which cannot be shown. Use its .name or its count().`);
  });
  return applied('join', pieces, TEXT);
}
