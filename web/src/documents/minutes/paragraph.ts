// The actions of one paragraph or list item, with what its labels and tags say of them.
import type { Action } from './action.ts';
import { isChineseCommand, isChineseReport } from './chinese.ts';
import { dueIn } from './dates.ts';
import { isCommand, isKnown } from './english.ts';
import { fieldsIn, isBlank, isClosedStatus, type Label, saysClosed } from './labels.ts';
import { placeIn } from './places.ts';
import { actionOf, type Context, dueField, inSentences, isNoTask, tagOf } from './prose.ts';
import { sentencesOf, trimmed, withoutNumber } from './sentences.ts';

const LONGEST_TAG = 70;
/** "Fix the leak (JB, Friday)", "Fix the leak – JB – Friday", and "Fix the leak. JB" from a column in the margin. */
const TAGS = [
  /[([（【]([^()[\]（）【】]+)[)\]）】][.。]?$/,
  /(?:\s(?:[-–—→|]|[-=]>)\s|——)(.+)$/,
  /(?:\s[-–—→|]\s|——)([^-–—→|]+)$/,
  /(?<=[.。])\s*([^.。]+)$/,
  /\s([A-Z]{2,4}(?:\/[A-Z]{2,4})*)$/,
];
const INITIALS = /^[A-Z]{2,3}(?:\/[A-Z]{2,3})*$/;
const ACTION_ON =
  /\b(?:Action|ACTION|TODO|AI) (?:(?:on |for )?([@\p{Lu}][\p{L} /]{1,25})(?<!Items?|Points?|By|Required|Owner)|\(([^()]{1,25})\)): /gu;
/** "Hoarding lights fixed" reports, though it is listed among the actions. */
const REPORTS = /^(?!.*\b(?:to|be|needs?|get)\b).* (?!requir|need)[a-z]+ed\.?$/i;
const MENTION = / ?(?<![\w.])@([A-Za-z](?:[\w.-]*\w)?|\p{Script=Han}{2,4})/gu;
const UNTICKED = /^\s*(?:[-•*] )?(?:☐|\[ \])/;
const TICKED = /^(?:[☑✓✔]|\[x\])/i;
const IS_HEADER = /^[^:：]{1,20}[:：]/;

/** What a text asks for, where something else has shown that it asks for something. */
function asTask(text: string, context: Context): Action[] {
  const found = inSentences(text, { ...context, isListed: true });
  const [first] = found;
  if (found.length > 1 || first?.owner || !/\p{L}/u.test(text)) return found;
  const whole = actionOf(text, text.trim(), context);
  return [first?.dueAsWritten ? { ...whole, due: first.due, dueAsWritten: first.dueAsWritten } : whole];
}

function isOrder(text: string): boolean {
  return text.split(/[.,;，。；] ?/).some((clause) => isCommand(clause) || isChineseCommand(clause));
}

/** "Fix the leak @jo by Friday", as a chat or a wiki has it. */
function mentioned(text: string, context: Context): Action[] | undefined {
  const names = [...text.matchAll(MENTION)].map(([, name]) => name);
  if (names.length === 0 || inSentences(text, context).some(({ owner }) => owner)) return undefined;
  const task = text.replace(MENTION, '');
  if (!context.isListed && !isOrder(task) && inSentences(task, context).length === 0) return undefined;
  return [{ ...actionOf(task, text, context), owner: names.join(', ') }];
}

