// What ranking knows of each record, apart from the question.
import type { ApiRecord } from '../../../index-build/record.ts';
import type { FieldRule } from '../search/bm25.ts';
import { partsOf, searchTerms } from '../words/search-terms.ts';

/** Every class has these, and every collection those. */
const PLUMBING =
  /^(Dispose|IsValidObject|GetObjectData|GetHashCode|Equals|ToString|GetEnumerator|(Forward|Reverse)Iterator|MoveNext|Current|IsDone)$/;
const COLLECTION = /(Iterator|Array|Map|Exception)$/;
/** The long lists of constants, which hold half of the API's names. */
const LISTS: Record<string, List> = {
  BuiltInParameter: 'parameter',
  ParameterTypeId: 'parameter',
  BuiltInCategory: 'category',
  PostableCommand: 'command',
  SymbolTypeId: 'unit',
  UnitTypeId: 'unit',
  SpecTypeId: 'spec',
  GroupTypeId: 'spec',
  BuiltInFailures: 'failure',
};
const SUMMARY_WORDS = 24;

export type List = 'parameter' | 'category' | 'command' | 'unit' | 'spec' | 'failure';

export interface Entry {
  record: ApiRecord;
  /** `Create`, `Geometry` for `get_Geometry`, and for a constructor its type's name. */
  short: string;
  /** `Wall`, or `SpecTypeId.Boolean`. A type has none unless it is nested. */
  ownerShort: string;
  /** `Wall.Create`, as the glossary names it. */
  label: string;
  list?: List;
  isPlumbing: boolean;
  /** Add-ins and scripts use it often. */
  isCommon: boolean;
  /** What it is used for, in users' words. */
  jobs: string[];
}

export const FIELDS: FieldRule[] = [
  { weight: 3, dilution: 0.5 },
  { weight: 2, dilution: 0.5 },
  { weight: 1, dilution: 0.7 },
  { weight: 0.25, dilution: 0.75 },
  { weight: 1.5, dilution: 0.4 },
];

/** What we know of the API beside its files, as `words/api-glossary` writes it. */
export interface Lore {
  common: string;
  jobs: string;
}

export function entriesOf(records: ApiRecord[], lore: Lore): Entry[] {
  const common = new Set(lore.common.split(/\s+/));
  const jobs = new Map<string, string[]>();
  for (const [, label = '', phrases = ''] of lore.jobs.matchAll(/^(\S+) = (.+)$/gm))
    jobs.set(label, [...(jobs.get(label) ?? []), ...phrases.split('|')]);
  const ownerOf = new Map(records.map(({ name, owner }) => [name, owner]));
  const shortOf = (type: string): string => {
    const outer = ownerOf.get(type);
    return `${outer ? `${shortOf(outer)}.` : ''}${type.slice(type.lastIndexOf('.') + 1)}`;
  };
  return records.map((record) => {
    const own = record.name.slice(record.name.lastIndexOf('.') + 1).replace(/^[gs]et_/, '');
    const ownerShort = record.owner ? shortOf(record.owner) : '';
    const short = own === '#ctor' ? ownerShort.slice(ownerShort.lastIndexOf('.') + 1) : own;
    const label = ownerShort ? `${ownerShort}.${own}` : own;
    return {
      record,
      short,
      ownerShort,
      label,
      isCommon: common.has(label),
      jobs: jobs.get(label) ?? [],
      list: LISTS[ownerShort.split('.', 1)[0] as string],
      isPlumbing: PLUMBING.test(own) || COLLECTION.test(ownerShort) || /Iterator$/.test(own),
    };
  });
}

/** The terms of the name, the declaring type, the summaries, the other documentation and the jobs, as `FIELDS` weighs them. */
export function fieldsOf({ record: { overloads, kind }, short, ownerShort, jobs }: Entry): string[][] {
  const summaries = new Set(overloads.map(({ summary = '' }) => summary));
  const details = new Set(
    overloads.flatMap(({ remarks = '', returns = '', parameters = [] }) => [
      remarks,
      returns,
      ...parameters.map(({ text }) => text),
    ]),
  );
  const summary = searchTerms([...summaries].join(' '));
  return [
    searchTerms(short),
    kind === 'constructor' ? [] : searchTerms(ownerShort),
    summaries.size > 1 ? [...new Set(summary)] : summary,
    searchTerms([...details].join(' ')),
    searchTerms(jobs.join(' ')),
  ];
}

/** What is embedded: the name in words, and the start of the summary. */
export function sentenceOf({ record: { overloads, kind }, short, ownerShort }: Entry): string {
  const summary = overloads.find((overload) => overload.summary && !overload.obsolete)?.summary ?? '';
  const opening = summary.split(/(?<=\.)\s/, 1)[0]?.split(/\s+/, SUMMARY_WORDS) ?? [];
  const name = partsOf(kind === 'constructor' ? `new ${short}` : `${ownerShort} ${short}`);
  return `${name.join(' ')}: ${opening.join(' ')}`;
}
