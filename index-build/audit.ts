// How much of what the source holds is in the catalog, and what is missing from either.
import { plainId } from './doc-id.ts';
import type { ApiRecord, Overload } from './record.ts';
import { rawEntries, scoreEntry } from './score.ts';

export type GapKind =
  /** A record with an overload that the XML has no entry for. */
  | 'no-entry'
  /** A record with an entry that has no summary. */
  | 'no-summary'
  /** An entry in the API's namespaces with no public declaration: internal, or of another release. */
  | 'no-declaration'
  /** A record that lacks words or sections of its entry. */
  | 'text-lost'
  /** A record whose id comes twice with different words, of which it has one version. */
  | 'repeat-differs'
  /** A record whose example is only the path of a file that Revit does not ship. */
  | 'example-elsewhere';

export interface Audit {
  records: number;
  overloads: number;
  /** Entries in the XML; of those, the ones outside the API's namespaces, and the ones whose id came before. */
  entries: number;
  nativeEntries: number;
  repeatedEntries: number;
  /** Records with an entry. Each scores from 0 to 1, as its worst overload does. */
  scored: number;
  /** Null if none was scored. */
  meanScore: number | null;
  /** `names` holds the first 100, and for `text-lost` the worst. A kind with no gap is left out. */
  gaps: { kind: GapKind; count: number; names: string[] }[];
  /** A sentence for each malformed file. */
  problems: string[];
}

/** Where a declaration went, and the ids that its entry may have. */
export interface Placed {
  ids: string[];
  record: ApiRecord;
  overload: Overload;
}

const MOST_NAMES = 100;

export function auditCatalog(placed: Placed[], files: string[], problems: string[]): Audit {
  const { byId, ...totals } = gather(files);
  const gaps = new Map<GapKind, Set<string>>();
  const note = (kind: GapKind, name: string) => gaps.set(kind, (gaps.get(kind) ?? new Set<string>()).add(name));
  const scores = new Map<string, number>();
  const undeclared = new Set(byId.keys());

  for (const { ids, record, overload } of placed) {
    for (const id of ids) undeclared.delete(id);
    const versions = ids.map((id) => byId.get(id)).find(Boolean);
    if (!versions) {
      note('no-entry', record.name);
      continue;
    }
    const each = versions.map((raw) => scoreEntry(raw, overload, record.overview));
    const best = each.reduce((one, other) => Math.max(one, other));
    scores.set(record.name, Math.min(best, scores.get(record.name) ?? 1));
    if (each.some((score) => score < best)) note('repeat-differs', record.name);
    if (!overload.summary) note('no-summary', record.name);
    if (versions.some((raw) => /<code\s[^>]*source=[^>]*\/>/.test(raw))) note('example-elsewhere', record.name);
  }
  for (const id of undeclared) note('no-declaration', id);
  const imperfect = [...scores].filter(([, score]) => score < 1).sort(([, one], [, other]) => one - other);
  for (const [name] of imperfect) note('text-lost', name);

  return {
    records: new Set(placed.map(({ record }) => record)).size,
    overloads: placed.length,
    ...totals,
    scored: scores.size,
    meanScore: scores.size === 0 ? null : [...scores.values()].reduce((sum, score) => sum + score) / scores.size,
    gaps: [...gaps].map(([kind, names]) => ({ kind, count: names.size, names: [...names].slice(0, MOST_NAMES) })),
    problems,
  };
}

function gather(files: string[]) {
  const found = { byId: new Map<string, string[]>(), entries: 0, nativeEntries: 0, repeatedEntries: 0 };
  for (const file of files) {
    for (const [written, raw] of rawEntries(file)) {
      found.entries++;
      const id = plainId(written);
      const versions = found.byId.get(id);
      if (!id.startsWith('Autodesk.', 2)) found.nativeEntries++;
      else if (!versions) found.byId.set(id, [raw]);
      else {
        versions.push(raw);
        found.repeatedEntries++;
      }
    }
  }
  return found;
}
