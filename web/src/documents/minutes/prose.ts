// The actions that a run of sentences gives out.
import type { Action } from './action.ts';
import { chineseDuties, isChineseParties } from './chinese.ts';
import { type Calendar, dueIn } from './dates.ts';
import type { Duty, Setting } from './duty.ts';
import { englishDuties, isKnown, isParties, subjectOf } from './english.ts';
import { isBlank } from './labels.ts';
import { placeIn } from './places.ts';
import { sentencesOf, trimmed } from './sentences.ts';

export interface Context extends Pick<Setting, 'people' | 'isCommonWord' | 'isListed' | 'voice'> {
  calendar: Calendar;
  /** Whose name heads the list that is being read. */
  party?: string;
}

const HAN = /\p{Script=Han}/u;
const DECISION = /^(?:decision|decided|resolved|noted?|info|决定|决议|结论)\s?[:：]/i;
const CLOSING_WORDS =
  /\b(?:next meeting (?:will|is|to be)|meeting (?:closed|adjourned|ended))|^(?:date of )?next meeting|^下次[^，]{0,6}(?:定于|时间|将|于|[:：])|^(?:[^，：]{0,4}签[字章][：:]|特此|本纪要|以上)|these minutes/i;
const ASKS_A_FAVOUR = /\b(?:c(?:an|ould) you|needs? to)\b/i;
const GIVES_DUE =
  /\b(?:due|deadline|target|needed|required|wanted|extended|new date|this is to|by)\b|期限|时限|[延改][期迟]?[至到为]|^[^，]{0,12}[前内]完成/i;

export function dueOf(text: string, calendar: Calendar): Pick<Action, 'due' | 'dueAsWritten'> {
  const due = dueIn(text, calendar);
  return { due: due?.day ?? '', dueAsWritten: due ? text.slice(due.start, due.end) : '' };
}

/** A field or a cell that holds only a due date is kept as written, even where it is none that can be read. */
export function dueField(text: string, calendar: Calendar): Pick<Action, 'due' | 'dueAsWritten'> {
  // Alone in a field, 10.24 is no item's number. Only a date above 12 shows which is the month.
  const dated = text.replace(/^(\d\d?)\.(1[3-9]|[23]\d)$/, '$1月$2日');
  return { due: dueOf(dated, calendar).due, dueAsWritten: isBlank(text) ? '' : text };
}

export function namesParties(text: string, { people }: Context): boolean {
  return HAN.test(text) ? isChineseParties(text, people) : isParties(text);
}

export function isAttendee(text: string, context: Context): boolean {
  return namesParties(text, context) && (HAN.test(text) || isKnown(text, context));
}

export function actionOf(task: string, source: string, { calendar }: Pick<Context, 'calendar'>): Action {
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
export function tagOf(text: string, context: Context): Partial<Action> | undefined {
  const due = dueIn(text, context.calendar);
  const rest = due
    ? `${text.slice(0, due.start).replace(/\b(?:by|due|before)\W*$/i, '')}${text.slice(due.end).replace(/^之?前(?:完成)?/, '')}`
    : text;
  const owner = trimmed(rest);
  if (owner && !namesParties(owner, context)) return undefined;
  return { ...(owner && { owner }), ...(due && dueOf(text, context.calendar)) };
}

export function isNoTask(text: string): boolean {
  return DECISION.test(text) || CLOSING_WORDS.test(text) || (/[?？]$/.test(text) && !ASKS_A_FAVOUR.test(text));
}

function inSentence(sentence: string, context: Context, speaker?: string): Action[] {
  if (isNoTask(sentence)) return [];
  const setting = { ...context, speaker, hasDeadline: dueIn(sentence, context.calendar)?.isDeadline ?? false };
  const duties: Duty[] = (HAN.test(sentence) ? chineseDuties : englishDuties)(sentence, setting);
  return duties.map(({ owner, from, task }, at) => {
    const end = duties[at + 1]?.from;
    const words = sentence.slice(task, end).replace(/,? (?:and|while|then|but) $/, '');
    const own = actionOf(words, sentence, context);
    const lead = sentence.slice(0, duties[0]?.from);
    const early = at === 0 && dueIn(lead, context.calendar)?.isDeadline ? dueOf(lead, context.calendar) : {};
    const place =
      placeIn(sentence.slice(Math.max(from, task), end)) ||
      own.place ||
      placeIn(sentence.slice(from, task).replace(owner, '')) ||
      placeIn(lead);
    return { ...own, ...(!own.dueAsWritten && early), owner: owner.replace(/^the /i, ''), place };
  });
}

/** "Reseal by Friday" and "This needs chasing" say nothing without the sentence before. */
function withMatter(action: Action, told: string): Action {
  const isBare = /^(?:This|That|It) |^[a-z-]+(?: (?:it|this|them)\b|$| (?:by|before|within) )/i.test(action.action);
  return told && isBare
    ? { ...action, action: `${told} ${action.action}`, source: `${told} ${action.source}` }
    : action;
}

export function inSentences(text: string, context: Context): Action[] {
  const actions: Action[] = [];
  let speaker: string | undefined;
  let place = '';
  let told = '';
  for (const sentence of sentencesOf(text)) {
    // "It is needed by Friday" dates the action before it, and is no other.
    const goesOn =
      actions.length > 0 && /^(?:it|this|these|they|still|now|needed|required)\b(?!.* to )/i.test(sentence);
    const found = inSentence(sentence, context, speaker).filter(
      ({ owner, dueAsWritten }) => owner || !goesOn || !dueAsWritten,
    );
    actions.push(...found.map((action) => ({ ...withMatter(action, told), place: action.place || place })));
    told = found.length === 0 ? sentence : '';
    const last = actions.at(-1);
    if (found.length === 0) place = placeIn(sentence) || place;
    // "Still open, now due on Friday" speaks of the action before it.
    if (
      found.length === 0 &&
      last &&
      GIVES_DUE.test(sentence) &&
      sentence.length < 60 &&
      dueIn(sentence, context.calendar)?.isDeadline
    )
      Object.assign(last, dueOf(sentence, context.calendar), { source: `${last.source} ${sentence}` });
    speaker = found.at(-1)?.owner || subjectOf(sentence, { ...context, hasDeadline: false }) || speaker;
  }
  return actions;
}
