// The parameter that a request writes.
import type { ToolParameter } from '../../bridge/tool.ts';
import { COST, type Draft } from '../draft.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, isWholeNumber, type Tag } from '../tag.ts';
import { fieldByKey, fieldQuestion, fieldWordsOf, findField } from './fields.ts';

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

/** In "change room number 101 to 150", the word for the parameter went into the room's name. */
function labelledNumber({ tags, newText }: Sentence): Tag | undefined {
  const room = tags.find((tag) => is(tag, 'named') && /\b(number|no)\b|号/i.test(tag.text));
  const isNumber = newText.length === 1 && /\d/.test(newText[0]?.text ?? '');
  return room && isNumber ? { ...room, kind: 'property', property: 'number' } : undefined;
}

export function fillWrittenField(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const verb = sentence.tags.find((other) => is(other, 'action') && other.property);
  // A window that is to be "higher" may be meant to sit higher.
  const isTwofold = draft.implied.field?.key === 'higher' && draft.categories.includes('OST_Windows');
  const said =
    (isTwofold ? undefined : draft.implied.field) ??
    sentence.free('property', 'field')[0] ??
    verb ??
    labelledNumber(sentence);
  // In "where the mark is empty, put D1" and "change the sill from 100 to 250", it is both tested and written.
  // "Mark D101 as checked" says neither.
  const isMarking = sentence.tags[0]?.key === 'mark' && sentence.before(sentence.newText[0])?.key === 'as';
  const tested =
    !said && !isMarking && draft.tested.length === 1 && sentence.newText.length > 0 ? draft.tested[0] : undefined;
  const tag = said ?? (tested ? undefined : unknownField(sentence));
  sentence.take(
    tag,
    ...sentence.free('property').filter((other) => is(tag, 'property') && other.property === tag.property),
  );
  // A name is better changed by the tool that renames.
  if (is(tag, 'unknown') || (is(tag, 'property') && tag.property === 'name')) draft.cost += COST.unsaid;
  // "Add level Plant" names no parameter, so it makes something.
  if (!tag && !tested && sentence.asksTo('create')) draft.cost += COST.missing;
  const makesOne = sentence.tags.some(
    (other) =>
      is(other, 'action') &&
      other.actions[0] === 'create' &&
      (has(sentence.after(other), 'a') || (isWholeNumber(sentence.after(other)) && !said)),
  );
  const isStep = draft.tool.actions[0] === 'increase';
  if (sentence.asksTo('create') && (isStep ? makesOne || !said : makesOne && !said && !tested)) draft.isMisread = true;
  // "Renumber the doors" wants a new value for each.
  if (
    verb &&
    tag === verb &&
    draft.tool.actions[0] === 'set' &&
    !draft.isAboutNamed &&
    is(verb, 'action') &&
    verb.property === 'number'
  )
    draft.isMisread = true;
  if (draft.categories.length === 0) {
    if (tag) draft.defer(parameter);
    return;
  }
  const found = tag ? findField(draft, fieldWordsOf(tag)) : tested;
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
