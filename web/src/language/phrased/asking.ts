// Whether a request asks for a tool by the tool's own words.
import { ASKS_ABOUT, OPENS_QUESTION } from '../../words/glossary/asking.ts';
import type { Draft } from '../draft.ts';
import type { Sentence } from '../sentence.ts';
import { categoriesIn, has, is, isLevel, type Tag, VIEWS } from '../tag.ts';
import { nounsOf } from './own-names.ts';
import { actionsOf, type Part, phrasesOf, stemOf } from './phrases.ts';

/** A verb that is also one of the tool's own words is still that verb. */
export function isVerbOf({ actions }: Pick<Part, 'actions'>, tag: Tag): boolean {
  if (!is(tag, 'own', 'action')) return false;
  const said = is(tag, 'own') ? actionsOf(tag.key) : tag.actions.length > 0 ? tag.actions : ['list'];
  return said.some((one) => actions.includes(one));
}

/** "Sheet A101" says "sheet" too, and so does "A101". */
function namesOne({ keys }: Part, tag: Tag): boolean {
  if (is(tag, 'field', 'property')) return keys.includes('named parameter');
  if (!is(tag, 'named', 'thing')) return false;
  const nouns = nounsOf(tag);
  return keys.some((key) => nouns.includes(key) || stemOf(tag.text).startsWith(`${key} `));
}

export const isNoun = (tag: Tag): boolean =>
  is(tag, 'category', 'property', 'field', 'named', 'thing') || has(tag, 'activeView');

/** In "put it on the Level 1 plan" and 平面的标记, the plan is there already. */
function isPlace(sentence: Sentence, noun: Tag): boolean {
  const before = sentence.tags.slice(0, sentence.tags.indexOf(noun));
  const at = before.findLastIndex(
    (tag) => !isLevel(tag) && !is(tag, 'category') && !has(tag, 'and', 'all') && tag.key !== 'the',
  );
  const isDefinite = before.slice(at + 1).some((tag) => !is(tag, 'category'));
  // A plan is made, but never put or placed, unless it exists.
  const isPut =
    categoriesIn(noun).includes(VIEWS) && before.some(({ key }) => /^(put|place|drop|stick|pop|放)$/.test(key));
  return (
    isPut ||
    (isDefinite && /^(on|onto|to|in|into)$/.test(before[at]?.key ?? '')) ||
    before[at]?.key === '给' ||
    /^[的上里中]/.test(sentence.text.slice(noun.end))
  );
}

/** A name is of something that exists, unless it is that of a type. */
const exists = (tag: Tag): boolean => is(tag, 'thing') || (is(tag, 'named') && tag.of === 'element');

/** One tag for each part, and no tag twice. */
function oneOfEach([candidates, ...rest]: Tag[][], used: Tag[] = []): Tag[] | undefined {
  if (!candidates) return used;
  for (const tag of candidates.filter((one) => !used.includes(one))) {
    const all = oneOfEach(rest, [...used, tag]);
    if (all) return all;
  }
  return undefined;
}

/** The tags that say the fullest way of asking for the tool, one for each part. */
export function askingTags({ tool, sentence }: Draft): Tag[] | undefined {
  const said = phrasesOf(tool).ways.map((parts, way) => {
    const makes = parts.length === 2 && parts[0]?.actions[0] === 'create';
    const free = sentence.remaining().filter((tag) => !(makes && is(tag, 'category') && isPlace(sentence, tag)));
    const candidates = parts.map((words, part) => [
      ...free.filter((tag) => tag.own?.some((own) => own.is === 'ask' && own.way === way && own.part === part)),
      ...free.filter((tag) => isVerbOf(words, tag) || (namesOne(words, tag) && !(makes && exists(tag)))),
    ]);
    return candidates.every(({ length }) => length > 0) ? oneOfEach(candidates) : undefined;
  });
  return said.filter((tags) => tags !== undefined).sort((a, b) => b.length - a.length)[0];
}

/** "Which views are placed on A102" has an order's words, and is none. */
export function asksAbout(sentence: Sentence): boolean {
  const said = sentence.tags.filter((tag) => !sentence.isRemark(tag) && !sentence.newText.includes(tag));
  const [first] = said;
  const isCheck = said.some(
    (tag, at) => at < 2 && /^(qa|qc|audit|review|verify|validate|confirm|check)$/.test(tag.key) && !tag.own?.length,
  );
  if (isCheck) return true;
  const opens = OPENS_QUESTION.test(first?.key ?? '') && (first?.key !== 'any' || /\?\s*$/.test(sentence.text));
  return (
    (opens && !said.some((tag) => /^(can|could|please)$/.test(tag.key))) || said.some(({ key }) => ASKS_ABOUT.test(key))
  );
}
