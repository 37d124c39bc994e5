// What a change makes of its elements: the new value, name or type. It is found first, so that it is no filter.
import type { ToolParameter } from '../../bridge/tool.ts';
import { PROPERTIES } from '../../words/glossary/properties.ts';
import { fold } from '../../words/tokens.ts';
import { COST, type Draft } from '../draft.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, type Tag } from '../tag.ts';
import { readValue } from '../typed-value.ts';
import { isWithin, unusualLength } from './plausible.ts';
import { describesType, isTypeName, settleType } from './types.ts';

function pointsAtElements(tag: Tag | undefined): boolean {
  return (is(tag, 'named', 'category') && !tag.isQuoted) || has(tag, 'selection', 'pronoun', 'everything');
}

/** Unquoted text runs to the end of its clause, or to where the request goes on about its elements. */
function textFrom(sentence: Sentence, lead: Tag | undefined): Tag[] {
  const first = sentence.tags
    .slice(lead ? sentence.tags.indexOf(lead) + 1 : Infinity)
    .find((tag) => !/^[:：]$/.test(tag.text));
  if (!first || !sentence.isFree(first) || has(first, 'pause', 'closing')) return [];
  if (first.isQuoted) return [first];
  return sentence.run(first, (tag) => {
    if (tag === first) return true;
    const next = sentence.after(tag, 'all', 'a', 'in', 'not');
    if (has(tag, 'and', 'with') && is(next, 'action', 'property', 'field')) return false;
    if (
      has(tag, 'in', 'to', 'with', 'not', 'and') &&
      (pointsAtElements(next) || is(next, 'point') || pointsAtElements(sentence.after(next)))
    )
      return false;
    return !has(tag, 'pause', 'closing', 'except') && !is(tag, 'point');
  });
}

function leadsOf(sentence: Sentence): Tag[] {
  return sentence.tags.filter((tag) => (is(tag, 'action') && tag.leads) || (has(tag, 'to') && sentence.isFree(tag)));
}

function findValue(sentence: Sentence): Tag[] {
  const isField = (tag: Tag | undefined): boolean => is(tag, 'property', 'field');
  const isTested = (tag: Tag): boolean =>
    has(sentence.before(tag, 'a'), 'with', 'without') ||
    sentence.after(sentence.after(sentence.after(tag)))?.key === '的';
  const leads = leadsOf(sentence).filter((lead) => !is(sentence.before(lead), 'comparison'));
  const isStrong = (lead: Tag): boolean => lead.kind === 'action';
  const lead = [...leads.filter(isStrong), ...leads].find((tag) => {
    const next = sentence.after(tag, 'all');
    return isStrong(tag) || next?.isQuoted || (!isField(next) && !pointsAtElements(next));
  });
  if (lead) return textFrom(sentence, lead);

  const isValue = (tag: Tag | undefined): boolean => tag?.isQuoted === true || is(tag, 'quantity', 'unknown', 'value');
  for (const field of sentence.remaining().filter((tag) => isField(tag) && !isTested(tag))) {
    const [before, next] = [sentence.before(field), sentence.after(field)];
    if (is(field, 'property') && is(before, 'quantity') && !is(sentence.before(before, 'than'), 'comparison'))
      return [before];
    if ((is(next, 'comparison') && next.is === '=') || has(next, 'is') || /^[:：]$/.test(next?.text ?? '')) {
      sentence.take(next);
      return textFrom(sentence, next);
    }
    if (isValue(next)) return textFrom(sentence, field);
  }
  const verb = sentence.tags.find(
    (tag) => is(tag, 'action') && isValue(sentence.after(tag)) && !is(sentence.after(sentence.after(tag)), 'category'),
  );
  if (verb) return sentence.run(sentence.after(verb), isValue);
  const quoted = sentence.free('unknown').filter((tag) => tag.isQuoted);
  return quoted.length === 1 ? quoted : textFrom(sentence, leads.at(-1));
}

export function claimValue(draft: Draft, parameter: ToolParameter): () => void {
  const { sentence } = draft;
  const [clear] = sentence.cued('clear');
  const tags = clear ? [] : findValue(sentence);
  sentence.take(clear, ...tags);
  return () => {
    const field = draft.fields.get(parameter.of ?? '');
    const [first] = tags;
    // "Change the doors to 0915 x 2134" is about their type.
    if (!field && tags.some(isTypeName)) draft.cost += COST.unclear;
    if (!field) return first || clear ? draft.defer(parameter) : void draft.askFor(parameter);
    const text = sentence.textOf(tags);
    const isCleared = clear !== undefined || (tags.length === 1 && has(first, 'empty'));
    const value = isCleared
      ? readValue(field.kind, '', draft.bareLength)
      : first && readValue(field.kind, text, draft.bareLength);
    if (value === undefined)
      return void draft.askFor(parameter, { field, ...(first && { reason: 'unknown', words: text }) });
    const usual = Object.values(PROPERTIES).find(({ heldIn }) =>
      heldIn.split(' ').some((id) => field.builtIn.includes(id)),
    )?.usual;
    const mm = field.kind === 'length' ? Math.abs((value as { value: number }).value) : 0;
    if (usual && mm !== 0 && is(first, 'quantity') && !isWithin(mm, usual)) {
      return void draft.askFor(parameter, {
        field,
        ...unusualLength(draft, first, usual, (length) => ({ value: length, unit: 'mm' })),
      });
    }
    draft.give(parameter, value);
  };
}