function tagged(text: string, context: Context): Action[] | undefined {
  const from = Math.max(0, text.length - LONGEST_TAG);
  for (const [kind, pattern] of TAGS.entries()) {
    const match = pattern.exec(text.slice(from));
    const tag = match && tagOf(match[1] ?? '', context);
    if (!match || !tag?.owner) continue;
    const task = text.slice(0, from + match.index).trim();
    const isParty =
      /\p{Script=Han}/u.test(tag.owner) ||
      isKnown(tag.owner, context) ||
      (INITIALS.test(tag.owner) && task.endsWith('.')) ||
      // A name and a coming date are a tag, whoever was present.
      (kind < TAGS.length - 2 && (tag.due ?? '') > (context.calendar.meeting ?? '9'));
    const isInMargin = kind >= TAGS.length - 2;
    if (isInMargin && !isParty) continue;
    // A name in brackets may only say who spoke, so the words must ask for something too.
    const asks = (): boolean =>
      inSentences(task, context).length > 0 || isOrder(task) || dueIn(task, context.calendar)?.isDeadline === true;
    const isTask = context.isListed || (isParty && /[.。]$/.test(task)) || (isParty && tag.dueAsWritten) || asks();
    if (!isTask) continue;
    return asTask(task, context).map((action) => ({
      ...action,
      ...tag,
      owner: action.owner || (tag.owner ?? ''),
      source: text,
    }));
  }
  return undefined;
}

function withField(action: Action, [label, text]: [Label, string], context: Context): Action {
  const value = trimmed(sentencesOf(text)[0] ?? text);
  if (label === 'due') return { ...action, ...dueField(value, context.calendar) };
  if (isBlank(value) || label === 'status') return action;
  if (label === 'place') return { ...action, place: value };
  return { ...action, ...(tagOf(value, context) ?? { owner: value.split(/[，,]/)[0] }) };
}

function labelled(text: string, body: string, fields: [Label, string][], context: Context): Action[] {
  let actions = inSentences(body, context);
  let isStated = false;
  for (const field of fields) {
    const [label, value] = field;
    if (label === 'action' && isBlank(trimmed(value))) continue;
    if (label === 'action' && !tagOf(trimmed(value), context)) {
      const listed = { ...context, isListed: true };
      const stated = (tagged(value, listed) ?? asTask(value, listed)).map((one) => ({
        ...one,
        place: one.place || placeIn(body),
      }));
      // What comes before "Action:" is the discussion, which may say the same in other words.
      const others = actions.filter(({ owner }) => isStated || (owner && !stated.some((one) => one.owner === owner)));
      [actions, isStated] = [[...others, ...stated], true];
      continue;
    }
    // "Project: Mill Lane. Owner: The council" heads the minutes.
    const isHeader =
      fields.every(([one]) => one !== 'due' && one !== 'action') && IS_HEADER.test(body) && !context.isListed;
    if (actions.length === 0 && label !== 'place' && label !== 'status' && !isHeader)
      actions = asTask(trimmed(body), context);
    const last = actions.pop();
    if (last) actions.push({ ...withField(last, field, context), source: text });
  }
  return actions;
}

export function actionsInParagraph(paragraph: string, around: Context): Action[] {
  const text = withoutNumber(paragraph);
  const context = { ...around, isListed: around.isListed || UNTICKED.test(paragraph) };
  const { body, fields } = fieldsIn(text.replace(ACTION_ON, 'Action: $1$2: '));
  if (TICKED.test(text) || fields.some(([label, value]) => label === 'status' && isClosedStatus(value))) return [];
  const sentences = sentencesOf(text);
  const closedAt = sentences.findLastIndex(saysClosed);
  if (closedAt >= 0)
    return actionsInParagraph(sentences.slice(closedAt + 1).join('\n'), { ...context, isListed: false });

  // In American minutes, the Owner is a party.
  const isToOwner = !body && fields[0]?.[0] === 'owner' && isCommand(fields[0][1]);
  if (fields.length > 0 && !isToOwner) return labelled(text, body, fields, context);
  // Under a party's name, an order is theirs and a report is not.
  const isTheirs =
    around.party !== undefined &&
    (isCommand(text) || isChineseCommand(text) || /——/.test(text)) &&
    !isChineseReport(text);
  const isItem =
    (context.isListed || isTheirs) &&
    (text !== paragraph.trim() || isCommand(text) || isChineseCommand(text)) &&
    !isBlank(trimmed(text)) &&
    !isNoTask(text) &&
    (isCommand(text) || !REPORTS.test(text));
  const actions =
    mentioned(text, context) ?? tagged(text, context) ?? (isItem ? asTask(text, context) : inSentences(text, context));
  return isTheirs ? actions.map((action) => ({ ...action, owner: action.owner || around.party || '' })) : actions;
}
