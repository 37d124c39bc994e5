// Types, by name or by the sizes and words that stand beside a thing: "a 900 door", "柱400×400".
import type { ElementType } from '../../bridge/model.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { TYPE_WORDS } from '../../words/glossary/modelling.ts';
import { MATERIALS } from '../../words/glossary/talk.ts';
import { keyOf } from '../../words/tokens.ts';
import { typeChoices } from '../choices.ts';
import { typeQuestion, typesFitting } from '../filling/types.ts';
import type { Vocabulary } from '../reading.ts';
import type { Tag } from '../tag.ts';
import type { Filling } from './filling.ts';
import { FURNITURE, type Item, isLink, isNumber, isThing, OPENINGS, sensesIn } from './items.ts';

/** In mm. A greater size beside a thing that fits none of its types is the thing's own. */
const LARGEST = { section: 1200, opening: 2500 };

const kindOf = ({ family, name }: ElementType): string | undefined =>
  sensesIn(`${family} ${name}`).find(({ thing }) => FURNITURE.includes(thing ?? ''))?.thing;

/** A chair is offered chairs, where the model's names tell them from other furniture. */
export function typesFor({ name, categories }: ToolParameter, { types }: Vocabulary): ElementType[] {
  const all = types.filter(({ category }) => categories?.includes(category) ?? true);
  const ofKind = /^(chair|table)Type$/.test(name) ? all.filter((type) => `${kindOf(type)}Type` === name) : [];
  return ofKind.length > 0 ? ofKind : all;
}

/** The name of a piece of furniture says which kind it is. */
export function tellFurniture(items: Item[], { types }: Vocabulary): void {
  for (const item of items.filter(({ kind, thing }) => kind === 'type' && thing === 'furniture')) {
    const type = types.find(({ id }) => id === item.ids?.[0]);
    item.thing = (type && kindOf(type)) ?? 'furniture';
  }
}

/** Chairs are the main thing of "rows of chairs", and come with the desks of "desks with chairs". */
export function isMainFurniture(filling: Filling, thing = ''): boolean {
  const main = filling.slot('furnitureType');
  if (!main || !FURNITURE.includes(thing)) return false;
  const others = FURNITURE.filter((other) => other !== thing);
  const earlier = filling.vocabulary.types.find(
    ({ id }) => id === (filling.earlier?.[main.name]?.value as { id?: string })?.id,
  );
  const isNamed = thing === 'furniture' || (filling.earlier && filling.items.some(({ key }) => key === 'furniture'));
  return (
    !filling.slot(`${thing}Type`) ||
    !!isNamed ||
    !(filling.mentions(...others) || (earlier && kindOf(earlier) !== thing))
  );
}

function tagOf(filling: Filling, item: Item): Tag {
  if (item.kind === 'type') return { ...item, kind: 'named', of: 'type', ids: item.ids ?? [], categories: [] };
  const isConverted = item.numbers.some(({ typedIn }) => typedIn === 'm' || typedIn === 'cm');
  const numbers = isConverted ? filling.lengthsOf(item) : item.numbers.map(({ value }) => value);
  const isImperial = item.numbers.some(({ typedIn }) => typedIn === 'in' || typedIn === 'ft');
  const key = isNumber(item) && !isImperial ? numbers.join(' ') : item.key.replace(/^[圆方]$/, '$& 形');
  return { ...item, kind: 'unknown', key: item.link === 'square' ? 'square' : key };
}

