// A tool may take several sets of elements: the doors, and the views to tag them in. Each gets its own stretch of the request.
import type { ToolParameter } from '../../bridge/tool.ts';
import type { Draft } from '../draft.ts';
import { isTypeName } from '../filling/types.ts';
import { categoriesIn, has, is, isLevel, LEVELS, PAPER, type Tag, VIEWS } from '../tag.ts';
import { leadsTo, plays } from './leads.ts';

const TRAILING = /^(附 近|周 围|周 边|旁 边)$/;

const isOnPaper = ({ categories }: ToolParameter): boolean => categories?.every((id) => PAPER.includes(id)) ?? false;

export function isOf(tag: Tag, parameter: ToolParameter): boolean {
  if (has(tag, 'activeView')) return isOnPaper(parameter);
  return categoriesIn(tag).some((id) => parameter.categories?.includes(id));
}

export function isSubject(tag: Tag): boolean {
  return (
    is(tag, 'category') ||
    (is(tag, 'named') && tag.of !== 'level') ||
    has(tag, 'selection', 'pronoun', 'everything', 'activeView')
  );
}

const describes = (tag: Tag): boolean =>
  has(tag, 'all', 'a', 'selection', 'of', 'filler', 'rest') ||
  is(tag, 'trait', 'quantity', 'unknown', 'value') ||
  isLevel(tag) ||
  isTypeName(tag);

/** From the words that describe its noun, up to those of another set's. */
export function stretchOf(draft: Draft, parameter: ToolParameter, open: Tag[]): Tag[] {
  const { sentence } = draft;
  const hasSubjectAfter = (lead: Tag): boolean => {
    const next = open.find((tag) => tag.start > lead.start && isSubject(tag));
    return next !== undefined && (!parameter.categories || isOf(next, parameter) || is(next, 'cue'));
  };
  const followsSubject = (lead: Tag): boolean => open.some((tag) => tag.start < lead.start && isSubject(tag));
  const noun = open.find((tag) => isOf(tag, parameter));
  if (noun && has(noun, 'activeView')) return [noun];
  const lead = noun
    ? undefined
    : leadsTo(sentence, parameter).find(
        (tag) =>
          (sentence.isFree(tag) || plays(tag, 'ask')) &&
          hasSubjectAfter(tag) &&
          (!is(tag, 'cue') || followsSubject(tag) || tag.key === '以'),
      );
  // D201附近 has its word after its set.
  const trail = leadsTo(sentence, parameter).find((tag) => TRAILING.test(tag.key));
  const before = open.filter((tag) => trail && !noun && tag.start < trail.start);
  if (before.some((tag) => isSubject(tag)) && open.some((tag) => !before.includes(tag) && isSubject(tag)))
    return before;
  let start = noun ? open.indexOf(noun) : lead ? open.findIndex((tag) => tag.start > lead.start) : -1;
  if (start < 0) return [];
  sentence.take(lead);
  const follows = (at: number): boolean => sentence.tags[sentence.tags.indexOf(open[at] as Tag) - 1] === open[at - 1];
  const takesLevels = draft.tool.parameters.some(({ categories }) => categories?.includes(LEVELS));
  const ofLevels = (tag: Tag): boolean =>
    parameter.categories?.includes(VIEWS) === true && categoriesIn(tag)[0] === LEVELS && (isLevel(tag) || !takesLevels);
  const joinsLevels = (at: number): boolean =>
    has(open[at], 'and', 'pause', 'to') && isLevel(open[at - 1]) && isLevel(open[at + 1]);
  const first = start;
  while (
    noun &&
    start > 0 &&
    follows(start) &&
    (describes(open[start - 1] as Tag) || ofLevels(open[start - 1] as Tag) || joinsLevels(start - 1))
  )
    start--;

  const isForeign = (tag: Tag): boolean =>
    parameter.categories !== undefined &&
    categoriesIn(tag).length > 0 &&
    isSubject(tag) &&
    !isOf(tag, parameter) &&
    !ofLevels(tag);
  const isAfterVerb = (at: number): boolean =>
    sentence.stretch(open[at - 1] as Tag, open[at] as Tag).some((tag) => plays(tag, 'ask') && !open.includes(tag));
  let end = open.findIndex(
    (tag, at) =>
      at > first &&
      (isForeign(tag) || isAfterVerb(at) || (lead?.key === 'from' && tag.key === 'to' && plays(tag, 'lead'))),
  );
  if (end < 0) return open.slice(start);
  while (
    end - 1 > first &&
    isForeign(open[end] as Tag) &&
    open.slice(end - 1, end).every((tag) => describes(tag) && !isLevel(tag))
  )
    end--;
  return open.slice(start, end);
}
