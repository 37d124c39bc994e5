// One API's records, with all that is worked out from them once.
import type { ApiRecord } from '../../../index-build/record.ts';
import { Bm25, type Postings, postingsOf } from '../search/bm25.ts';
import type { SearchRecord } from '../search/search.ts';
import { COMMON } from '../words/api-glossary/common.ts';
import { API_JOBS } from '../words/api-glossary/jobs/index.ts';
import { addTo } from './add-to.ts';
import { type Entry, entriesOf, FIELDS, fieldsOf, type Lore, sentenceOf } from './entries.ts';
import { Identifiers } from './identifiers.ts';

/** Hundreds of classes extend `Element`, and making one of them is no usual way to get an element. */
const MOST_HEIRS = 10;

export class Catalog {
  readonly entries: Entry[];
  readonly postings: Postings;
  readonly keywords: Bm25;
  readonly identifiers: Identifiers;
  readonly #places = new Map<string, number>();
  readonly #labelled = new Map<string, number[]>();
  readonly #members = new Map<string, number[]>();
  readonly #givers = new Map<string, number[]>();
  readonly #heirs = new Map<string, number[]>();
  readonly #mentions = new Map<string, number>();

  constructor(records: ApiRecord[], stored?: Postings, lore: Lore = { common: COMMON, jobs: API_JOBS }) {
    this.entries = entriesOf(records, lore);
    this.postings = stored ?? postingsOf(this.entries.map(fieldsOf), FIELDS);
    this.keywords = new Bm25(this.postings);
    this.identifiers = new Identifiers(this.entries);
    this.entries.forEach(({ record: { name, owner, bases = [], overloads }, label }, at) => {
      this.#places.set(name, at);
      addTo(this.#labelled, label, at);
      if (owner) addTo(this.#members, owner, at);
      const given = new Set(overloads.flatMap(({ gives = [] }) => gives));
      for (const type of given) addTo(this.#givers, type, at);
      for (const type of bases) addTo(this.#heirs, type, at);
      for (const type of new Set([...bases, ...given, ...overloads.flatMap(({ takes = [] }) => takes)]))
        if (type !== owner) this.#mentions.set(type, (this.#mentions.get(type) ?? 0) + 1);
    });
  }

  placeOf(name: string | undefined): number | undefined {
    return this.#places.get(name ?? '');
  }

  entry(name: string | undefined): Entry | undefined {
    return this.entries[this.placeOf(name) ?? -1];
  }

  /** By `Type` or `Type.Member`. Two namespaces may have one name. */
  labelled(label: string): number[] {
    return this.#labelled.get(label) ?? [];
  }

  membersOf(type: string): number[] {
    return this.#members.get(type) ?? [];
  }

  /** The members whose result is of this type, or of one that extends it: a `Line` will do for a `Curve`. */
  giversOf(type: string): number[] {
    const heirs = (this.#heirs.get(type) ?? []).map((at) => this.entries[at]?.record.name ?? '');
    return [
      ...new Set([type, ...(heirs.length > MOST_HEIRS ? [] : heirs)].flatMap((name) => this.#givers.get(name) ?? [])),
    ];
  }

  /** How many other types and members take, give or extend a type. */
  mentionsOf(type: string): number {
    return this.#mentions.get(type) ?? 0;
  }

  /** The records that gain from vectors, most useful first. Those of all the others found nothing more. */
  toEmbed(): SearchRecord[] {
    const worth = ({ record, isCommon, jobs }: Entry): number =>
      2 * Number(isCommon) + Number(jobs.length > 0) + Math.log1p(this.mentionsOf(record.owner ?? record.name)) / 10;
    return this.entries
      .filter(({ record, isPlumbing, isCommon, jobs }) => isCommon || jobs.length > 0 || !(record.owner || isPlumbing))
      .map((entry) => ({ entry, worth: worth(entry) }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ entry }) => ({ id: entry.record.name, texts: [sentenceOf(entry), ...entry.jobs] }));
  }
}
