// The actions of one paragraph or list item.
import type { Action } from './action.ts';
import { chineseDuties, isChineseParties } from './chinese.ts';
import { type Calendar, dueIn } from './dates.ts';
import type { Duty, Setting } from './duty.ts';
import { englishDuties, isParties, subjectOf } from './english.ts';
import { fieldsIn, isBlank, isClosedStatus, type Label, saysClosed } from './labels.ts';
import { placeIn } from './places.ts';
import { sentencesOf, trimmed, withoutNumber } from './sentences.ts';

export interface Context extends Pick<Setting, 'people' | 'isCommonWord' | 'isListed'> {
  calendar: Calendar;
}

const HAN = /\p{Script=Han}/u;
/** As in "Fix the leak (JB, Friday)" and "Fix the leak – JB – Friday". */
const TAIL = /\s*[([（【]([^()[\]（）【】]{1,60})[)\]）】][.。]?$|(?:\s[-–—→]\s|——)(.{1,60})$/;
const DECISION = /^(?:decision|decided|resolved|noted?|info|决定|决议|结论)\s?[:：]/i;
const CLOSING_WORDS =
  /\b(?:next meeting (?:will|is|to be)|meeting (?:closed|adjourned|ended))|^下次[^，]{0,6}会议?(?:定于|时间|将|于|[:：])|^(?:特此|本纪要|以上)|these minutes/i;

export function dueOf(text: string, calendar: Calendar): Pick<Action, 'due' | 'dueAsWritten'> {
  const due = dueIn(text, calendar);
  return { due: due?.day ?? '', dueAsWritten: due ? text.slice(due.start, due.end) : '' };
}

/** A field or a cell that holds only a due date is kept as written, even where it is none that can be read. */
export function dueField(text: string, calendar: Calendar): Pick<Action, 'due' | 'dueAsWritten'> {
  return { due: dueOf(text, calendar).due, dueAsWritten: isBlank(text) ? '' : text };
}

export function namesParties(text: string, { people }: Context): boolean {
  return HAN.test(text) ? isChineseParties(text, people) : isParties(text);
}

export function actionOf(task: string, source: string, { calendar }: Context): Action {
  const action = trimmed(task.replace(/^(?:负责|应当?|必?须|需要?|务必|要(?!求)|将(?=[于在]))/, ''));
  return {
    action: action.replace(/^[a-z]/, (letter) => letter.toUpperCase()),
    owner: '',
    ...dueOf(task, calendar),
    place: placeIn(task),
    source,
  };
}

/** The owner and the date in a text that has nothing else. */
function tagOf(text: string, context: Context): Partial<Action> | undefined {
  const due = dueIn(text, context.calendar);
  const rest = due
    ? `${text.slice(0, due.start).replace(/\b(?:by|due|before)\W*$/i, '')}${text.slice(due.end).replace(/^之?前(?:完成)?/, '')}`
    : text;
  const owner = trimmed(rest);
  if (owner && !namesParties(owner, context)) return undefined;
  return { ...(owner && { owner }), ...(due && dueOf(text, context.calendar)) };
}

function inSentence(sentence: string, context: Context, speaker?: string): Action[] {
  if (DECISION.test(sentence) || CLOSING_WORDS.test(sentence) || /[?？]$/.test(sentence)) return [];
  const setting = { ...context, speaker, hasDeadline: dueIn(sentence, context.calendar)?.isDeadline ?? false };
  const duties: Duty[] = (HAN.test(sentence) ? chineseDuties : englishDuties)(sentence, setting);
  return duties.map(({ owner, from, task }, at) => {
    const end = duties[at + 1]?.from;
    const words = sentence.slice(task, end).replace(/,? (?:and|while|then|but) $/, '');
    const own = actionOf(words, sentence, context);
    const lead = sentence.slice(0, duties[0]?.from);
    const early = at === 0 && dueIn(lead, context.calendar)?.isDeadline ? dueOf(lead, context.calendar) : {};
    const place = own.place || placeIn(sentence.slice(from, task).replace(owner, '')) || placeIn(lead);
    return { ...own, ...(!own.dueAsWritten && early), owner: owner.replace(/^the /i, ''), place };
  });
}

