// The documents and the clause that a question names: "in England", "Part K", "GB 50016 5.5.17".

import { REGIONS } from '../../words/code-glossary/scopes.ts';
import { fromChinese, HAN_NUMBER } from '../clauses/numbers.ts';
import { escaped } from '../escaped.ts';
import type { Source } from './quote.ts';

export interface Named {
  /** Those that it names, or else all. */
  sources: Source[];
  /** Finds the number of a code that it names, if that is none of the documents. */
  absent?: RegExp;
  clause?: { number: string; kind?: 'table' | 'figure' };
  /** The question without those names. */
  rest: string;
}

const CLAUSE_WORD = '\\b(?:clause|section|para(?:graph)?|article|item)\\.?|§';
const NUMBER = '[A-Z]?\\d+(?:\\.\\d+)*[A-Z]?(?:-\\d+)?';
const WHOLE = '(?![.\\d]*\\d)';
const NO_UNIT = `${WHOLE}(?! ?(?:[mc]?m[23]?|met(?:re|er)s?|inch(?:es)?|f[eo]*t|h|hours?)\\b| ?(?:[%米个倍度]|小时|平[方米])|[层级平])`;
/** Otherwise 第 counts floors, flights and meetings. */
const OF_A_CODE = '(?=\\d+\\.\\d|[A-Z]\\.?\\d|\\d+ ?[条章节])';
const HAN_ARTICLE = new RegExp(`第(${HAN_NUMBER})条`);
const A_DATE = '\\d\\d?\\.\\d\\d?\\.\\d{4}|(?:19|20)\\d\\d\\.\\d';
const CLAUSE = new RegExp(
  [
    `(?:(?<table>\\btable|表)|(?<figure>\\b(?:diagram|figure)|图)|${CLAUSE_WORD}|第 ?${OF_A_CODE}) ?(?<called>${NUMBER})${NO_UNIT}条?`,
    `(?<![\\w.])(?!${A_DATE})(?<dotted>\\d+(?:\\.\\d+){2,}[A-Z]?${WHOLE}|\\d{3,4}\\.\\d+${NO_UNIT})条?`,
    `^\\W*(?:what(?: does| is|'s)(?: in)? |show(?: me)? |open )?\\W*(?<alone>${NUMBER})(?: says?| requires?|条)?[\\s?？.]*$`,
  ].join('|'),
  'i',
);

const VOLUME = ',? vol(?:ume)?\\.? ?';
const A_CODE =
  /\b(?:(?:GB|JGJ|CJJ|BS|EN|ISO|NFPA)(?:\/T)? ?(?<number>\d{2,5})|(?:[Pp]art|[Aa]pproved [Dd]ocument) (?<letter>[A-HJ-T])\b(?:,? [Vv]ol(?:ume)?\.? ?(?<volume>\d))?)/;
const A_DOCUMENT =
  /\b(?:codes?|standards?|regulations?|spec(?:ification)?s?|reports?|strategy|brief|document|guid(?:e|ance))\b|\d|(?:规范|标准|规程|条例|纪要|报告|任务书)$/i;

/** A title such as "Stairs" or "Minutes" is also what a question is about, so it names its document only as a source. */
function byTitle(title: string): string {
  const name = `(?<![a-z])${escaped(title)}(?![a-z]|(?<=\\d)\\d)`;
  const isLong = (title.match(/\p{sc=Han}{1,3}|[a-z\d]+/giu) ?? []).length > 1;
  if (isLong && A_DOCUMENT.test(title)) return name;
  return `(?<=["“《]|(?:\\baccording to(?: the)? ))${name}|${name}(?= says?\\b)`;
}

function absentIn(text: string): RegExp | undefined {
  const { number, letter, volume } = A_CODE.exec(text)?.groups ?? {};
  if (letter) return new RegExp(`\\b(?:Part|Document) ${letter}\\b${volume ? VOLUME + volume : ''}`, 'i');
  return number ? new RegExp(`(?<![\\d.])${number}(?!\\d| ?m)`) : undefined;
}

/** How people call a document: by its title, its number with or without the year, or its letter. */
function namesOf({ metadata: { code, title }, file }: Source): RegExp[] {
  const letter = /\b(?:document|part) ([A-Z])\b/i.exec(`${code} ${title}`)?.[1];
  const volume = /\bvol(?:ume)?\.? ?(\d)/i.exec(`${code} ${title}`)?.[1] ?? '\\d';
  const number = /\d{4,}(?=-\d{4})|\d{5,}/.exec(code)?.[0];
  const undated = code.replace(/(?<=\d)[-:](?:19|20)\d\d$/, '');
  const numbered = `(?<![a-z])${escaped(undated).replaceAll(' ', ' ?')}(?:[-:]\\d{4})?(?![a-z\\d])`;
  return [
    ...(undated.length > 4 ? [numbered] : []),
    ...(title ? [byTitle(title.normalize('NFKC'))] : []),
    escaped(file),
    ...(letter
      ? [`\\b(?:part|(?:approved )?doc(?:ument)?|AD) ?-?${letter}\\b(?:${VOLUME}${volume}|(?!${VOLUME}\\d))`]
      : []),
    ...(number ? [`(?:[a-z/]{2,5} ?)?(?<!\\d)${number}(?:-\\d{4})?(?!\\d| ?m)`] : []),
  ].map((name) => new RegExp(name, 'gi'));
}

export function namedIn(question: string, all: Source[]): Named {
  const text = question.normalize('NFKC').replace(HAN_ARTICLE, (_, number: string) => `第${fromChinese(number)}条`);
  const issuer = ({ metadata: { title, code, authority }, file }: Source): string =>
    `${title} ${code} ${authority} ${file}`;
  const says = (name: RegExp): boolean => text.search(name) >= 0;
  const byName = all.filter((source) => namesOf(source).some(says));
  const regions = REGIONS.filter(({ asked }) => asked.some(says));
  // A document of no known region, such as a project's own, holds anywhere.
  const byRegion = all.filter((source) => {
    const own = REGIONS.filter(({ issued }) => issued.test(issuer(source)));
    return regions.length === 0 || own.length === 0 || own.some((region) => regions.includes(region));
  });
  const names = [...byName.flatMap(namesOf), ...regions.flatMap(({ asked }) => asked)];
  const rest = names.reduce((left, name) => left.replace(name, ' '), text);
  const { table, figure, called, dotted, alone } = CLAUSE.exec(rest)?.groups ?? {};
  const number = (called ?? dotted ?? alone)?.toUpperCase();
  return {
    sources: byName.length > 0 ? byName : byRegion,
    absent: byName.length > 0 ? undefined : absentIn(text),
    clause: number ? { number, kind: table ? 'table' : figure ? 'figure' : undefined } : undefined,
    rest: number ? rest.replace(CLAUSE, ' ') : rest,
  };
}
