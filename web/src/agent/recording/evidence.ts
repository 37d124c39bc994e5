// What the page knows of one run, as the journal keeps it. docs/history.md describes it.
import { z } from 'zod';
import { Outcome } from '../../bridge/journal.ts';
import { Problem } from '../../bridge/problem.ts';
import { Breach, Json, Result, Tally, Warning } from '../../bridge/run.ts';
import { Tool, ToolFile } from '../../bridge/tool.ts';
import { Trace } from '../../bridge/trace.ts';
import type { Boundary, Source, Topic } from '../../language/reading.ts';
import { KeptNames, word } from '../kept-names.ts';

/** The host takes 250,000. */
export const MOST_EVIDENCE_BYTES = 200_000;

/** The longest text and list that each try at making it fit leaves. */
const CUTS = [
  [20_000, 200],
  [4000, 40],
  [500, 12],
  [100, 4],
] as const;

export const KeptStep = z.object({
  tool: z
    .object(Tool.shape)
    .pick({ name: true, hash: true, origin: true, title: true, effect: true, parameters: true }),
  /** The whole of a tool that was written for this run, which is kept nowhere else. */
  written: ToolFile.optional(),
  arguments: z.record(z.string(), z.object({ value: Json, source: word<Source>() })),
  marks: z.record(z.string(), z.string()).optional(),
});
export type KeptStep = z.infer<typeof KeptStep>;

export const Evidence = z.object({
  format: z.literal(1),
  /** A turn that is retried or edited after its end has further runs. They count from 1. */
  run: z.int(),
  started: z.iso.datetime(),
  text: z.string(),
  readAs: z.string().optional(),
  /** The name of the build that it updates. */
  updates: z.string().optional(),
  /** Its values came from a form, and so may differ from its words. */
  isEdited: z.boolean().optional(),
  document: z.object({ token: z.string(), title: z.string() }).optional(),
  outcome: Outcome,
  /** Tells one answer, preview or failure from the next, so that a page that is reloaded notes none twice. */
  mark: z.string(),
  steps: z.array(KeptStep),
  /** The names, as they were then, of what the arguments hold by id. */
  names: KeptNames.optional(),
  asked: z.array(word<Topic>()),
  /** The nearest tools, where none clearly fitted. */
  offered: z.array(z.string()).optional(),
  skills: z.array(z.object({ name: z.string(), title: z.string() })).optional(),
  trace: Trace.optional(),
  versions: z.object({ search: z.string(), environment: z.string().optional(), revitYear: z.int().optional() }),
  preview: z
    .object({
      ticket: z.string().nullable(),
      tallies: z.array(Tally),
      warnings: z.array(Warning),
      checks: z.array(Breach),
    })
    .optional(),
  /** With their first rows. */
  results: z.array(Result).optional(),
  /** Each step's, by which a later run's "them" is known to mean it. */
  resultIds: z.array(z.string().nullable()).optional(),
  explanation: z.string().optional(),
  boundary: word<Boundary>().optional(),
  problem: Problem.optional(),
  /** Each place where it came to rest. */
  course: z.array(z.object({ time: z.iso.datetime(), outcome: Outcome })),
  /** In ms, by stage. */
  stages: z.record(z.string(), z.number()),
  /** What `lintel batch` should make of the request, if its words alone decided that. */
  replay: z.object({ say: z.string(), expect: z.record(z.string(), Json) }).optional(),
  isShortened: z.boolean().optional(),
});
export type Evidence = z.infer<typeof Evidence>;

/** It cuts no character in two. */
export function clip(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

const fits = (json: string): boolean => new TextEncoder().encode(json).length <= MOST_EVIDENCE_BYTES;

/** Too much is cut evenly, so that each kind of evidence keeps its start. */
export function bounded(evidence: Evidence): Evidence {
  if (fits(JSON.stringify(evidence))) return evidence;
  // A cut expectation would be a wrong one.
  const marked = { ...evidence, replay: undefined, isShortened: true };
  for (const [text, list] of CUTS) {
    const json = JSON.stringify(marked, (key, value: unknown) => {
      if (typeof value === 'string') return key === 'mark' ? value : clip(value, text);
      return Array.isArray(value) ? value.slice(0, list) : value;
    });
    if (fits(json)) return JSON.parse(json);
  }
  return bounded({ ...marked, steps: [], results: undefined });
}
