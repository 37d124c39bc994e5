import type { Sentence } from '../sentence.ts';
import { has, is, type Tag } from '../tag.ts';

/** The word that asks to empty a parameter: "clear", or a verb of deleting whose object is the parameter. */
export function clearingWord(sentence: Sentence): Tag | undefined {
  const [cue] = sentence.cued('clear');
  if (cue) return cue;
  const isField = (tag: Tag | undefined): boolean => is(tag, 'property', 'field');
  const isEnd = (tag: Tag | undefined): boolean => !tag || has(tag, 'pause', 'closing');
  return sentence.remaining().find((tag, at) => {
    const isVerb =
      (is(tag, 'action') && tag.actions.includes('delete')) ||
      (at === 0 && /^(empty|blank)$/.test(tag.key) && sentence.tags[1]?.key === 'the');
    if (!isVerb) return false;
    // The object follows the verb in English. In Chinese it ends its phrase: 删除门的注释, 把注释删掉.
    if (!/\p{Script=Han}/u.test(tag.text)) {
      const object = sentence.after(tag, 'all');
      const field = is(object, 'category') ? sentence.after(object) : object;
      return isField(field) && (isEnd(sentence.after(field)) || has(sentence.after(field), 'in'));
    }
    const last = sentence.clauseOf(tag).findLast((other) => other !== tag && !has(other, 'filler', 'closing', 'all'));
    return isField(last) && !has(sentence.before(last), 'without', 'with');
  });
}
