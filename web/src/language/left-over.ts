// Every meaningful word must be accounted for. This says which words have no meaning to account for.
import { LINKS } from '../words/glossary/grammar.ts';
import type { Draft } from './draft.ts';
import { has, is, type Tag } from './tag.ts';

function isIdleCue(draft: Draft, tag: Tag): boolean {
  const { sentence } = draft;
  const said = (...cues: Parameters<typeof has>[1][]): boolean => sentence.tags.some((other) => has(other, ...cues));
  if (has(tag, 'geometry') && !has(tag, 'filler'))
    return draft.takes('points', 'point', 'offset') || draft.tool.creates.length > 0;
  if (has(tag, 'within'))
    return (
      is(sentence.before(tag), 'named', 'category') ||
      has(sentence.before(tag), 'filler') ||
      (sentence.tags[sentence.tags.indexOf(tag) - 1]?.kind === 'cue' && sentence.before(tag) === undefined)
    );
  // "What are the storeys called" asks for the names that any list has.
  if (has(tag, 'named'))
    return draft.tool.effect === 'read' && !is(sentence.after(tag), 'unknown', 'named', 'quantity');
  if (has(tag, 'otherwise')) return draft.tool.effect === 'write';
  if (has(tag, 'rest')) return said('except', 'aside');
  if (has(tag, 'distinct')) return said('type', 'family', 'group');
  // 各 and 每个 before the subject say "all".
  if (has(tag, 'group') && /^[各每]/.test(tag.key)) return is(sentence.after(tag), 'category');
  return tag.kind === 'cue' && tag.cues.some((cue) => cue in LINKS);
}

function isIdle(draft: Draft, tag: Tag): boolean {
  const { sentence, tool } = draft;
  if (is(tag, 'unit')) return true;
  // 新建一个标高 makes one, and may say its noun again.
  if (is(tag, 'quantity')) return tool.creates.length > 0 && /^(一|one)$/.test(tag.key);
  if (is(tag, 'category')) return !draft.takes('elements') && tag.ids.some((id) => draft.categories.includes(id));
  // "Find the wide doors and select them" finds on the way, and "except what is on Level 1" asks nothing.
  if (is(tag, 'action') && tag.actions.length === 0)
    return tool.effect !== 'write' || has(sentence.before(tag, 'in'), 'except');
  // 开了几扇窗 asks what was built; it builds nothing.
  if (is(tag, 'action') && tool.effect === 'read' && sentence.text[tag.end] === '了')
    return tag.actions.includes('create');
  if (is(tag, 'action')) return tag.actions.join() === 'list' && draft.takes('elements');
  if (is(tag, 'option'))
    return (
      /^(sum|used)$/.test(tag.option) &&
      tool.effect === 'read' &&
      !sentence.tags.some((other) => is(other, 'property', 'field') || has(other, 'type'))
    );
  return isIdleCue(draft, tag);
}

export function leftOver(draft: Draft): Tag[] {
  return draft.sentence.remaining().filter((tag) => !isIdle(draft, tag));
}
