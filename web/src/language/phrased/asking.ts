// Whether a request asks for a tool by the tool's own words.
import { ASKS_ABOUT, OPENS_QUESTION } from '../../words/glossary/asking.ts';
import type { Draft } from '../draft.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, isLevel, type Tag } from '../tag.ts';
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
  return (
    (isDefinite && /^(on|onto|to|in|into)$/.test(before[at]?.key ?? '')) ||
    /^[的上里中]/.test(sentence.text.slice(noun.end))
  );
}

/** The tags that say the fullest way of asking for the tool, one for each part. */
export function askingTags({ tool, sentence }: Draft): Tag[] | undefined {
  const free = sentence.remaining();
  const said = phrasesOf(tool).ways.map((parts, way) => {
    const makes = parts.length === 2 && parts[0]?.actions[0] === 'create';
    const found: (Tag | undefined)[] = [];
    for (const [part, words] of parts.entries()) {
      const open = free.filter(
        (tag) => !found.includes(tag) && !(makes && is(tag, 'category') && isPlace(sentence, tag)),
      );
      found.push(
        open.find((tag) => tag.own?.some((own) => own.is === 'ask' && own.way === way && own.part === part)) ??
          // A name is of something that exists, unless it is that of a type.
          open.find((tag) => isVerbOf(words, tag) || (namesOne(words, tag) && !(makes && isMade(tag)))),
      );
    }
    return found;
  });
  return said.filter((tags): tags is Tag[] => tags.every(Boolean)).sort((a, b) => b.length - a.length)[0];
}

const isMade = (tag: Tag): boolean => is(tag, 'thing') || (is(tag, 'named') && tag.of === 'element');

/** "Which views are placed on A102" has an order's words, and is none. */
export function asksAbout(sentence: Sentence): boolean {
  const said = sentence.tags.filter((tag) => !sentence.isRemark(tag) && !sentence.newText.includes(tag));
  const [first] = said;
  const opens = OPENS_QUESTION.test(first?.key ?? '') && (first?.key !== 'any' || /\?\s*$/.test(sentence.text));
  return (
    (opens && !said.some((tag) => /^(can|could|please)$/.test(tag.key))) || said.some(({ key }) => ASKS_ABOUT.test(key))
  );
}