/** "400 square" is 400 x 400, and a door's one size is its width. */
function fitting(filling: Filling, types: ElementType[], words: Item[]): ElementType[] {
  const tags = words.map((item) => tagOf(filling, item));
  let all = tags.reduce((some, tag) => {
    const same = [tag.key, TYPE_WORDS.find(([words]) => words.test(tag.key))?.[1], tag.key.replace(/ units?$/, '')];
    return same.map((key) => (key ? typesFitting(some, [{ ...tag, key }]) : [])).find(({ length }) => length > 0) ?? [];
  }, types);
  // An opening's type is named by its width and then its height.
  for (const word of words.filter(({ label, shape }) => label?.aspect === 'height' && !shape)) {
    const isTall = ({ name, category }: ElementType): boolean =>
      !/Doors|Windows/.test(category) ||
      Number(/\d ?x ?(\d+)/.exec(name)?.[1] ?? filling.lengthsOf(word)[0]) === filling.lengthsOf(word)[0];
    all = all.filter(isTall);
  }
  // "Blockwork" is the type that has that very word, before any that has "block".
  const literal = all.filter(({ family, name }) =>
    tags.every(({ key }) => /\d/.test(key) || ` ${keyOf(`${family} ${name}`)} `.includes(` ${key} `)),
  );
  if (literal.length === 1) return literal;
  const [only, ...more] = tags.filter(({ key }) => /^\d+$/.test(key));
  const byFirst = all.filter(({ name }) => /\d+/.exec(name)?.[0] === only?.key);
  const isAcross = words.some(({ label }) => label?.aspect === 'height' || label?.aspect === 'depth');
  return only && more.length === 0 && byFirst.length > 0 && !isAcross ? byFirst : all;
}

/** Whether a length could be a size of the thing's type, by the word that it has. */
function isSection({ kind, shape, label }: Item, noun: Item): boolean {
  const own = isThing(noun, ...OPENINGS)
    ? ['width', 'height']
    : isThing(noun, 'beam', ...FURNITURE)
      ? ['width', 'depth', 'length']
      : [];
  return (
    kind === 'length' &&
    shape !== 'list' &&
    (!label || ['thickness', 'diameter', 'size', ...own].includes(label.aspect ?? ''))
  );
}

/** The words round a noun that tell of its type. Other unknown words among them are stepped over. */
function describersOf(filling: Filling, noun: Item, types: ElementType[]): Item[] {
  const fits = (item: Item): boolean => fitting(filling, types, [item]).length > 0;
  const largest = isThing(noun, ...OPENINGS, ...FURNITURE) ? LARGEST.opening : LARGEST.section;
  const found: Item[] = [];
  for (const step of [-1, 1]) {
    for (const item of step < 0 ? filling.before(noun) : filling.after(noun)) {
      const [before, after] = [filling.beside(item, -1), filling.beside(item, 1)];
      const isOwnLabel =
        item.aspect !== undefined && [before, after].some((one) => one?.label === item && isSection(one, noun));
      const isBetween =
        isOwnLabel ||
        item.key === ':' ||
        (item.link === 'by' && [before, after].some((one) => one?.aspect)) ||
        (step > 0 &&
          (isLink(item, 'in') ||
            item.key === '(' ||
            (item.kind === 'pause' && after?.shape === 'product' && fits(after))));
      if (isBetween) continue;
      if (!filling.isFree(item)) break;
      if (item.kind === 'unknown' || item.kind === 'label' || item.link === 'square') {
        if (fits(item) || (step < 0 && MATERIALS.test(item.text.toLowerCase()) && types.length === 1)) found.push(item);
        else if (item.kind === 'label') break;
      } else if (item.kind === 'type' && (item.thing ?? noun.thing) === noun.thing && fits(item)) found.push(item);
      else if (item.kind === 'word' && item.thing === noun.thing && !item.link) continue;
      else {
        const next = filling.after(item, 'phrase').find(({ kind, link }) => kind !== 'unknown' && link !== 'square');
        const isOfOther =
          step > 0 && (next?.axis || next?.link === 'from' || (next?.thing && next.thing !== noun.thing));
        const isSmall = Math.max(...filling.lengthsOf(item)) <= largest;
        const isTold = step < 0 || item.label || item.shape || !after || after.kind === 'pause';
        if (!isSection(item, noun) || isOfOther || !(fits(item) || (isSmall && isTold))) break;
        if (step < 0 && isLink(before, 'at', 'by') && !fits(item)) break;
        found.push(item);
      }
    }
  }
  return found;
}

/** Each word narrows the types, unless it would leave none and is only a word: "double glazed timber door". */
function narrowed(filling: Filling, types: ElementType[], words: Item[]): ElementType[] {
  const isLoose = (item: Item): boolean =>
    item.kind !== 'type' && !isNumber(item) && !MATERIALS.test(item.text.toLowerCase());
  const kept = words.filter((item) => !isLoose(item));
  for (const word of words.filter(isLoose)) if (fitting(filling, types, [...kept, word]).length > 0) kept.push(word);
  return fitting(filling, types, kept);
}

