// Types, by name or by the sizes and words that stand beside a thing: "a 900 door", "柱400×400".
import type { ElementType } from '../../bridge/model.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { keyOf } from '../../words/tokens.ts';
import { typeChoices } from '../choices.ts';
import { typeQuestion, typesFitting } from '../filling/types.ts';
import type { Vocabulary } from '../reading.ts';
import type { Tag } from '../tag.ts';
import type { Filling } from './filling.ts';
import { type Item, sensesIn } from './items.ts';
import { isNumber } from './runs.ts';

/** In mm. A greater size beside a thing that fits none of its types is the thing's own. */
const LARGEST = { section: 1200, opening: 2500 };
const FURNITURE = ['furniture', 'table', 'chair'];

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
  if (!FURNITURE.includes(thing)) return false;
  const others = FURNITURE.filter((other) => other !== thing);
  return (
    !filling.slot(`${thing}Type`) ||
    thing === 'furniture' ||
    !(filling.mentions(...others) || filling.earlier?.[filling.slot('furnitureType')?.name ?? ''])
  );
}

function tagOf(filling: Filling, item: Item): Tag {
  if (item.kind === 'type') return { ...item, kind: 'named', of: 'type', ids: item.ids ?? [], categories: [] };
  const isConverted = item.numbers.some(({ typedIn }) => typedIn === 'm' || typedIn === 'cm');
  const numbers = isConverted ? filling.lengthsOf(item) : item.numbers.map(({ value }) => value);
  const isImperial = item.numbers.some(({ typedIn }) => typedIn === 'in' || typedIn === 'ft');
  return {
    ...item,
    kind: 'unknown',
    key: isNumber(item) && !isImperial ? numbers.join(' ') : item.key.replace(/^[圆方]$/, '$& 形'),
  };
}

function describersOf(filling: Filling, noun: Item, types: ElementType[]): Item[] {
  const fits = (item: Item): boolean => typesFitting(types, [tagOf(filling, item)]).length > 0;
  const isOpening = noun.thing === 'door' || noun.thing === 'window';
  const sizes = [
    'thickness',
    'diameter',
    'size',
    ...(isOpening ? ['width', 'height'] : noun.thing === 'beam' ? ['width', 'depth'] : []),
  ];
  const isSize = (item?: Item): boolean => sizes.includes(item?.aspect ?? '');
  const found: Item[] = [];
  for (const step of [-1, 1]) {
    let label: Item[] = [];
    for (let item = filling.beside(noun, step); item; item = filling.beside(item, step)) {
      const [before, after] = [filling.beside(item, -1), filling.beside(item, 1)];
      const isLabelled =
        (after?.aspect && !isSize(after) && !after.leads && !isNumber(filling.beside(item, 2))) ||
        (step < 0 && before?.aspect && !isSize(before) && !isNumber(filling.beside(item, -2))) ||
        (step > 0 && (after?.axis || after?.link === 'from' || (after?.thing && after.thing !== noun.thing)));
      const isSmall =
        item.kind === 'length' &&
        item.shape !== 'list' &&
        Math.max(...filling.lengthsOf(item)) <=
          (isOpening || FURNITURE.includes(noun.thing ?? '') ? LARGEST.opening : LARGEST.section);
      const isTold =
        step < 0 || label.length > 0 || isSize(after) || item.shape === 'product' || !after || after.kind === 'pause';
      const isAside =
        step > 0 &&
        item.kind === 'pause' &&
        isOpening &&
        isNumber(after) &&
        (after?.shape === 'product' || filling.beside(item, 2)?.aspect === 'width') &&
        fits(after as Item);
      if (!filling.isFree(item)) break;
      if (
        isSize(item) ||
        item.key === ':' ||
        item.link === 'square' ||
        isAside ||
        (item.link === 'by' && found.some(isSize))
      )
        label.push(item);
      else if (
        item.kind === 'length'
          ? !isLabelled && item.shape !== 'list' && (fits(item) || (isSmall && isTold))
          : (item.kind === 'unknown' && fits(item)) ||
            (item.kind === 'label' && fits(item)) ||
            (item.kind === 'type' && (item.thing ?? noun.thing) === noun.thing && fits(item))
      ) {
        const unit =
          isNumber(item) && step > 0 && isSize(after) && !isNumber(filling.beside(item, 2)) ? after : undefined;
        const lead = isNumber(item) && step < 0 && isSize(before) ? before : undefined;
        found.push(...label, item, ...[unit ?? lead].filter((one) => one !== undefined));
        label = [];
      } else break;
    }
  }
  return [...new Set(found)];
}

