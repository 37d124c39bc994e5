// What one of a peer's parameters stands for. Its declared type says only "string" or "double", so the list that it is
// chosen from, its name, its description and its use in the code decide.
import { CategoryId } from '../../bridge/model.ts';
import { type LengthUnit, MM_PER } from '../../words/measure.ts';
import { codeOf } from '../csharp-text.ts';
import { categoryCalled } from './category-called.ts';
import type { PeerParameter } from './peer-file.ts';

export type Meaning =
  | { is: 'level' | 'category' | 'count' | 'number' | 'yesNo' | 'text' | 'points' }
  | { is: 'type' | 'host' | 'elements'; category?: string }
  | { is: 'length'; unit: LengthUnit }
  | { is: 'angle'; unit: 'deg' | 'rad' }
  | { is: 'choice'; options: string[] };

export const WHOLE = /^(?:int|integer|long|int32|int64)$/i;
const NUMERIC = /^(?:double|float|number|decimal)$/i;

const UNITS: [LengthUnit | 'deg' | 'rad', string][] = [
  ['mm', 'mm|millimet(?:re|er)s?|毫米'],
  ['cm', 'cm|centimet(?:re|er)s?|厘米'],
  ['m', 'm|met(?:re|er)s?|米'],
  ['ft', 'ft|feet|foot|英尺'],
  ['in', 'inch(?:es)?|in(?=$|[)）])|英寸'],
  ['deg', 'deg|degrees?|°|度'],
  ['rad', 'rad|radians?|弧度'],
];

export function wordsIn(name: string): string[] {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, '_')
    .toLowerCase()
    .split('_')
    .filter(Boolean);
}

/** `code` is the marked template, in which `mark` stands for this parameter. */
export function meaningOf(parameter: PeerParameter, code: string, mark: string): Meaning {
  const options = [...new Set(parameter.choices ?? parameter.enum ?? [])].filter((one) => one.trim());
  const isBare = codeOf(code).includes(mark);
  const isComputedWith = new RegExp(String.raw`${mark}[\w.]* *[*/]|[*/-] *${mark}`).test(codeOf(code));
  const isNumber = WHOLE.test(parameter.type) || NUMERIC.test(parameter.type) || isComputedWith;
  if (/^bool(?:ean)?$/i.test(parameter.type)) return { is: 'yesNo' };
  const fromModel = ofModel(parameter, isNumber, code);
  if (fromModel) return fromModel;
  if (isNumber) return measured(parameter, code, mark);
  if (options.length > 0) return { is: 'choice', options };
  if (new RegExp(String.raw`BuiltInCategory(?:\.(?:OST_)?|\), *")${mark}`).test(code)) return { is: 'category' };
  if (wordsIn(parameter.name).includes('category') && /OST_|BuiltInCategory/.test(parameter.description)) {
    return { is: 'category' };
  }
  if (/\bx, ?y ?; ?x, ?y\b(?!, ?z)/i.test(parameter.description) && unitOf(parameter) === 'mm') return { is: 'points' };
  const listed = isBare ? [] : optionsIn(parameter.description, code);
  return listed.length > 0 ? { is: 'choice', options: listed } : { is: 'text' };
}

function ofModel(
  { name, source, choices_from, description }: PeerParameter,
  isNumber: boolean,
  code: string,
): Meaning | undefined {
  const [list = '', detail] = (choices_from || (/^(?:query|tool):(.*)/.exec(source)?.[1] ?? '')).split(':');
  const words = wordsIn(name).join('_');
  const category = CategoryId.safeParse(detail).data;
  const [, owner, plural] = /^(?:(.*)_)?id(s?)$/.exec(words) ?? [];
  // An asset's id or a unique id is text.
  const isElementId = plural !== undefined && owner !== 'unique' && /\bElementId\s*(?:\(|\.Parse)/.test(code);
  if (list === 'elements' || isElementId) {
    if (owner?.endsWith('level') && !plural) return { is: 'level' };
    if (owner?.endsWith('type') && !plural) return { is: 'type', category };
    return { is: plural || /\bids\b/i.test(description) ? 'elements' : 'host', category };
  }
  if (isNumber) return undefined;
  if (list === 'levels') return { is: 'level' };
  if (list.endsWith('_types'))
    return { is: 'type', category: category ?? categoryCalled(list.slice(0, -'_types'.length)) };
  // With no list to choose from, the name may be one to give.
  if (list || /\bnew\b|unique|新/i.test(`${wordsIn(name).join(' ')} ${description}`)) return undefined;
  if (/^(?:(?:base|top|target|source|reference)_)?level(?:_name)?$/.test(words) && !/detail/i.test(description)) {
    return { is: 'level' };
  }
  const typed = categoryCalled(/^(.+)_type(?:_name)?$/.exec(words)?.[1] ?? '');
  return typed ? { is: 'type', category: typed } : undefined;
}

function unitOf({ name, unit, description }: PeerParameter): (typeof UNITS)[number][0] | undefined {
  const places: [string, (names: string) => string][] = [
    [unit, (names) => `^(?:${names})$`],
    [wordsIn(name).slice(1).at(-1) ?? '', (names) => `^(?:${names})$`],
    [description, (names) => String.raw`(?:[(（]|\bin |单位[:：为]? ?)(?:${names})(?![\w²³/])`],
  ];
  // A unit that is stated and unknown, such as m2 or %, is no length whatever else is said.
  return places
    .slice(0, unit ? 1 : undefined)
    .map(([text, pattern]) => UNITS.find(([, names]) => new RegExp(pattern(names), 'i').test(text))?.[0])
    .find(Boolean);
}

/** What the code divides by counts before what the author says, since that is what reaches Revit. */
function measured(parameter: PeerParameter, code: string, mark: string): Meaning {
  const [, divisor] = new RegExp(String.raw`${mark}(?:\.0|d)? */ *(\d*\.\d+)(?![\d.]| *[*/])`).exec(code) ?? [];
  const byCode = (['mm', 'cm', 'm'] as const).find((one) => Math.abs(Number(divisor) * MM_PER[one] - MM_PER.ft) < 1e-6);
  const unit = byCode ?? unitOf(parameter);
  if (unit === 'deg' || unit === 'rad') return { is: 'angle', unit };
  if (unit) return { is: 'length', unit };
  return { is: WHOLE.test(parameter.type) ? 'count' : 'number' };
}

/** "Choose coarse, medium or fine", if the code knows each of them. */
function optionsIn(description: string, code: string): string[] {
  const [list = ''] = /\b\w+(?:, \w+){0,20},? or \w+/.exec(description) ?? [];
  const options = list.split(/,? or |, /);
  const isOpen = /such as|e\.g\.|for example/i.test(description);
  return list && !isOpen && options.every((one) => code.includes(`"${one}"`)) ? options : [];
}
