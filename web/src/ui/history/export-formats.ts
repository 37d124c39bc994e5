// Entries as files: everything, a spreadsheet's table, or cases for `lintel batch`.
import Papa from 'papaparse';
import { approvalOf, type Entry, stagesOf, valuesOf, versionsOf } from './entry.ts';

/** A spreadsheet would run a cell that starts so. Excel in Chinese and Japanese takes the full-width signs too. */
const FORMULA = /^\s*[-=+@＝＋－＠]|^[\t\r]/;

export interface ExportFormat {
  fileName: string;
  type: string;
  start: string;
  /** With its line break, or `undefined` for an entry that has no place in the file. */
  lineOf(entry: Entry): string | undefined;
}

function wholeOf(entry: Entry): object {
  const { evidence: _, stored, steps, ...run } = entry;
  const values = steps.flatMap((step, at) => valuesOf(entry, step).map((value) => ({ step: at, ...value })));
  const approved = approvalOf(entry);
  const approval = approved ? { ...approved.approval, time: approved.time } : { how: 'none' };
  return { format: 1, ...run, values, approval, versions: versionsOf(entry), evidence: stored ?? null };
}

const listed = (items: string[] = []): string => items.join('; ');

const COLUMNS: Record<string, (entry: Entry) => string | number | undefined | null> = {
  'Time (UTC)': ({ time }) => time,
  Model: ({ document }) => document,
  Request: ({ request }) => request,
  Outcome: ({ outcome }) => outcome,
  Repaired: ({ isRepaired }) => (isRepaired ? 'yes' : 'no'),
  Values: (entry) => {
    const values = entry.steps.flatMap((step) => valuesOf(entry, step));
    return listed(
      values.map(({ label, text, source }) => [label, text, source && `[${source}]`].filter(Boolean).join(' ')),
    );
  },
  Changes: ({ tallies }) => listed(tallies.map(({ kind, categoryName, count }) => `${kind} ${categoryName}: ${count}`)),
  Warnings: ({ evidence }) => listed([...new Set(evidence?.preview?.warnings.map(({ message }) => message))]),
  Checks: ({ evidence }) => listed(evidence?.preview?.checks.map(({ verdict, title }) => `${verdict}: ${title}`)),
  Error: ({ error }) => error,
  Approval: (entry) => approvalOf(entry)?.approval?.how ?? 'none',
  'Approved by': (entry) => approvalOf(entry)?.approval?.by,
  Tools: (entry) => listed(versionsOf(entry).tools),
  LLM: (entry) => listed(versionsOf(entry).models),
  'Failed attempts': ({ evidence }) =>
    evidence?.trace?.attempts.filter(({ verdict }) => verdict === 'failed').length ?? 0,
  'Working time (ms)': (entry) => stagesOf(entry).reduce((sum, [, ms]) => sum + ms, 0),
  Id: ({ id }) => id,
  Person: ({ person }) => person,
  Door: ({ door }) => door,
  Client: ({ client }) => client,
  Reason: ({ why }) => why,
  'Confirmed in Revit': (entry) => (approvalOf(entry)?.approval?.isConfirmed ? 'yes' : 'no'),
};

export function csvRow(cells: unknown[]): string {
  return `${Papa.unparse([cells], { escapeFormulae: FORMULA })}\r\n`;
}

/** A model's title is its file's name, and must not lead to another folder. */
function ifcOf(title: string): string {
  return `${title.replace(/\.(rvt|ifc)$/i, '').replace(/[\\/:*?"<>|]/g, '_')}.ifc`;
}

/** Entries come newest first, so a request that was repeated is expected to end as it last did. */
function cases(): ExportFormat['lineOf'] {
  const seen = new Set<string>();
  return ({ id, document, evidence }) => {
    if (!evidence?.replay || !document) return undefined;
    const { say, expect } = evidence.replay;
    const key = JSON.stringify([document, say]);
    if (seen.has(key)) return undefined;
    seen.add(key);
    const lang = /\p{Script=Han}/u.test(say) ? 'zh' : 'en';
    const llm = evidence.trace && versionsOf({ evidence, steps: [] }).models.join(', ');
    return `${JSON.stringify({ id, kind: 'request', model: ifcOf(document), lang, say, expect, llm })}\n`;
  };
}

export const EXPORTS = {
  csv: (): ExportFormat => ({
    fileName: 'lintel-history.csv',
    type: 'text/csv',
    // With the mark by which Excel knows UTF-8.
    start: `\ufeff${csvRow(Object.keys(COLUMNS))}`,
    lineOf: (entry) => csvRow(Object.values(COLUMNS).map((cellOf) => cellOf(entry))),
  }),
  evidence: (): ExportFormat => ({
    fileName: 'lintel-history.jsonl',
    type: 'application/jsonl',
    start: '',
    lineOf: (entry) => `${JSON.stringify(wholeOf(entry))}\n`,
  }),
  cases: (): ExportFormat => ({
    fileName: 'lintel-cases.jsonl',
    type: 'application/jsonl',
    start: '',
    lineOf: cases(),
  }),
};
export type ExportKind = keyof typeof EXPORTS;
