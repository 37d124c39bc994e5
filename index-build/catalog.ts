// Joins the API's declarations to its documentation. The declarations decide what exists.
import { type Audit, auditCatalog, type Placed } from './audit.ts';
import { decodeXml } from './decode.ts';
import { plainId } from './doc-id.ts';
import { type Entry, mergeEntries, readEntry } from './entry.ts';
import { readMetadata } from './metadata.ts';
import { Obsoletes } from './obsolete.ts';
import { readXml } from './read-xml.ts';
import type { ApiRecord, Overload } from './record.ts';

export type { Audit, GapKind } from './audit.ts';

/** Throws only if the metadata cannot be read. What is wrong with a file of `docs` is in `audit.problems`. */
export function buildCatalog(metadata: Uint8Array, docs: Uint8Array[]): { records: ApiRecord[]; audit: Audit } {
  const declarations = readMetadata(metadata);
  const { entries, texts, problems } = readDocs(docs, new Set(declarations.flatMap(({ ids }) => ids)));
  const records = new Map<string, ApiRecord>();
  const placed: Placed[] = [];
  const retired: (Placed & { message: string })[] = [];

  for (const { name, kind, owner, bases, ids, obsolete, ...declared } of declarations) {
    const record = records.get(name) ?? { name, kind, ...(owner && { owner }), ...(bases && { bases }), overloads: [] };
    records.set(name, record);
    const { overview, ...documented } = ids.map((id) => entries.get(id)).find(Boolean) ?? {};
    const overload: Overload = { ...declared, ...documented };
    record.overloads.push(overload);
    if (overview && !record.overview?.includes(overview)) {
      record.overview = record.overview ? `${record.overview}\n\n${overview}` : overview;
    }
    placed.push({ ids, record, overload });
    if (obsolete !== undefined) retired.push({ ids, record, overload, message: obsolete });
  }

  const obsoletes = new Obsoletes(records);
  for (const { record, overload, message } of retired) overload.obsolete = obsoletes.describe(message, record);
  return { records: [...records.values()], audit: auditCatalog(placed, texts, problems) };
}

function readDocs(docs: Uint8Array[], declared: Set<string>) {
  const entries = new Map<string, Entry>();
  const problems: string[] = [];
  const texts = docs.map((bytes, index) => {
    const { text, fault } = decodeXml(bytes);
    const read = readXml(text, (written, member) => {
      const id = plainId(written);
      if (!declared.has(id)) return;
      const before = entries.get(id);
      entries.set(id, before ? mergeEntries(before, readEntry(member)) : readEntry(member));
    });
    const faults = fault ? [fault, ...read.faults] : read.faults;
    if (faults.length > 0) {
      const file = read.assembly ? `${read.assembly}.xml` : `Documentation file ${index + 1}`;
      const count = read.entries === 1 ? '1 entry' : `${read.entries} entries`;
      problems.push(`${file} is malformed: ${faults.join('; ')}. ${count} could be read.`);
    }
    return text;
  });
  return { entries, texts, problems };
}
