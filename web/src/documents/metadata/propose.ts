import type { Block, Contents } from '../blocks.ts';
import { isName } from '../clauses/clause-starts.ts';
import { ITEM, readNumber } from '../clauses/numbers.ts';
import { findCodeNumber } from './code-numbers.ts';
import { findDate, findEditionYear, findYear } from './dates.ts';
import type { Discipline, DocumentKind, Metadata } from './metadata.ts';

const OPENING_BLOCKS = 20;
const LONGEST_LINE = 200;
const KINDS: [DocumentKind, RegExp][] = [
  ['minutes', /\bminutes\b|\bmeeting\b|\bmom\b|纪要|会议记录|例会/i],
  ['report', /\b(?:report|assessment|survey|strategy)\b(?!.*\b(?:code|standard)s?\b)|报告/i],
  ['code', /\b(?:codes?|approved document)\b|规范|条例|规定$|办法/i],
  ['specification', /\b(?:specifications?|specs?)\b|规格书|设计说明|技术要求|任务书/i],
  ['standard', /\bstandards?\b|标准(?!层)|规程/i],
  ['code', /\b(?:regulations?|by-?laws?|ordinance)\b/i],
];
const SUBJECTS: [Discipline, RegExp][] = [
  ['fire', /\bfire\b|\bsprinkler|防火|消防/i],
  ['accessibility', /\baccessib|\baccess to and use\b|无障碍/i],
  ['structure', /\bstructur(?:e|es|al)\b|\bseismic\b|结构|抗震|荷载|地基/i],
  ['mechanical', /\b(?:hvac|mechanical|ventilation)\b|暖通|通风|空调/i],
  ['electrical', /\b(?:electrical|lighting|wiring)\b|电气|照明|配电/i],
  ['plumbing', /\b(?:plumbing|drainage|sanitation)\b|给水|排水/i],
  ['energy', /\benergy\b|\bfuel and power\b|节能/i],
  ['acoustics', /\b(?:acoustics?|sound)\b|隔声|声学/i],
  ['architecture', /\barchitectural\b|建筑专业/i],
];
/** What programs put in a file's properties, and what opens a document without naming it. */
const NO_TITLE =
  /^(?:untitled|document ?\d*$|microsoft word|无标题|(?:table of )?contents$|introduction$|foreword$|preface$|general$|目 ?[录次]|前 ?言|中华人民共和国.{0,6}标准$)|\.(?:docx?|pdf|indd|qxd|qxp|rtf)$/i;
const DIVISION = /^(?:(?:chapter|section|appendix) \w{1,3}\b|第.{1,5}[章节])/i;
const LAW = /^The .* (?:Regulations|Act) \d{4}$/;
const DATE_LABEL =
  /^(?:(?:meeting |issue )?date(?: of (?:meeting|issue)| (?:and|&) time)?|dated|held(?: on)?|issued|published|(?:会议|发布|召开)? ?(?:日 ?期|时 ?间))(?![a-z])[:： ]*(?=[\dA-Z])(?!of\b)|发布$/i;
const ISSUER =
  /^(?:(?:issued|published) by:?|(?:authority|publisher):|(?:批准|发布|主编)(?:部门|单位|机构)[:：]) ?(.{2,80})$/i;
const BODY =
  /^(?:中华人民共和国\p{sc=Han}{2,12}[部局]|H[.]?M[.]? Government|(?:U\.S\. )?(?:Ministry|Department) (?:of|for) [A-Z][A-Za-z,& ]{3,60})(?= ?(?:联合)?(?:发布)?$)/u;
const ATTENDANCE = /^(?:present|attendees|attendance|apologies)\b|^(?:参会|出席|与会|参加)(?:人|单位)/i;

/** A form's row gives a line for each label with its value. */
function linesOf(block: Block): string[] {
  if (block.kind !== 'table') return [block.text];
  if (block.headerRows > 0 && (block.rows[0]?.length ?? 0) > 2) return [];
  return block.rows
    .slice(0, 10)
    .flatMap((row) => row.slice(1).map((value, at) => `${row[at]?.replace(/[:：]$/, '')}: ${value}`));
}

/** The blocks before the first clause. What comes later speaks of other documents and other dates. */
function openingOf(blocks: Block[]): Block[] {
  const opening = blocks.slice(0, OPENING_BLOCKS);
  const end = opening.findIndex(
    (block) =>
      block.kind !== 'table' &&
      !findDate(block.text.slice(0, 30)) &&
      readNumber(block.text)?.form.match(/dotted|article/),
  );
  return end < 0 ? opening : opening.slice(0, end);
}

