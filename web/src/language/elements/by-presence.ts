// Conditions on whether a parameter is filled in: "without a mark", "where the mark is empty or TBD", 填了注释的.
import type { Filter } from '../../bridge/element-set.ts';
import type { Field } from '../../bridge/model.ts';
import { fold } from '../../words/tokens.ts';
import type { Draft } from '../draft.ts';
import { fieldWordsOf, findField, needField } from '../filling/fields.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, type Tag } from '../tag.ts';
import { allOf, anyOf, type Condition, claim } from './condition.ts';

/** Revit exports a parameter's own name where it was never filled in. */
export function blank({ key, name, values }: Field): Filter[] {
  const own = (values ?? []).filter((value) => fold(value).trim() === fold(name));
  return [{ field: key, is: 'empty' }, ...own.map((value): Filter => ({ field: key, is: '=', value }))];
}

function emptyOrPlaceholder({ key, kind }: Field): Filter[] {
  const tests = kind === 'text' ? (['empty', 'placeholder'] as const) : (['empty'] as const);
  return tests.map((is) => ({ field: key, is }));
}

/** With no real value. */
export function unfilled(field: Field): Filter {
  return anyOf(emptyOrPlaceholder(field));
}

const isState = (tag: Tag | undefined): boolean => has(tag, 'empty', 'without', 'placeholder');

/** The words listed with one: "blank or placeholder", "empty, TBD or N/A". */
function listedWith(sentence: Sentence, first: Tag, step: 'before' | 'after'): Tag[] {
  const joint = sentence[step](first);
  const next = sentence[step](joint, 'is', 'a', 'with', 'or');
  const isItem = isState(next) || is(next, 'value') || (next?.isQuoted ?? false);
  const isListed = has(joint, 'or') || (has(joint, 'pause') && has(sentence[step](next), 'or', 'pause'));
  return joint && next && isItem && isListed && sentence.isFree(next)
    ? [joint, next, ...listedWith(sentence, next, step)]
    : [];
}

function filterOf({ tool }: Draft, field: Field, states: Tag[]): Filter {
  const filters = states.flatMap((tag): Filter[] => {
    if (has(tag, 'placeholder')) return [{ field: field.key, is: 'placeholder' }];
    // "Blank" is meant to the letter. An element with "TBD" has no fire rating either, but is not changed for that.
    const isLiteral = (has(tag, 'empty') && tag.key !== 'missing') || (tool.effect !== 'read' && tag.kind === 'cue');
    if (isLiteral && !has(tag, 'or', 'pause') && !states.some((other) => has(other, 'real'))) return blank(field);
    if (has(tag, 'without', 'not', 'empty')) return emptyOrPlaceholder(field);
    return tag.kind === 'cue' ? [] : [{ field: field.key, is: '=', value: tag.text }];
  });
  return anyOf([...new Map(filters.map((filter) => [JSON.stringify(filter), filter])).values()]);
}

/** In "with the mark or the comments blank", the "blank" is of both. */
function bothEmpty(draft: Draft, tag: Tag): Condition | undefined {
  const { sentence } = draft;
  const joint = sentence.after(tag);
  const other = sentence.free('property', 'field').find((one) => one === sentence.after(joint));
  const state = sentence.cued('empty').find((one) => one === sentence.after(other, 'is'));
  if (!other || !state || !has(joint, 'or') || isState(sentence.before(tag, 'a'))) return undefined;
  const fields = [tag, other].flatMap((one) => needField(draft, one) ?? []);
  draft.mentioned.push(...fields.map(({ key }) => key));
  draft.tested.push(...fields);
  const filter = fields.length < 2 ? undefined : anyOf(fields.map((field) => filterOf(draft, field, [state])));
  return claim(draft, [tag, joint, other, state], filter);
}

export function byPresence(draft: Draft, tag: Tag): Condition | undefined {
  const both = bothEmpty(draft, tag);
  if (both) return both;
  const { sentence, tool } = draft;
  const real = sentence.cued('real').find((other) => other === sentence.before(tag));
  const lead = sentence.before(real ?? tag, 'a', 'all', 'of');
  const negation = sentence.cued('not').find((other) => other === sentence.after(tag, 'is'));
  const trail = sentence.after(negation ?? tag, 'is', 'a');
  const isClosing = has(trail, 'empty', 'placeholder') || (has(trail, 'without') && /[填写]/.test(trail?.key ?? ''));
  // "Have not been given a department".
  const denied = sentence.before(real ?? tag, 'a', 'all', 'is', 'filled');
  const isDenied = has(denied, 'not') && findField(draft, fieldWordsOf(tag))?.kind === 'text';
  const state = [isState(lead) ? lead : isDenied ? denied : undefined, isClosing ? trail : undefined].find((other) =>
    sentence.isFree(other),
  );
  const filled = sentence.cued('filled').find((other) => other === trail || other === sentence.before(tag, 'in'));
  // "List doors with marks" may only want the column.
  const showsFields = tool.parameters.some(({ type, roles }) => type === 'fields' && !roles);
  const isHad = has(lead, 'with') && (lead?.key !== 'with' || !showsFields || has(sentence.before(real ?? tag), 'a'));
  if (!state && !filled && !(isHad && findField(draft, fieldWordsOf(tag))?.kind === 'text')) return undefined;

  const states = state ? [state, ...listedWith(sentence, state, state === lead ? 'before' : 'after')] : [];
  // In "with no mark or comments", the "no" is of both.
  const or = state === lead && has(sentence.after(tag), 'or') ? sentence.after(tag) : undefined;
  const other = sentence
    .free('property', 'field')
    .find((one) => one === sentence.after(or, 'a') && !is(sentence.after(one), 'comparison', 'quantity'));
  const fields = [tag, ...(other ? [other] : [])].map((one) => needField(draft, one));
  const denial = state === trail || filled === trail ? negation : undefined;
  const each = fields.flatMap((field) => {
    if (!field) return [];
    draft.mentioned.push(field.key);
    draft.tested.push(field);
    const lacking = state
      ? filterOf(draft, field, [...states, ...(real ? [real] : [])])
      : denial
        ? anyOf(blank(field))
        : unfilled(field);
    return (state !== undefined) === (denial === undefined) ? lacking : { not: lacking };
  });
  const filter = each.length < fields.length ? undefined : state?.key === 'missing' ? anyOf(each) : allOf(each);
  return claim(draft, [tag, real, filled, denial, other && or, other, ...states], filter);
}