export function readTypes(filling: Filling): void {
  const said = new Map<ToolParameter, Item[]>();
  const slotOf = (thing?: string): ToolParameter | undefined =>
    filling.slot(isMainFurniture(filling, thing) ? 'furnitureType' : `${thing}Type`);
  const typesOf = (parameter: ToolParameter): ElementType[] => typesFor(parameter, filling.vocabulary);
  const take = (noun: Item, parameter: ToolParameter): void => {
    const words = describersOf(filling, noun, typesOf(parameter));
    // "Desk", "casement" and "partition" say their type too.
    const count = fitting(filling, typesOf(parameter), [noun]).length;
    const tells =
      noun.kind !== 'word' ||
      (count > 0 && count < typesOf(parameter).length && !/^(slab|floor|板|楼 板)s?$/.test(noun.key));
    said.set(parameter, [...(said.get(parameter) ?? []), ...words, ...(tells ? [noun] : [])]);
    filling.drop(...words, ...words.map(({ label }) => label), noun.thing ? undefined : noun);
    if (noun.kind === 'type') filling.use(noun);
  };
  const isNoun = (item: Item): boolean =>
    item.thing !== undefined && !item.isDenied && slotOf(item.thing)?.type === 'type';
  for (const noun of filling.items.filter(isNoun))
    if (filling.isFree(noun)) take(noun, slotOf(noun.thing) as ToolParameter);
  // "Acoustic 125 throughout" and "the 1200 ones" have no noun, and tell of the last thing that has such a type.
  const isLoose = (one: Item): boolean =>
    one.kind === 'type' ||
    (one.kind === 'unknown' && one.key.length > 1) ||
    (one.kind === 'length' &&
      ((one.shape === 'product' && !one.label) ||
        one.label?.key === '截 面' ||
        (one.label?.aspect === 'width' &&
          isThing(
            filling.before(one, 'sentence').find(({ thing }) => thing),
            ...OPENINGS,
          )) ||
        one.label?.aspect === 'thickness' ||
        /^ ones?\b/.test(filling.text.slice(one.end))));
  for (const item of filling.free(isLoose)) {
    const near = [...filling.before(item), ...filling.after(item)].flatMap((one) =>
      isNoun(one) ? (slotOf(one.thing) ?? []) : [],
    );
    const parameter = [...near, ...['wall', 'column'].flatMap((thing) => slotOf(thing) ?? [])].find(
      (one) =>
        fitting(filling, typesOf(one), [item, ...(said.get(one) ?? []).filter((word) => word.kind !== 'word')]).length >
        0,
    );
    // A size that could be a room's or a bay's is not taken for a type's.
    const isSmall = item.shape !== 'product' || Math.min(...filling.lengthsOf(item)) <= LARGEST.section;
    if (parameter && isSmall && filling.isFree(item)) take(item, parameter);
  }
  // "Single Flush door" is one noun.
  for (const item of filling.items.filter(({ thing, link }) => thing && !link)) {
    const next = filling.beside(item, 1);
    if (
      !next ||
      next.thing !== item.thing ||
      next.link ||
      next.count ||
      !(isNoun(item) || item.thing === 'room') ||
      item.key === '间'
    )
      continue;
    next.isPlural ||= item.isPlural;
    filling.drop(item);
  }
  for (const [parameter, words] of said) {
    if (words.length === 0) continue;
    const found = narrowed(filling, typesOf(parameter), words);
    const quoted = [...new Set(words.toSorted((a, b) => a.start - b.start).map(({ text }) => text))].join(' ');
    if (found.length === 1) filling.put([parameter.name], { id: found[0]?.id ?? '' }, []);
    else if (found.length > 1 && words.every(({ thing, kind }) => thing && kind === 'word'))
      filling.doubt([parameter.name], [], { choices: typeChoices(found) });
    else filling.doubt([parameter.name], [], typeQuestion(typesOf(parameter), found, quoted));
  }
}