function findTitle(opening: Block[], own = ''): string {
  const names = (text: string) =>
    /\p{L}{2}/u.test(text) &&
    text.length <= LONGEST_LINE &&
    !NO_TITLE.test(text) &&
    !readNumber(text) &&
    !ITEM.test(text);
  const [first] = opening;
  if (first?.kind === 'heading' && first.level === 0) return first.text;
  if (names(own)) return own;
  const found: string[] = [];
  for (const block of opening.slice(0, 6)) {
    if (block.kind === 'table' || readNumber(block.text) || DIVISION.test(block.text)) break;
    const { text } = block;
    if (block.kind === 'paragraph' && (!isName(text) || DATE_LABEL.test(text))) break;
    const isOnlyCode = findCodeNumber([text]) && text.length < 20 && !/\p{sc=Han}/u.test(text);
    if (names(text) && !isOnlyCode && !BODY.test(text)) found.push(text);
  }
  // Guidance has the law that it is issued under above its own name.
  return (LAW.test(found[0] ?? '') && found[1]) || found[0] || '';
}

const squeeze = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const firstOf = (lines: string[], read: (line: string) => string | undefined) => lines.map(read).find(Boolean) ?? '';

/** The kind that the first telling line names. */
const kindIn = (lines: string[]) => lines.map((line) => KINDS.find(([, words]) => words.test(line))?.[0]).find(Boolean);

export function proposeMetadata(fileName: string, contents?: Contents): Metadata {
  const stem = (fileName.split(/[\\/]/).at(-1) ?? '').replace(/\.[a-z]{2,8}$/i, '');
  const name = stem.replaceAll('_', ' ');
  const { about, blocks } = contents ?? { about: {}, blocks: [] };
  const opening = openingOf(blocks);
  const lines = opening.flatMap(linesOf).filter((line) => line.length <= LONGEST_LINE);
  const furniture = (about.furniture ?? []).slice(0, 20).filter((line) => line.length <= LONGEST_LINE);
  const title = findTitle(opening, about.title?.trim());
  const cover = lines.slice(0, 8).filter(isName);

  const isDrawing = /\.(?:dxf|dwg)$/i.test(fileName);
  const hasAttendance = lines.some((line) => ATTENDANCE.test(line));
  const named = isDrawing ? 'drawing' : (kindIn([title, name]) ?? (hasAttendance ? 'minutes' : undefined));
  const isPaper = named === 'drawing' || named === 'minutes' || named === 'report';
  const number = isPaper ? undefined : findCodeNumber([title, ...cover, ...furniture, name]);
  const byNumber = number && (number.code.startsWith('Approved') ? 'code' : 'standard');
  const kind = named ?? byNumber ?? kindIn(cover.slice(0, 3)) ?? 'other';

  const stated = firstOf(lines, (line) => (DATE_LABEL.test(line) && findDate(line)) || undefined);
  // The digits of a code's number, as in EN 1992-1-1, are no date.
  const digits = number?.code.match(/\d{4,5}(?:-\d\d?(?!\d))*/)?.[0] ?? '';
  const undated = (line: string) => line.replace(digits, '');
  const short = cover.filter((line) => line.length < 40 && !/实施|施行|next|effect/i.test(line));
  const dated = firstOf([title, ...short, name].map(undated), findDate);
  const isIssued = kind === 'code' || kind === 'standard';
  const edition = isIssued
    ? firstOf([title, ...cover, ...furniture, name], findEditionYear) || number?.year || (number ? '' : findYear(title))
    : '';
  const year = isIssued ? findYear(undated(name)) : '';
  // A code's file may have been made years after its edition.
  const made = findDate(about.date ?? '');
  const exact = [stated, made.startsWith(edition || year) ? made : '', dated]
    .filter(Boolean)
    .find((date) => date.startsWith(edition));

  const runningTitle =
    number && furniture.filter((line) => line.startsWith(number.code)).sort((a, b) => a.length - b.length)[0];
  const subjects = [title, name, ...(isPaper ? [] : furniture)].map((line) =>
    SUBJECTS.filter(([, words]) => words.test(line)),
  );
  const [subject, other] = subjects.find((found) => found.length > 0) ?? [];
  return {
    title: title || (number && squeeze(name) === squeeze(number.code) ? number.code : runningTitle || name),
    code: number?.code ?? '',
    kind,
    discipline: subject && !other ? subject[0] : '',
    date: exact || edition || year,
    authority: firstOf(
      [...lines, ...furniture, about.author ?? ''],
      (line) => ISSUER.exec(line)?.[1] ?? BODY.exec(line)?.[0],
    ),
  };
}
