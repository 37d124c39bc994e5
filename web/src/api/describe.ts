// A record with what is needed to call it.
import type { Overload } from '../../../index-build/record.ts';
import type { Described, Needed, Row } from './api-search.ts';
import type { Catalog } from './catalog.ts';
import type { Entry } from './entries.ts';

const MOST_NEEDS = 12;
const MOST_SOURCES = 4;

/** As code would say it. The namespace `Creation` has a `Document` and an `Application` of its own. */
function link({ record: { name, kind }, label, short }: Entry): Pick<Row, 'name' | 'label'> {
  if (kind === 'constructor') return { name, label: `new ${short}` };
  return { name, label: /\.Creation\.(Document|Application)\b/.test(name) ? `Creation.${label}` : label };
}

export function rowOf(entry: Entry): Row {
  const { kind, overloads } = entry.record;
  const current = overloads.find(({ obsolete }) => !obsolete);
  const { signature, summary } = current ?? (overloads[0] as Overload);
  return { ...link(entry), kind, signature, summary, overloads: overloads.length, isObsolete: !current };
}

/** An enum's values; else its constructor, its own factories, and the commonest members that give one. */
function sourcesOf(catalog: Catalog, type: Entry): Entry[] {
  const { name, kind } = type.record;
  const entries = (places: number[]): Entry[] => places.map((at) => catalog.entries[at] as Entry);
  const members = entries(catalog.membersOf(name));
  if (kind === 'enum') return members.length > 2 * MOST_SOURCES ? [] : members;
  const isFactory = ({ record }: Entry): boolean =>
    record.kind === 'constructor' ||
    record.overloads.some(({ isStatic, gives }) => isStatic && gives?.[0] === record.owner);
  const worth = (entry: Entry): number =>
    2 * Number(entry.isCommon) +
    1.2 * Number(isFactory(entry)) +
    Number(entry.short.endsWith(type.short) || type.short.endsWith(entry.short)) +
    Math.log1p(catalog.mentionsOf(entry.record.owner ?? '')) / 10;
  return [
    ...new Set([...members.filter(({ record }) => record.kind === 'constructor'), ...entries(catalog.giversOf(name))]),
  ]
    .filter(
      (entry) =>
        (entry.record.owner !== name || isFactory(entry)) &&
        entry.record.kind !== 'operator' &&
        !entry.isPlumbing &&
        !rowOf(entry).isObsolete,
    )
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_SOURCES);
}

export function describe(catalog: Catalog, name: string): Omit<Described, 'examples'> | undefined {
  const entry = catalog.entry(name);
  if (!entry) return undefined;
  const { record } = entry;
  const { label } = link(entry);
  const { owner, kind, overloads, bases = [] } = record;
  const needsInstance = /method|property|event/.test(kind) && overloads.some(({ isStatic }) => !isStatic);
  const types = new Set([
    ...(needsInstance ? [owner] : []),
    ...overloads.flatMap(({ takes = [] }) => takes),
    ...overloads.flatMap(({ gives = [] }) => gives),
    ...bases,
  ]);
  const needs = [...types]
    .flatMap((type) => catalog.entry(type) ?? [])
    .slice(0, MOST_NEEDS)
    .map(
      (type): Needed => ({
        ...rowOf(type),
        sources: sourcesOf(catalog, type)
          .filter((one) => one !== entry)
          .map(link),
      }),
    );
  return { record, label, needs, members: catalog.membersOf(name).map((at) => link(catalog.entries[at] as Entry)) };
}

/** The last resort. Those with the text in their name come first. */
export function holding(catalog: Catalog, text: string): Entry[] {
  const sought = text.toLowerCase().replace(/\s+/g, ' ');
  const holds = (value: unknown): boolean =>
    typeof value === 'string'
      ? value.toLowerCase().includes(sought)
      : typeof value === 'object' && value !== null && Object.values(value).some(holds);
  const [named, others] = [[], []] as [Entry[], Entry[]];
  for (const entry of catalog.entries) {
    if (holds(entry.record.name)) named.push(entry);
    else if (holds(entry.record.overloads)) others.push(entry);
  }
  return [...named, ...others];
}