/** "400 square" is 400 x 400, and a door's one size is its width. */
function fitting(filling: Filling, types: ElementType[], words: Item[]): ElementType[] {
  const isSquare = words.some(({ link }) => link === 'square');
  const tags = words.filter(({ kind }) => kind !== 'word' && kind !== 'pause').map((item) => tagOf(filling, item));
  const all = typesFitting(
    types,
    tags.map((tag) => (isSquare && /^\d+$/.test(tag.key) ? { ...tag, key: `${tag.key} ${tag.key}` } : tag)),
  );
  // "Blockwork" is the type that has that very word, before any that has "block".
  const literal = all.filter(({ family, name }) =>
    tags.every(({ key }) => /\d/.test(key) || ` ${keyOf(`${family} ${name}`)} `.includes(` ${key} `)),
  );
  if (literal.length === 1) return literal;
  const [only, ...more] = tags.filter(({ key }) => /^\d+$/.test(key));
  const byFirst = all.filter(({ name }) => /\d+/.exec(name)?.[0] === only?.key);
  return only &&
    more.length === 0 &&
    byFirst.length > 0 &&
    !words.some(({ aspect }) => aspect === 'height' || aspect === 'depth')
    ? byFirst
    : all;
}

export function readTypes(filling: Filling): void {
  const said = new Map<ToolParameter, Item[]>();
  const slotOf = (thing?: string): ToolParameter | undefined =>
    filling.slot(isMainFurniture(filling, thing) ? 'furnitureType' : `${thing}Type`);
  const take = (noun: Item, parameter: ToolParameter, isAlone = false): void => {
    const words = [
      ...(noun.kind === 'type' || isAlone ? [noun] : []),
      ...describersOf(filling, noun, typesFor(parameter, filling.vocabulary)),
    ];
    const kind =
      /^(furniture|table|chair)$/.test(noun.thing ?? '') && noun.kind === 'word'
        ? [{ ...noun, kind: 'unknown' as const, key: noun.thing === 'furniture' ? 'desk' : (noun.thing ?? '') }]
        : [];
    const telling = kind.filter(
      (one) =>
        !/furniture|家 具/.test(noun.key) &&
        fitting(filling, typesFor(parameter, filling.vocabulary), [one, ...words]).length > 0,
    );
    filling.use(...words);
    said.set(parameter, [...(said.get(parameter) ?? []), ...words, ...telling]);
  };
  const nouns = filling.items.filter((item) => item.thing && !filling.isDenied(item));
  for (const noun of nouns) {
    const parameter = slotOf(noun.thing);
    if (parameter?.type === 'type' && filling.isFree(noun)) take(noun, parameter);
  }
  // "In blockwork" and "200 thick" have no noun, and tell of the last thing that has such a type.
  for (const item of filling.free(
    (one) => (one.kind === 'unknown' && one.key.length > 1 && !one.isOtherWork) || one.kind === 'type',
  )) {
    const near = filling.before(item).flatMap(({ thing }) => slotOf(thing) ?? []);
    const parameter = [...near, ...['wall', 'column'].flatMap((thing) => slotOf(thing) ?? [])].find(
      (one) => fitting(filling, typesFor(one, filling.vocabulary), [item]).length > 0,
    );
    if (parameter && filling.isFree(item)) take(item, parameter, true);
  }
  for (const [parameter, words] of said) {
    if (words.length === 0) continue;
    const types = typesFor(parameter, filling.vocabulary);
    const found = fitting(filling, types, words);
    const quoted = words
      .filter(({ kind }) => kind !== 'pause')
      .sort((a, b) => a.start - b.start)
      .map(({ text }) => text)
      .join(' ');
    if (found.length === 1) filling.put([parameter.name], { id: found[0]?.id ?? '' }, []);
    else if (found.length > 1 && words.every((word) => !filling.items.includes(word)))
      filling.doubt([parameter.name], [], { choices: typeChoices(found) });
    else filling.doubt([parameter.name], [], typeQuestion(types, found, quoted));
  }
}