/** The name after the noun in "add level Plant Deck" or "draw grid C". */
function nameAfterNoun(draft: Draft): { tags: Tag[]; text: string } | undefined {
  const { sentence, tool } = draft;
  const isNoun = (tag: Tag): boolean =>
    (is(tag, 'named') ? tag.categories : is(tag, 'category') ? tag.ids : []).some((id) => tool.creates.includes(id));
  const noun = sentence.tags.find(isNoun);
  if (!noun || is(sentence.before(noun), 'comparison', 'direction')) return undefined;
  const rest = sentence.run(
    sentence.tags[sentence.tags.indexOf(noun) + 1],
    (tag) => tag.isQuoted === true || is(tag, 'unknown', 'category', 'named', 'trait', 'value'),
  );
  if (!is(noun, 'named')) {
    const quoted = sentence.remaining().filter((tag) => tag.isQuoted);
    const tags = rest.length > 0 ? rest : quoted.slice(0, 1);
    return tags.length > 0 ? { tags, text: sentence.textOf(tags) } : undefined;
  }
  const afterNoun = sentence.text.slice(noun.nameAt ?? noun.start, (rest.at(-1) ?? noun).end);
  // "Level 4" is a level's whole name, but "grid 4" is the grid called 4.
  const name = noun.of === 'level' && /^\d+$/.test(afterNoun) ? noun.text : afterNoun;
  return { tags: [noun, ...rest], text: /^["'「]/.test(fold(name)) ? name.slice(1, -1) : name };
}

export function fillText(draft: Draft, parameter: ToolParameter): void {
  const { sentence, tool } = draft;
  const roles = parameter.roles ?? [];
  const role = sentence.free('property').find((tag) => roles.includes(tag.property));
  const isChange = draft.takes('elements');
  // "Change X to Y" renames only where the request says that it is the name.
  if (isChange && !role && draft.actions[0] !== tool.actions[0]) draft.cost += COST.leftOver;
  const named = roles.includes('name') ? sentence.cued('named')[0] : undefined;
  const afterRole = role && (has(sentence.after(role), 'is', 'to') ? sentence.after(role) : role);
  const afterSubject = sentence.free('named').find((tag) => sentence.after(tag)?.kind !== 'cue');
  const leads = isChange
    ? [leadsOf(sentence).find((tag) => tag.kind === 'action'), ...leadsOf(sentence), named]
    : [named, afterRole];
  const lead = leads.find((tag) => textFrom(sentence, tag).length > 0);
  const quoted = sentence.free('unknown').filter((tag) => tag.isQuoted);
  const unled = isChange ? (quoted.length > 0 ? quoted.slice(0, 1) : textFrom(sentence, afterSubject)) : [];
  const said = lead ? textFrom(sentence, lead) : unled;
  // What a tool makes is named before its place: "called Plant Deck at 9 m".
  const end = isChange
    ? -1
    : said.findIndex((tag, at) => at > 0 && (has(tag, 'in', 'with') || is(tag, 'property') || !sentence.isFree(tag)));
  const tags = end < 0 ? said : said.slice(0, end);
  const name = tags.length > 0 ? { tags, text: sentence.textOf(tags) } : isChange ? undefined : nameAfterNoun(draft);
  sentence.take(role, lead, ...(name?.tags ?? []));
  if (name) draft.give(parameter, name.text);
}

export function claimNewType(draft: Draft, parameter: ToolParameter): () => void {
  const { sentence } = draft;
  const isSwap = draft.actions.includes('swap');
  const startOf = (lead: Tag): Tag | undefined => sentence.after(lead, 'type', 'a', 'is', 'family', 'pause');
  const leads = [...leadsOf(sentence), ...(isSwap ? sentence.cued('instead') : [])].sort((a, b) => a.start - b.start);
  const lead = leads.findLast((tag) => describesType(startOf(tag)));
  const tags = lead ? sentence.run(startOf(lead), describesType) : [];
  const noun = sentence.after(tags.at(-1), 'in');
  const hasOtherNoun =
    sentence.free('category').length > 1 || sentence.free('named').some((tag) => !tags.includes(tag));
  const labels = sentence
    .cued('type')
    .filter((tag) => !isTypeName(sentence.after(tag)) || tags.includes(sentence.after(tag) as Tag));
  const isAboutTypes =
    isSwap || labels.length > 0 || sentence.tags.some(isTypeName) || tags.some((tag) => /\d x \d/.test(tag.key));
  if (!isAboutTypes || (tags.length === 0 && !isSwap && labels.length === 0)) draft.cost += COST.missing;
  sentence.take(
    ...tags,
    ...labels,
    is(noun, 'category') && hasOtherNoun && noun === sentence.after(tags.at(-1)) ? noun : undefined,
  );
  if (tags.length === 0) sentence.take(...sentence.cued('rest', 'distinct'));
  return () =>
    draft.categories.length > 0 ? settleType(draft, parameter, draft.categories, tags) : draft.defer(parameter);
}
