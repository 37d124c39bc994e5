// Reads each of a tool's sets of elements from its stretch of the request.
import type { ElementSet, Filter } from '../../bridge/element-set.ts';
import type { Json } from '../../bridge/run.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { COST, Draft } from '../draft.ts';
import { anyOf } from '../elements/condition.ts';
import { fillElements } from '../elements/fill-elements.ts';
import { findSubject } from '../elements/subject.ts';
import { Sentence } from '../sentence.ts';
import { categoriesIn, has, is, isLevel, LEVELS, PAPER, type Tag, VIEWS } from '../tag.ts';
import { isActiveViewByDefault, mayBeLeftOut } from './fill-values.ts';
import { isDescribed } from './idle-words.ts';
import { plays } from './leads.ts';
import { isOf, isSubject, stretchOf } from './set-stretches.ts';

const isRoom = (tag: Tag | undefined): boolean => is(tag, 'named') && tag.of === 'room';

const isTheView = (tag: Tag | undefined): boolean =>
  is(tag, 'category') && tag.ids[0] === VIEWS && /^(view|plan|视 图|平 面)$/.test(tag.key) && !/[a-z]s$/.test(tag.text);

/** "The sofas" has no noun that the glossary knows. */
function namesByType({ tool, sentence, situation }: Draft, parameter: ToolParameter, tags: Tag[]): boolean {
  const words = tags.filter((tag) => is(tag, 'unknown', 'value'));
  const { categories } = findSubject(new Draft(tool, new Sentence(sentence.text, words), situation), new Set());
  return categories.some((id) => parameter.categories?.includes(id) ?? true);
}

/** Nouns that say what the answer is to hold: "which wall hosts D101", "the Cafe's outline with its doors". */
function askedNouns({ tool, sentence }: Draft, open: Tag[], sets: ToolParameter[]): Tag[] {
  const nouns = open.filter((tag) => is(tag, 'category'));
  const names = open.filter((tag) => is(tag, 'named') && tag.of === 'element');
  const isOfName = (noun: Tag): boolean =>
    names.some((name) => categoriesIn(noun).includes(categoriesIn(name)[0] ?? ''));
  if (sets.every(({ categories }) => categories))
    return nouns.filter((noun) => !sets.some((set) => isOf(noun, set)) && isDescribed(tool, noun));
  const isAboutOne = sets.length === 1 && names.length > 0 && !sentence.tags.some((tag) => has(tag, 'except', 'not'));
  return isAboutOne && sets[0]?.roles?.includes('related') ? nouns.filter((noun) => !isOfName(noun)) : [];
}

/** "Overview and the Level 1 ceiling plan" is one view by its name and another by its kind. */
function fillUnion(draft: Draft, parameter: ToolParameter, tags: Tag[], isMain: boolean): boolean {
  const isName = (tag: Tag): boolean => is(tag, 'named') && tag.of === 'element';
  const [name, noun] = [tags.find(isName), tags.find((tag) => is(tag, 'category') && tag.viewKinds)];
  const isBetween = (tag: Tag): boolean => (tag.start - (name?.start ?? 0)) * (tag.start - (noun?.start ?? 0)) < 0;
  if (!name || !noun || !isOf(noun, parameter) || !tags.some((tag) => has(tag, 'and', 'pause') && isBetween(tag)))
    return false;
  const filters = [tags.filter(isName), tags.filter((tag) => !isName(tag))].map((part) => {
    draft.within(part, isMain, (one) => fillElements(one, parameter));
    const set = draft.arguments[parameter.name]?.value as ElementSet | undefined;
    delete draft.arguments[parameter.name];
    return set && 'filter' in set ? set.filter : (set as Filter | undefined);
  });
  if (filters.every(Boolean))
    draft.give(parameter, {
      filter: {
        and: [anyOf(parameter.categories?.map((category) => ({ category })) ?? []), { or: filters }],
      },
    } as Json);
  // Each half made its own promise, and neither is the whole set's.
  draft.promised = undefined;
  return true;
}

