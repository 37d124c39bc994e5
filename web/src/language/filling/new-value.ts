// The parameter that a request writes, and its new value. The value is claimed first, so that it is no filter.
import type { ToolParameter } from '../../bridge/tool.ts';
import { COST, type Draft } from '../draft.ts';
import { rangeEnd } from '../elements/ranges.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, type Tag } from '../tag.ts';
import { readValue } from '../typed-value.ts';
import { clearingWord } from './clearing.ts';
import { isColon, leadsOf, pointsAtElements, takeText, textAfter } from './free-text.ts';
import { isUnusual, unusualValue } from './plausible.ts';
import { isTypeName } from './types.ts';

function isValue(tag: Tag | undefined): boolean {
  return tag?.isQuoted === true || is(tag, 'quantity', 'unknown', 'value');
}

/** "Set the mark to D4". In "write D4 to the mark", what follows "to" is no value. */
function afterLead(sentence: Sentence): Tag[] | undefined {
  const lead = leadsOf(sentence).find((tag, at, leads) => {
    if (at < leads.length - 1 && rangeEnd(sentence, sentence.before(tag))) return false;
    const next = sentence.after(tag, 'all');
    // In 填写注释为… and "→ change to …", a later word leads.
    if (
      is(tag, 'action')
        ? is(next, 'property', 'field') &&
          !next.isQuoted &&
          (at < leads.length - 1 ||
            !sentence.tags.some((other) => is(other, 'property', 'field') && other.start < tag.start))
        : is(next, 'action') && has(sentence.after(next), 'to')
    )
      return false;
    return is(tag, 'action') || next?.isQuoted || (!is(next, 'property', 'field') && !pointsAtElements(next));
  });
  sentence.take(lead);
  return lead && textAfter(sentence, lead);
}

/** "To the Support department" and "to a height of 2.4 m" say the parameter beside its value. */
function withFieldAfterLead({ sentence, implied }: Draft): Tag[] | undefined {
  const lead = sentence
    .cued('to')
    .find((tag) => /^(the|an?)$/.test(sentence.tags[sentence.tags.indexOf(tag) + 1]?.key ?? ''));
  const [first, second, third] = lead ? sentence.tags.slice(sentence.tags.indexOf(lead) + 2) : [];
  const [field, value] = second?.key === 'of' ? [first, third] : [second, first];
  const isOnlyField = sentence.free('property', 'field').every((tag) => tag === field);
  if (!value || !is(field, 'property', 'field') || !isValue(value) || !isOnlyField) return undefined;
  sentence.take(lead, field);
  implied.field = field;
  return [value];
}

/** "Mark = D4", "mark D4", "2.4 m high". Not "with mark D4" or 标记为D4的, which say which elements. */
function besideField({ sentence, implied }: Draft): Tag[] | undefined {
  for (const field of sentence.free('property', 'field')) {
    const [before, next] = [sentence.before(field), sentence.after(field)];
    // "The mark is wrong, change it" gives no value.
    const hasVerb = sentence.clauseOf(field).some((tag) => is(tag, 'action'));
    const isEquals = (is(next, 'comparison') && next.is === '=') || (has(next, 'is') && hasVerb) || isColon(next);
    // "Tag them with the comment RC" gives one, where "those with the comment RC" have it.
    const isGiven =
      sentence.tags.some(
        (tag) => is(tag, 'action') && /^(tag|flag|label|mark|give|update|stamp on|gets)$| have$/.test(tag.key),
      ) && sentence.free('property', 'field').at(-1) === field;
    const lead = next?.key === 'of' ? next : field;
    if (isGiven && isValue(sentence.after(lead))) {
      implied.field = field;
      sentence.take(field);
      return textAfter(sentence, lead);
    }
    const isCondition =
      (has(sentence.before(field, 'a'), 'with', 'without') && !isGiven) ||
      has(sentence.after(field, 'is'), 'empty', 'without', 'placeholder') ||
      sentence.after(isEquals ? sentence.after(next) : next)?.key === '的';
    if (isCondition) continue;
    if (is(before, 'quantity') && !is(sentence.before(before, 'than'), 'comparison')) return [before];
    if (isEquals) sentence.take(next);
    if (isEquals || isValue(next)) return textAfter(sentence, isEquals ? next : field);
  }
  return undefined;
}