/** What a text asks for, where something else has shown that it asks for something. */
function asTask(text: string, context: Context): Action[] {
  const found = inSentences(text, { ...context, isListed: true });
  if (found.length > 0 || !/\p{L}/u.test(text)) return found;
  return [actionOf(text, text.trim(), context)];
}

function inSentences(text: string, context: Context): Action[] {
  const actions: Action[] = [];
  let speaker: string | undefined;
  let place = '';
  for (const sentence of sentencesOf(text)) {
    const found = inSentence(sentence, context, speaker);
    actions.push(...found.map((action) => ({ ...action, place: action.place || place })));
    if (found.length === 0) place = placeIn(sentence) || place;
    speaker = found.at(-1)?.owner || subjectOf(sentence, { ...context, hasDeadline: false }) || speaker;
  }
  return actions;
}

function withField(action: Action, [label, text]: [Label, string], context: Context): Action {
  const value = trimmed(sentencesOf(text)[0] ?? text);
  if (label === 'due') return { ...action, ...dueField(value, context.calendar) };
  if (isBlank(value)) return action;
  if (label === 'place') return { ...action, place: value };
  const tag = tagOf(value, context);
  return label === 'status' ? action : { ...action, ...(tag ?? { owner: value.split(/[，,]/)[0] }) };
}

export function actionsInProse(paragraph: string, context: Context): Action[] {
  const text = withoutNumber(paragraph);
  const { body, fields } = fieldsIn(text);
  if (fields.some(([label, value]) => label === 'status' && isClosedStatus(value))) return [];
  const sentences = sentencesOf(text);
  const closedAt = sentences.findLastIndex(saysClosed);
  if (closedAt >= 0) {
    const after = sentences.slice(closedAt + 1).join('\n');
    return closedAt === 0 && /^[☑✓✔[]/.test(text) ? [] : actionsInProse(after, { ...context, isListed: false });
  }

  if (fields.length === 0) {
    const tail = TAIL.exec(text);
    const tag = tail && tagOf(tail[1] ?? tail[2] ?? '', context);
    const isListed = context.isListed || /^\s*(?:[-•*] )?(?:☐|\[ \])/.test(paragraph);
    const isTagged = tail && tag && (isListed || (tag.owner && tag.dueAsWritten));
    if (isTagged)
      return asTask(text.slice(0, tail.index), context).map((action) => ({
        ...action,
        ...tag,
        owner: action.owner || (tag.owner ?? ''),
        source: text,
      }));
    return isListed && !isBlank(trimmed(text)) && !DECISION.test(text) && !CLOSING_WORDS.test(text)
      ? asTask(text, context)
      : inSentences(text, context);
  }

  let actions = inSentences(body, context);
  let isLabelled = false;
  for (const field of fields) {
    const [label, value] = field;
    if (label === 'action' && isBlank(trimmed(value))) continue;
    if (label === 'action' && !tagOf(trimmed(value), context)) {
      const place = placeIn(body);
      const stated = actionsInProse(value, { ...context, isListed: true }).map((one) => ({
        ...one,
        place: one.place || place,
      }));
      // What comes before "Action:" is the discussion, which may say the same in other words.
      actions = [
        ...actions.filter(({ owner }) => isLabelled || (owner && !stated.some((one) => one.owner === owner))),
        ...stated,
      ];
      isLabelled = true;
      continue;
    }
    if (actions.length === 0 && label !== 'place' && label !== 'status') actions = asTask(trimmed(body), context);
    const last = actions.pop();
    if (last) actions.push({ ...withField(last, field, context), source: text });
  }
  return actions;
}
