// From a document's blocks to the actions that its meeting gave out.
import type { Block, Contents } from '../blocks.ts';
import type { Action } from './action.ts';
import { actionsInTable } from './action-table.ts';
import { calendarOf } from './calendar.ts';
import { isChineseCommand } from './chinese.ts';
import { isCommand } from './english.ts';
import { fieldsIn, type Section, sectionOf } from './labels.ts';
import { actionsInParagraph } from './paragraph.ts';
import { placeIn } from './places.ts';
import { type Context, isAttendee, namesParties } from './prose.ts';
import { trimmed, withoutNumber } from './sentences.ts';

const HAN = /\p{Script=Han}/u;
const LONGEST_HEADING = 40;
const OPENING_BLOCKS = 6;
const NAMES_IN_A_ROW = /^\p{Lu}\p{L}*, \p{Lu}\p{L}*, \p{Lu}|^(?:Attending|Present) /u;
/** A transcript's "【机电 郑工】", or a mail's "From: Jo Baker". */
const VOICE =
  /^[【[](?:\p{Script=Han}+ )?([^\]】\d]{2,20})[\]】]$|^(?:From|发件人)[:：] ?([^<@:：]{2,40}?)(?: ?<.*| (?:To|Sent|Date):.*)?$/u;
const TOPIC_ENDING = /(?:事项|情况|问题|要求|工程|工作|安排|意见|结果|进度)$/;
const BY_NAME = /\bwho\b|\bby (?:owner|person|name|company)/i;
const PEOPLE_COLUMN = /^(?:name|initials|attendees?|company|organi[sz]ation|姓名|单位)$/i;

export interface Minutes {
  /** Empty where the minutes do not show it for certain. */
  meeting: string;
  actions: Action[];
}

export function linesOf(block: Block): string[] {
  return block.kind === 'table' ? block.rows.map((row) => [...new Set(row)].join(': ')) : [block.text];
}

/** A plain text has no headings but its short lines. */
function headingOf(block: Block): string | undefined {
  if (block.kind === 'table') return undefined;
  const text = withoutNumber(block.text).replace(/\p{Extended_Pictographic}+$/u, '：');
  if (block.kind === 'heading') return text;
  const isShort = text.length <= (HAN.test(text) ? 14 : LONGEST_HEADING) && !/[.。;；,，]|[:：]./.test(text);
  const isSetOff =
    block.bold === block.text ||
    /[:：]$|^[^a-z\p{Script=Han}]+$/u.test(text) ||
    /^[一二三四五六七八九十]+、/.test(block.text);
  const isTopic =
    !/^\s*[•☐☑-]/.test(block.text) &&
    !isCommand(text.includes(' the ') ? text : '') &&
    !(isChineseCommand(text) && !TOPIC_ENDING.test(text)) &&
    text.split(' ').length <= 4 &&
    !/ to |\p{Script=Han}{7}/u.test(text);
  return isShort && (isSetOff || isTopic) ? trimmed(text) : undefined;
}

/** The section that each block stands in. A heading has none. */
function sectionsOf(blocks: Block[]): (Section | undefined)[] {
  let above: { level: number; section: Section }[] = [];
  return blocks.map((block) => {
    const heading = headingOf(block);
    if (heading === undefined) return above.findLast(({ section }) => section !== 'other')?.section ?? 'other';
    const level = block.kind === 'heading' ? block.level : Number.POSITIVE_INFINITY;
    // A title such as "Minutes and actions" does not make all that follows an action.
    const section = block === blocks[0] ? 'other' : sectionOf(heading);
    above = [...above.filter((one) => one.level < level && one.section !== 'people'), { level, section }];
    return undefined;
  });
}

function isRollCall(line: string): boolean {
  return sectionOf(/^([^:：]{1,20})[:：]/.exec(withoutNumber(line))?.[1] ?? '') === 'people';
}