/** Whether a tag in a set's stretch has to do with the tool, and says nothing of the set. */
function isToolsOwn(
  { sentence, situation, asking }: Draft,
  parameter: ToolParameter,
  stretch: Tag[],
  tag: Tag,
): boolean {
  const isOwn = plays(tag, 'ask') || plays(tag, 'idle');
  // The tool's own noun, as in "create a schedule", is no subject unless it takes such elements.
  if (is(tag, 'category')) return isOwn && !isOf(tag, parameter);
  // "To sheet A102" says which sheets, since what goes there is another parameter. "A101 to A103" is a range.
  if (has(tag, 'to'))
    return (isOwn || !!parameter.categories) && !is(stretch[stretch.indexOf(tag) - 1], 'named', 'quantity');
  // The 的 of 大堂的净高 ties the set to one of the tool's words.
  if (has(tag, 'of')) {
    const last = stretch.findLast((other) => !has(other, 'filler', 'is', 'closing', 'pause') && !is(other, 'action'));
    return tag === last && !!sentence.after(tag)?.own?.length;
  }
  // "Whose names" asks for the tool, and tests nothing.
  if (is(tag, 'property') && asking.includes(tag)) {
    const next = sentence.after(tag, 'is');
    return !is(next, 'comparison', 'value', 'unknown') || !sentence.isFree(next);
  }
  // "The headroom in the Lobby" is the room's own.
  if (has(tag, 'in') && !mayBeLeftOut(parameter))
    return !parameter.categories && stretch.filter(isSubject).every(isRoom) && isRoom(sentence.after(tag));
  // In "the tags overlap, tidy them", the pronoun is the tool's own noun again.
  if (!has(tag, 'pronoun') || !mayBeLeftOut(parameter) || situation.ofLastStep) return false;
  return asking.some((noun) => noun.start < tag.start && !sentence.clauseOf(tag).includes(noun));
}

/** "Audit Level 2" and "the skirting in the Cafe" are about what the tool takes, in that place. */
function impliedNoun({ sentence }: Draft, parameter: ToolParameter, tags: Tag[], isSaid: boolean): Tag[] {
  const name = tags.find((tag) => is(tag, 'named'));
  if (!name || tags.some((tag) => is(tag, 'category', 'cue') && isSubject(tag))) return [];
  const words = { start: name.start, end: name.start, text: '', key: '' };
  if (parameter.categories) return [{ ...words, kind: 'category', ids: parameter.categories }];
  const lead = tags.find((tag) => tag === sentence.before(name));
  const isInRoom = isRoom(name) && /^(in|inside|within|在)$/.test(lead?.key ?? '');
  // "If I delete Level 3" is about the level itself.
  const isPlace = (!isSaid || isInRoom) && (mayBeLeftOut(parameter) || tags.some((tag) => has(tag, 'in')));
  return isPlace ? [{ ...words, kind: 'cue', cues: ['everything'] }] : [];
}

function fillFrom(draft: Draft, parameter: ToolParameter, stretch: Tag[], isMain: boolean): void {
  const tags = stretch.filter((tag) => !isToolsOwn(draft, parameter, stretch, tag));
  const ofLevels = parameter.categories?.includes(LEVELS) === true;
  const isSaid =
    tags.some((tag) => isSubject(tag) || (ofLevels && isLevel(tag))) || namesByType(draft, parameter, tags);
  const place = tags.find(isLevel);
  if (!isSaid && !place && mayBeLeftOut(parameter)) return;
  const [only, ...others] = tags.filter((tag) => !is(tag, 'cue') || has(tag, 'all', 'selection', 'pronoun'));
  // "Crop the view" means the one that is open.
  if (isTheView(only) && others.length === 0 && isActiveViewByDefault(parameter)) {
    draft.sentence.take(only);
    return;
  }
  const implied = impliedNoun(draft, parameter, tags, isSaid);
  if (!fillUnion(draft, parameter, tags, isMain))
    draft.within([...implied, ...tags], isMain, (part) => fillElements(part, parameter));
  // "The room names" are those of every room, though the stretch holds only "room".
  const noun = tags.find((tag) => is(tag, 'category') && draft.promised?.words.endsWith(tag.text));
  const next = draft.sentence.after(noun);
  // So are "room tags", and those of "a section through each wall".
  const isEach = draft.sentence.tags.some(
    (tag) => noun && tag.start < noun.start && /^(for )?(each|every|per|any|all)$/.test(tag.key),
  );
  if (noun && (is(next, 'property', 'field') || plays(next, 'ask') || isEach)) draft.promised = undefined;
}

export function fillSets(draft: Draft): void {
  const { sentence, tool } = draft;
  const sets = tool.parameters.filter(({ type }) => type === 'elements');
  const main = sets.find(({ categories }) => !categories) ?? sets[0];
  let open = sentence.remaining().filter((tag) => !is(tag, 'own'));
  const asked = sets.length > 0 ? askedNouns(draft, open, sets) : [];
  sentence.take(...asked);
  open = open.filter((tag) => !asked.includes(tag));
  const stretches = new Map<ToolParameter, Tag[]>();
  for (const parameter of sets.filter((one) => one !== main)) {
    const own = stretchOf(draft, parameter, open);
    stretches.set(parameter, own);
    open = open.filter((tag) => !own.includes(tag) && sentence.isFree(tag));
  }
  // A tool that takes any elements is more likely meant for the building's.
  if (main && !main.categories && open.some((tag) => categoriesIn(tag).some((id) => PAPER.includes(id))))
    draft.cost += COST.slight * 2;
  // Before the others, so that the fields and types that follow are its own.
  if (main) fillFrom(draft, main, open, true);
  for (const [parameter, tags] of stretches) {
    if (tags.length > 0) fillFrom(draft, parameter, tags, false);
  }
}
