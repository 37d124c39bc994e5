// The documents and the clause that a question names: "in England", "Part K", "GB 50016 5.5.17".
import { REGIONS } from '../../words/code-glossary/scopes.ts';
import type { Source } from './quote.ts';

export interface Named {
  /** Those that it names, or else all. */
  sources: Source[];
  namesDocument: boolean;
  clause?: { number: string; kind?: 'table' | 'figure' };
  /** The question without those names. */
  rest: string;
}

const CLAUSE_WORD = '\\b(?:clause|section|para(?:graph)?|article|item)\\.?|§|第';
const NUMBER = '[A-Z]?\\d+(?:\\.\\d+)*[A-Z]?(?:-\\d+)?';
const NO_UNIT = '(?![.\\d]*\\d| ?(?:[mc]?m|met|inch|f[eo]*t|h)(?![a-z]{3})| ?[%米层级个倍度小平])';
const CLAUSE = new RegExp(
  [
    `(?:(?<table>\\btable|表)|(?<figure>\\b(?:diagram|figure)|图)|${CLAUSE_WORD}) ?(?<called>${NUMBER})${NO_UNIT}条?`,
    `(?<![\\w.])(?<dotted>\\d+(?:\\.\\d+){2,}[A-Z]?|\\d{3,4}\\.\\d+)${NO_UNIT}条?`,
    `^\\W*(?:what(?: does| is|'s)(?: in)? |show(?: me)? |open )?\\W*(?<alone>${NUMBER})(?: says?| requires?|条)?[\\s?？.]*$`,
  ].join('|'),
  'i',
);

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** How people call a document: by its title, its number with or without the year, or its letter. */
function namesOf({ metadata: { code, title }, file }: Source): RegExp[] {
  const letter = /\b(?:document|part) ([A-Z])\b/i.exec(`${code} ${title}`)?.[1];
  const number = /\d{4,}(?=-\d{4})|\d{5,}/.exec(code)?.[0];
  const whole = [code, title, file].filter(({ length }) => length > 5).map(escaped);
  return [
    ...whole,
    ...(letter ? [`\\b(?:part|(?:approved )?doc(?:ument)?|AD) ?-?${letter}\\b(?:,? vol(?:ume)?\\.? ?\\d)?`] : []),
    ...(number ? [`(?:[a-z/]{2,5} ?)?(?<!\\d)${number}(?:-\\d{4})?(?!\\d| ?m)`] : []),
  ].map((name) => new RegExp(name, 'gi'));
}

export function namedIn(question: string, all: Source[]): Named {
  const text = question.normalize('NFKC');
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
    namesDocument: names.length > 0,
    clause: number ? { number, kind: table ? 'table' : figure ? 'figure' : undefined } : undefined,
    rest: number ? rest.replace(CLAUSE, ' ') : rest,
  };
}