function peopleIn(blocks: Block[], sections: (Section | undefined)[]): string[] {
  const lines = blocks.flatMap((block, at) => {
    const isList =
      sections[at] === 'people' || (block.kind === 'table' && block.rows[0]?.some((cell) => PEOPLE_COLUMN.test(cell)));
    return linesOf(block).filter(
      (line) =>
        (isList && !/[.。] \w+ \w+ \w+|。./.test(line)) ||
        isRollCall(line) ||
        (at < OPENING_BLOCKS && NAMES_IN_A_ROW.test(line)),
    );
  });
  const text = lines.join('\n');
  const initials = [...text.matchAll(/(\p{Lu})\p{Ll}+ (\p{Lu})\p{Ll}/gu)].map(([, first, last]) => `${first}${last}`);
  return [...new Set([...(text.match(/\p{Lu}[\p{L}'’&-]*|\p{Script=Han}+/gu) ?? []), ...initials])];
}

/** Minutes often close with a summary of the actions that they have already given. */
function withoutRepeats(actions: Action[]): Action[] {
  const wordsOf = ({ action }: Action): Set<string> =>
    new Set(action.toLowerCase().match(/[a-z]{4,}|\d+|\p{Script=Han}/gu));
  const kept: { action: Action; words: Set<string> }[] = [];
  for (const action of actions) {
    const words = wordsOf(action);
    const same = kept.find((other) => {
      const agrees = (['owner', 'due'] as const).every((key) => other.action[key] === action[key]);
      const [a, b] = [other.action.place, action.place];
      const shared = agrees ? [...words].filter((word) => other.words.has(word)).length : 0;
      return shared >= 2 && shared >= 0.85 * Math.min(words.size, other.words.size) && (a.includes(b) || b.includes(a));
    });
    if (!same) kept.push({ action, words });
  }
  return kept.map(({ action }) => action);
}

/** @param meeting The meeting's day, in place of what the minutes say. */
export function findActions({ blocks }: Contents, meeting?: string): Minutes {
  const lines = blocks.flatMap(linesOf);
  const calendar = calendarOf(lines, meeting);
  const sections = sectionsOf(blocks);
  const lowerCase = new Set(lines.flatMap((line) => line.match(/\b[a-z]+/g) ?? []));
  const known = {
    calendar,
    isListed: false,
    people: peopleIn(blocks, sections),
    isCommonWord: (word: string) => lowerCase.has(word.toLowerCase()),
  };

  /** "Owner: JB" on a line of its own belongs to the line above. */
  const goesOn = (block?: Block): boolean => {
    const { body, fields } =
      block?.kind === 'paragraph' ? fieldsIn(withoutNumber(block.text)) : { body: '', fields: [] };
    const [label, value = ''] = fields[0] ?? [];
    return (
      label !== undefined &&
      !trimmed(body) &&
      value !== '' &&
      (label !== 'action' ||
        namesParties(
          trimmed(value)
            .split(/[,，(]| by /)[0]
            ?.trim() ?? '',
          known,
        )) &&
      !(label === 'owner' && isCommand(value))
    );
  };

  /** The party whose name heads the list that is being read, and whether that is a list of actions. */
  let heading: { party?: string; place?: string; isListed: boolean; isByName?: boolean } = { isListed: false };

  let voice: string | undefined;

  const actions = blocks.flatMap((block, at): Action[] => {
    const [, spoke, wrote] = (block.kind !== 'table' && VOICE.exec(block.text)) || [];
    voice = (spoke ?? wrote)?.replace(/ ?[(（].*/, '') ?? voice;
    const section = sections[at];
    const title = headingOf(block);
    if (title !== undefined) {
      const name = /^(?:对|请)?(.+?)(?:的?(?:要求|任务|工作)| actions| to)?$/i.exec(title)?.[1] ?? title;
      const isParty = (heading.isByName ? namesParties : isAttendee)(name, known);
      if (isParty) voice = name.replace(/ ?[(（].*/, '');
      heading = isParty
        ? { ...heading, party: name }
        : {
            isListed: sectionOf(title) === 'actions' && at > 0,
            isByName: BY_NAME.test(title),
            place: placeIn(title) === title ? title : undefined,
          };
    }
    const isListed = section === 'actions' || (title === undefined && heading.isListed);
    const context: Context = { ...known, isListed, voice, party: title === undefined ? heading.party : undefined };
    if (section === 'settled' || block.kind === 'heading' || goesOn(block)) return [];
    if (TOPIC_ENDING.test(title ?? '')) return [];
    if (block.kind === 'paragraph' && isRollCall(block.text)) return [];
    if (block.kind === 'table') {
      const loose = (): Action[] =>
        block.rows
          .flatMap((row) => [...new Set(row)])
          .flatMap((cell) => actionsInParagraph(cell, { ...context, isListed: false }));
      return actionsInTable(block, context) ?? loose().map((action) => ({ ...action, page: block.page }));
    }
    const parts = [block];
    for (let next = blocks[at + 1]; next?.kind === 'paragraph' && goesOn(next); next = blocks[at + parts.length])
      parts.push(next);
    const text = parts.map((part, nth) => (nth > 0 ? withoutNumber(part.text) : part.text)).join(' ');
    return actionsInParagraph(text, context)
      .filter(({ owner, due }) => section !== 'decided' || owner || due)
      .map((action) => ({
        ...action,
        owner: action.owner || (isListed && context.party) || '',
        place: action.place || (heading.place ?? ''),
        page: block.page,
      }));
  });
  const named = actions.map((action) => ({ ...action, owner: action.owner.replaceAll('@', '') }));
  return { meeting: calendar.meeting ?? '', actions: withoutRepeats(named) };
}
