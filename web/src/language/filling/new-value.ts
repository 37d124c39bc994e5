// The parameter that a request writes, and its new value. The value is claimed first, so that it is no filter.
import type { ToolParameter } from '../../bridge/tool.ts';
import { COST, type Draft } from '../draft.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, type Tag } from '../tag.ts';
import { readValue } from '../typed-value.ts';
import { fieldByKey, fieldQuestion, fieldWordsOf, findField } from './fields.ts';
import { isColon, leadsOf, pointsAtElements, takeText, textAfter } from './free-text.ts';
import { isUnusual, unusualValue } from './plausible.ts';
import { isTypeName } from './types.ts';

function isValue(tag: Tag | undefined): boolean {
  return tag?.isQuoted === true || is(tag, 'quantity', 'unknown', 'value');
}

/** "Set the mark to D4". In "write D4 to the mark", what follows "to" is no value. */
function afterLead(sentence: Sentence): Tag[] | undefined {
  const lead = leadsOf(sentence).find((tag) => {
    const next = sentence.after(tag, 'all');
    return is(tag, 'action') || next?.isQuoted || (!is(next, 'property', 'field') && !pointsAtElements(next));
  });
  sentence.take(lead);
  return lead && textAfter(sentence, lead);
}

/** "Mark = D4", "mark D4", "2.4 m high". Not "with mark D4" or 标记为D4的, which say which elements. */
function besideField(sentence: Sentence): Tag[] | undefined {
  for (const field of sentence.free('property', 'field')) {
    const [before, next] = [sentence.before(field), sentence.after(field)];
    // "The mark is wrong, change it" gives no value.
    const hasVerb = sentence.clauseOf(field).some((tag) => is(tag, 'action'));
    const isEquals = (is(next, 'comparison') && next.is === '=') || (has(next, 'is') && hasVerb) || isColon(next);
    const isCondition =
      has(sentence.before(field, 'a'), 'with', 'without') ||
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
  const colon = sentence.tags.findLast(isColon);
  if (colon && is(sentence.before(colon), 'action')) return textAfter(sentence, colon);
  return sentence.tags
    .filter((tag) => is(tag, 'action'))
    .map((verb) => sentence.run(sentence.after(verb), isValue))
    .find((run) => run.length > 0 && !is(sentence.after(run.at(-1), 'of'), 'category'));
}

function findValue(sentence: Sentence): Tag[] {
  return (
    afterLead(sentence) ?? besideField(sentence) ?? afterVerb(sentence) ?? textAfter(sentence, leadsOf(sentence).at(-1))
  );
}

/** "Add 100 to the sill" and "lower the sill 100" give a difference, and Lintel writes only whole values. */
function isByAmount(sentence: Sentence, value: Tag | undefined): boolean {
  const lead = sentence.before(value);
  const isLed = has(lead, 'to') || lead?.key === 'up to' || (is(lead, 'action') && lead.leads);
  return (
    !isLed &&
    sentence.tags.some((tag) => is(tag, 'action') && (tag.direction || /^(add|加|加 上|添 加)$/.test(tag.key)))
  );
}

export function claimValue(draft: Draft, parameter: ToolParameter): () => void {
  const { sentence } = draft;
  const [clear] = sentence.cued('clear');
  const tags = clear ? [] : findValue(sentence);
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
      if (tags.some(isTypeName)) draft.cost += COST.unclear;
      if (first || clear) draft.defer(parameter);
      return;
    }
    const about = field.kind === 'length' || field.kind === 'angle' ? field.kind : 'value';
    const isCleared = clear !== undefined || (tags.length === 1 && has(first, 'empty'));
    const text = isCleared ? '' : sentence.textOf(tags);
    const isStep = field.kind !== 'text' && isByAmount(sentence, first);
    const value = (isCleared || first) && !isStep ? readValue(field.kind, text, draft.bareLength) : undefined;
    if (value === undefined)
      draft.askFor(parameter, { about, field, ...(first && !isStep && { reason: 'unknown', words: text }) });
    else if (is(first, 'quantity') && isUnusual(field, value))
      draft.askFor(parameter, { about, ...unusualValue(draft, field, first) });
    else draft.give(parameter, value);
  };
}

/** Unknown words in the place of a parameter's name: "set Finish to …", 把涂装改成…. */
function unknownField(sentence: Sentence): Tag | undefined {
  const run = sentence
    .runs((tag) => is(tag, 'unknown', 'boundary'))
    .find((tags) => {
      const next = sentence.after(tags.at(-1));
      return (
        has(next, 'in', 'to') || is(next, 'action', 'comparison') || has(sentence.before(tags[0]), 'to', 'parameters')
      );
    });
  const [first] = run ?? [];
  sentence.take(...(run ?? []));
  return (
    run && first && { ...first, kind: 'unknown', text: sentence.textOf(run), key: run.map(({ key }) => key).join(' ') }
  );
}

export function fillWrittenField(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  // In "change the sill from 100 to 250", the parameter is both tested and written.
  const tested = sentence.tags.find(
    (other) => is(other, 'property', 'field') && /^(from|从)$/.test(sentence.after(other)?.key ?? ''),
  );
  const tag = sentence.free('property', 'field')[0] ?? tested ?? unknownField(sentence);
  sentence.take(
    tag,
    ...sentence.free('property').filter((other) => is(tag, 'property') && other.property === tag.property),
  );
  // A name is better changed by the tool that renames.
  if (is(tag, 'unknown') || (is(tag, 'property') && tag.property === 'name')) draft.cost += COST.unsaid;
  // "Add level Plant" names no parameter, so it makes something.
  if (!tag && sentence.asksTo('create')) draft.cost += COST.missing;
  if (draft.categories.length === 0) {
    if (tag) draft.defer(parameter);
    return;
  }
  const found = tag && findField(draft, fieldWordsOf(tag));
  if (found) draft.give(parameter, found.key);
  const field =
    found ??
    fieldByKey(
      draft,
      draft.askFor(
        parameter,
        fieldQuestion(draft, tag?.text, ({ isReadOnly }) => !isReadOnly),
      ),
    );
  if (field) draft.fields.set(parameter.name, field);
}
