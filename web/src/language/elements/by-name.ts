// Conditions by name: on a level, in a room, of a type, or being a named element.
import type { Filter } from '../../bridge/element-set.ts';
import { isKindWord } from '../../words/glossary.ts';
import { chosenIds, gridChoices, levelChoices, nearestFirst, roomChoices } from '../choices.ts';
import { COST, type Draft } from '../draft.ts';
import { describesType, isTypeName, typeQuestion, typesFitting, typesOf } from '../filling/types.ts';
import { has, is, isLevel, LEVELS, type Tag, type TagOf } from '../tag.ts';
import { anyOf, type Condition, claim } from './condition.ts';

/** The ids that a name stands for. A name that the model lacks is never replaced by a similar one. */
export function idsOf(draft: Draft, tag: TagOf<'named'>): string[] {
  const { vocabulary } = draft;
  const { of, ids, text: words } = tag;
  if (ids.length === 1 || (ids.length > 1 && of !== 'level')) return ids;
  const others = of === 'room' ? roomChoices(vocabulary) : gridChoices(vocabulary);
  const choices = of === 'level' ? levelChoices(vocabulary, ids) : nearestFirst(others, tag.key);
  const reason = ids.length > 1 ? 'several' : 'unknown';
  return chosenIds(
    draft.ask({ id: `name:${tag.key}`, about: of === 'level' ? 'level' : 'elements', reason, words, choices }),
  );
}

function anyNamed(draft: Draft, tags: Tag[], family: string, filters: Filter[]): Condition {
  return claim(draft, tags, filters.length > 0 ? anyOf(filters) : undefined, family);
}

export function byName(draft: Draft, tag: TagOf<'named'>): Condition | undefined {
  const { sentence, categories } = draft;
  const isItself = tag.categories.some((category) => categories.includes(category));
  const isPlace = (tag.of === 'level' || tag.of === 'room') && !categories.includes(LEVELS);
  // "To Level 2" says where they should go, not which they are.
  if ((!isItself && !isPlace && categories.length > 0) || has(sentence.before(tag), 'to', 'top')) return undefined;
  const lead = sentence.before(tag, 'is', 'id');
  sentence.take(tag, has(lead, 'named') ? lead : undefined);
  // B101 may be both a door's mark and a room's number; "in" decides.
  const isLocated =
    /^(in|inside|within|在)$/.test(lead?.key ?? '') || /^[的里中内有]/.test(sentence.text.slice(tag.end).trimStart());
  if (isLocated ? tag.of === 'element' : tag.of === 'room' && !isItself) draft.cost += COST.unsaid;
  const ids = idsOf(draft, tag);
  if (isItself || !isPlace) return anyNamed(draft, [tag], 'ids', ids.length > 0 ? [{ ids }] : []);
  return anyNamed(
    draft,
    [tag],
    tag.of,
    ids.map((id) => (tag.of === 'level' ? { level: { id } } : { room: { id } })),
  );
}

function byType(draft: Draft, run: Tag[]): Condition | undefined {
  const { sentence, categories } = draft;
  const [first] = run as [Tag];
  const types = typesOf(draft, categories);
  const fitting = typesFitting(types, run);
  const [before, after] = [sentence.before(first, 'is', 'named'), sentence.after(run.at(-1), 'of')];
  const labels = [before, after].filter((tag) => has(tag, 'type', 'family'));
  const isNoun = !sentence.tags.some((tag) => is(tag, 'category') && tag.ids.some((id) => categories.includes(id)));
  const isBesideNoun =
    is(after, 'category') ||
    is(before, 'category') ||
    isNoun ||
    has(sentence.before(first), 'is', 'not', 'except', 'in', 'with', 'and', 'or');
  const isName = run.some(isTypeName);
  const isClaimed =
    isName ||
    labels.length > 0 ||
    (is(after, 'category') && after === sentence.tags[sentence.tags.indexOf(run.at(-1) as Tag) + 1]);
  if (types.length === 0 || categories.length === 0 || (!isClaimed && !(isBesideNoun && fitting.length > 0)))
    return undefined;
  sentence.take(...run, ...labels, ...[sentence.before(first, 'is')].filter((tag) => has(tag, 'named')));

  let ids = fitting.map(({ id }) => id);
  // A question may be about all types that share a word, and its chip lists them. A change may not.
  const isOneFamily =
    isNoun &&
    new Set(fitting.map(({ family }) => family)).size === 1 &&
    /s$|\p{Script=Han}/u.test(run.at(-1)?.text ?? '');
  const isSure =
    fitting.length === 1 || (fitting.length > 1 && (isName || isOneFamily || draft.tool.effect !== 'write'));
  if (!isSure) {
    const question = typeQuestion(types, fitting, sentence.textOf(run));
    const all = { value: ids.map((id) => ({ id })), label: { phrase: 'all-of-these' } as const };
    const choices = [...(question.choices ?? []), ...(ids.length > 1 ? [all] : [])];
    ids = chosenIds(draft.ask({ id: `type:${first.key}`, about: 'type', reason: 'unknown', ...question, choices }));
  }
  if (!isName) draft.cost += COST.slight * 3;
  return anyNamed(
    draft,
    run,
    'type',
    ids.map((id) => ({ type: { id } })),
  );
}

/** "On X" names a level, though the model has none called X. */
function unknownLevel(draft: Draft, tag: Tag): Condition | undefined {
  if (
    draft.sentence.before(tag)?.key !== 'on' ||
    draft.sentence.tags.some((other) => isLevel(other)) ||
    draft.categories.length === 0
  )
    return undefined;
  draft.sentence.take(tag);
  const ids = idsOf(draft, { ...tag, kind: 'named', of: 'level', ids: [], categories: [LEVELS] });
  return anyNamed(
    draft,
    [tag],
    'level',
    ids.map((id) => ({ level: { id } })),
  );
}

/** "The 角钢 L50x50 columns" say what kind their type is, and need not have that word in its name. */
function passKindWords({ sentence }: Draft): void {
  const names = sentence.free('named').filter((tag) => tag.of === 'type');
  const isNear = (tag: Tag): boolean =>
    names.some((name) => Math.abs(sentence.tags.indexOf(name) - sentence.tags.indexOf(tag)) <= 3);
  const isListed = (tag: Tag): boolean =>
    [sentence.before(tag), sentence.after(tag)].some((other) => has(other, 'and', 'or', 'not', 'except'));
  sentence.take(
    ...sentence.free('unknown').filter((tag) => !tag.isQuoted && isNear(tag) && !isListed(tag) && isKindWord(tag.key)),
  );
}

export function conditionsByName(draft: Draft): Condition[] {
  const { sentence } = draft;
  passKindWords(draft);
  const conditions = sentence.free('named').map((tag) => (isTypeName(tag) ? undefined : byName(draft, tag)));
  const types = typesOf(draft, draft.categories);
  for (const tag of sentence.remaining()) {
    const whole = sentence.run(tag, describesType);
    if (!whole.some((part) => isTypeName(part) || is(part, 'unknown', 'value'))) continue;
    // In "exterior 200 Block walls" the adjective is part of the type's name only if a type has it.
    const isPart = isTypeName(tag) || is(tag, 'unknown');
    const run =
      typesFitting(types, whole).length > 0
        ? whole
        : isPart
          ? sentence.run(tag, (part) => isTypeName(part) || is(part, 'unknown'))
          : [];
    if (run.length > 0) conditions.push(byType(draft, run));
  }
  for (const tag of sentence.free('unknown')) conditions.push(unknownLevel(draft, tag));
  return conditions.filter((condition) => condition !== undefined);
}
