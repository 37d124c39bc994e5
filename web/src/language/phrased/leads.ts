// Finds a value by the tool's own word before it, or failing that after it.
import type { ToolParameter } from '../../bridge/tool.ts';
import { OPENS_PURPOSE } from '../../words/glossary/asking.ts';
import { isColon, textAfter } from '../filling/free-text.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, type Own, type Tag } from '../tag.ts';

export function plays(tag: Tag | undefined, role: Own['is'], parameter?: ToolParameter): boolean {
  const isOwn = (own: Own): boolean => !parameter || ('parameter' in own && own.parameter === parameter.name);
  return tag?.own?.some((own) => own.is === role && isOwn(own)) ?? false;
}

/** The "For" of "add For tender" and the "As" of "As built". */
const startsName = (tag: Tag | undefined): boolean => is(tag, 'cue') && tag.start > 0 && /^[A-Z][a-z]/.test(tag.text);

/** The surest first: a word such as "to" may be there for another reason. */
export function leadsTo({ tags, newText }: Sentence, parameter: ToolParameter): Tag[] {
  const isLead = (tag: Tag): boolean =>
    plays(tag, 'lead', parameter) || (parameter.name === 'name' && has(tag, 'named'));

  const leads = tags.filter((tag) => isLead(tag) && !newText.includes(tag) && !startsName(tag));
  const isWeak = (tag: Tag): boolean => is(tag, 'cue') && !has(tag, 'named');
  return [...leads.filter((tag) => !isWeak(tag)), ...leads.filter(isWeak)];
}

const isJoint = (tag: Tag | undefined): boolean =>
  isColon(tag) ||
  has(tag, 'is', 'to', 'a', 'of', 'named') ||
  /^(it|its|their|them)$/.test(tag?.key ?? '') ||
  /^(of|at|by|[改设调填写]( [为成到])?)$/.test(tag?.key ?? '') ||
  tag?.text === '=';

/** The tags between a lead and its value, and then the value's first. */
export function following(sentence: Sentence, lead: Tag): Tag[] {
  const passed = [sentence.after(lead)];
  while (isJoint(passed.at(-1)) && !startsName(passed.at(-1)) && passed.length < 3)
    passed.push(sentence.after(passed.at(-1)));
  return passed.filter((tag) => tag !== undefined);
}

/** Takes one tag with its lead. */
export function takeLed<Found extends Tag>(
  sentence: Sentence,
  parameter: ToolParameter,
  fits: (tag: Tag) => tag is Found,
): Found | undefined {
  const leads = leadsTo(sentence, parameter);
  const ways = [
    ...leads.map((lead) => [lead, ...following(sentence, lead)]),
    ...leads.filter((lead) => !is(lead, 'cue')).map((lead) => [lead, sentence.before(lead, 'of')]),
  ];
  for (const way of ways) {
    const tag = way.at(-1);
    if (!tag || !sentence.isFree(tag) || !fits(tag)) continue;
    sentence.take(...way);
    return tag;
  }
  return undefined;
}

/** The end of "Level 2 - Furniture" is no note, as it has a capital. */
function withTitledEnd(sentence: Sentence, tags: Tag[]): Tag[] {
  const last = tags.at(-1);
  const rest = last && !last.isQuoted ? sentence.tags.slice(sentence.tags.indexOf(last) + 1) : [];
  const end = rest.findIndex((tag, at) => at > 0 && !/^[A-Z\d]/.test(tag.text));
  const more = end < 0 ? rest : rest.slice(0, end);
  return /^[-–]$/.test(more[0]?.text ?? '') && more.length > 1 ? [...tags, ...more] : tags;
}

/** Free text after a lead. It ends where another of the tool's values starts. */
export function textLed(sentence: Sentence, lead: Tag): Tag[] {
  const joints = following(sentence, lead).slice(0, -1);
  const all = withTitledEnd(sentence, textAfter(sentence, joints.findLast((tag) => !has(tag, 'a')) ?? lead));
  const next = (tag: Tag): Tag | undefined => sentence.after(tag, 'a');
  const isInBraces = ({ start }: Tag): boolean => /\{[^}]*$/.test(sentence.text.slice(0, start));
  const ends = (tag: Tag, at: number): boolean =>
    !isInBraces(tag) &&
    ((!sentence.isFree(tag) && !sentence.isRemark(tag)) ||
      (at > 0 && OPENS_PURPOSE.test(sentence.text.slice(tag.start))) ||
      // 叫Terrazzo的材质 and "Corten Steel in orange".
      (at > 0 &&
        is(tag, 'cue') &&
        (has(tag, 'of')
          ? plays(next(tag), 'ask')
          : plays(next(tag), 'value') || (has(tag, 'and') && is(next(tag), 'own')))) ||
      (at > 0 &&
        !/^[A-Z]/.test(tag.text) &&
        (plays(tag, 'lead') || plays(tag, 'option') || (plays(tag, 'idle') && !/[a-z]/.test(tag.key)))));
  // In 说明写“待定” and 'saying "Hold"', the quotation is the text.
  if (all[1]?.isQuoted && is(all[0], 'action', 'cue', 'own')) return [all[1]];
  const end = all.findIndex(ends);
  const tags = all.slice(all[0]?.text === 'the' ? 1 : 0, end < 0 ? undefined : end);
  while (end >= 0 && has(tags.at(-1), 'and', 'with', 'in', 'of', 'filler', 'a') && tags.length > 1) tags.pop();
  return tags;
}
