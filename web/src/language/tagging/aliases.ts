// The other ways in which people say the model's names.
import { glossary, type Term } from '../../words/glossary.ts';
import { numberOf } from '../../words/numbers.ts';
import { fold, keyOf } from '../../words/tokens.ts';
import { has } from '../tag.ts';

const BUILDING =
  /^(?:(?:building|block|tower|bldg)\.? ?#?([a-z]|\d+)|([a-z]|\d+|[一二三四五六七八九十]) ?(?:[#号] ?[楼栋]?|[栋幢座]))$/;

/** "2#楼" is 2号楼, 2栋 and "building 2". It is never 2楼, which is a storey. */
export function buildingKeys(value: string): string[] {
  const [, english, chinese] = BUILDING.exec(fold(value).trim()) ?? [];
  const said = english ?? chinese;
  if (!said) return [];
  const name = /[a-z]/.test(said) ? said : String(numberOf(said));
  const numerals = [name, '零一二三四五六七八九十'[Number(name)]].filter(Boolean);
  return [
    ...numerals.flatMap((numeral) => ['号楼', '号栋', '栋', '幢', '座'].map((noun) => `${numeral}${noun}`)),
    ...['building', 'block', 'tower', 'bldg'].map((noun) => `${noun} ${name}`),
  ].map(keyOf);
}

/**
 * Runs of words in a type's name that hold a word with another sense: "Base Cabinet", "Table-Coffee", "Slab on Grade".
 * Said together, they are about types.
 */
export function phrasesIn(name: string): string[] {
  const words = keyOf(name).split(' ');
  const sensesOf = (word: string): Term[] => glossary().get(word) ?? [];
  const isLink = (word: string): boolean =>
    sensesOf(word).some((term) => has(term, 'in', 'to', 'and', 'with', 'a', 'is', 'filler', 'not'));
  const isNoun = (word: string): boolean => sensesOf(word).some(({ kind }) => kind === 'category');
  const isPlain = (word: string): boolean => sensesOf(word).every(({ kind }) => kind === 'trait');
  // 加气块 is a material, though its first character is a verb. 挡土墙 keeps its noun apart.
  const chinese = (name.match(/\p{Script=Han}{3,}/gu) ?? [])
    .map(keyOf)
    .filter((key) => ![1, 3].some((length) => isNoun(key.slice(-length))));
  const english = words.flatMap((first, at) => {
    const [second = '', third = ''] = words.slice(at + 1);
    if (!/^[a-z]{3,} [a-z]{2,}$/.test(`${first} ${second}`) || isLink(first)) return [];
    if (isLink(second))
      return /^[a-z]{3,}$/.test(third) && sensesOf(third).length === 0 ? [`${first} ${second} ${third}`] : [];
    const pair = [first, second];
    if (pair.some(isNoun) || pair.every(isPlain) || !pair.some((word) => sensesOf(word).length === 0)) return [];
    // Any letter may follow "Copper Type", so that one which the model lacks is asked about.
    if (second === 'type') return [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `${first} type ${letter}`);
    return [`${first} ${second}`, `${second} ${first}`];
  });
  return [...chinese, ...english];
}