/** "Write D4 into the mark", 注释都填“内墙”. */
function afterVerb(sentence: Sentence): Tag[] | undefined {
  const quoted = sentence.free('unknown').filter((tag) => tag.isQuoted);
  if (quoted.length === 1) return quoted;
  const given = sentence.tags.find(
    ({ key }, at) => key === 'with' && sentence.tags.slice(0, at).some((tag) => is(tag, 'action') && tag.property),
  );
  if (given) return textAfter(sentence, given);
  const colon = sentence.tags.findLast(isColon);
  if (colon && is(sentence.before(colon), 'action')) return textAfter(sentence, colon);
  return sentence.tags
    .filter((tag) => is(tag, 'action'))
    .map((verb) => sentence.run(sentence.after(verb), isValue))
    .find((run) => run.length > 0 && !is(sentence.after(run.at(-1), 'of'), 'category'));
}

/** A value may be a noun or a name, but the only parameter that is named is the one to write. */
function lastResort(sentence: Sentence): Tag[] {
  const tags = textAfter(sentence, leadsOf(sentence).at(-1));
  const fields = sentence.free('property', 'field');
  return fields.length === 1 && fields[0] === tags[0] ? [] : tags;
}

function findValue(draft: Draft): Tag[] {
  const { sentence } = draft;
  return (
    withFieldAfterLead(draft) ??
    afterLead(sentence) ??
    besideField(draft) ??
    afterVerb(sentence) ??
    lastResort(sentence)
  );
}

/** "Add 100 to the sill" and "lower the sill 100" give a difference, which is another tool's work. */
function isByAmount(sentence: Sentence, value: Tag | undefined): boolean {
  const lead = sentence.before(value);
  const isLed = has(lead, 'to') || lead?.key === 'up to' || (is(lead, 'action') && lead.leads);
  return !isLed && sentence.tags.some((tag) => is(tag, 'action') && (tag.direction || tag.sign));
}

/** "Make the walls structural" names a parameter and its value in one word. */
function claimTrait(draft: Draft): boolean {
  const { sentence } = draft;
  const tag = sentence.free('trait').at(-1);
  const isLast = sentence.after(tag, 'closing', 'pause') === undefined || has(sentence.before(tag, 'not'), 'to');
  if (!tag || !isLast || typeof tag.trait.equals !== 'boolean' || sentence.free('property', 'field').length > 0)
    return false;
  const negation = sentence.cued('not').find((other) => other === sentence.before(tag));
  sentence.take(tag, negation, ...sentence.free('category').filter((noun) => noun === sentence.after(tag)));
  Object.assign(draft.implied, { field: tag, value: tag.trait.equals === (negation === undefined) });
  return true;
}

export function claimValue(draft: Draft, parameter: ToolParameter): () => void {
  const { sentence } = draft;
  const clear = clearingWord(sentence);
  const tags = clear || claimTrait(draft) ? [] : findValue(draft);
  const [first] = tags;
  const [former] = sentence.cued('former');
  sentence.take(clear, former, ...textAfter(sentence, former));
  takeText(sentence, tags);
  return () => {
    const field = draft.fields.get(parameter.of ?? '');
    // Of several elements, "instead of 1800" may mean only those that have it.
    if (former && !draft.isAboutNamed) sentence.release(former);
    if (!field) {
      // "Change the doors to 900 x 2100" is about their type.
      const looksLikeType =
        tags.some(isTypeName) || sentence.asksTo('swap') || /^换/.test(sentence.before(first)?.key ?? '');
      if (looksLikeType) draft.cost += COST.unclear;
      if (first || clear) draft.defer(parameter);
      return;
    }
    if (tags.some(isTypeName) && (draft.tested.includes(field) || field.kind !== 'text')) draft.cost += COST.unclear;
    if (draft.implied.value !== undefined) return draft.give(parameter, draft.implied.value);
    const about = field.kind === 'length' || field.kind === 'angle' ? field.kind : 'value';
    const isCleared = clear !== undefined || (tags.length === 1 && has(first, 'empty'));
    const text = isCleared ? '' : sentence.textOf(tags);
    // "Add -A to the marks" would lose them, were it taken for the whole value.
    const isStep = (field.kind !== 'text' || /^[-_/.]|[-_/]$/.test(text)) && isByAmount(sentence, first);
    if (isStep) draft.cost += COST.unsaid;
    const value = (isCleared || first) && !isStep ? readValue(field.kind, text, draft.bareLength) : undefined;
    if (value === undefined)
      draft.askFor(parameter, { about, field, ...(first && !isStep && { reason: 'unknown', words: text }) });
    else if (is(first, 'quantity') && isUnusual(field, value))
      draft.askFor(parameter, { about, ...unusualValue(draft, field, first) });
    else draft.give(parameter, value);
  };
}
