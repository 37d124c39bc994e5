// The pipeline up to the ranking: rewrite, then keywords and meaning side by side.
import { highest } from '../search/bm25.ts';
import type { Meanings } from '../search/fuse.ts';
import type { Catalog } from './catalog.ts';
import type { Entry } from './entries.ts';
import type { Glossary } from './glossary.ts';
import { type Rewritten, rewrite } from './rewrite.ts';
import { type Signals, signalsFor } from './signals.ts';

/** How many records each way of finding brings. */
const CANDIDATES = 30;
/** A cosine this far below the best says nothing for a record. */
const NEARNESS_RANGE = 0.4;

/** The similarity of the nearest records and of those in `also`, or nothing if the model cannot say just now. */
export type AskModel = (text: string, limit: number, also: string[]) => Promise<Meanings | undefined>;

export interface Sources {
  catalog: Catalog;
  glossary: Glossary;
  askModel: AskModel;
  uses(name: string): number;
}

export interface Candidates {
  rewritten: Rewritten;
  candidates: { entry: Entry; signals: Signals }[];
  /** The share of the vectors that took part, from 0 to 1. */
  trust: number;
}

export async function candidatesFor(question: string, sources: Sources): Promise<Candidates> {
  const { catalog, glossary, askModel, uses } = sources;
  const rewritten = rewrite(question, glossary, catalog.keywords);
  const { concepts, english, names } = rewritten;
  const asking = english ? askModel(english, CANDIDATES, []) : undefined;

  const scores = catalog.keywords.scores(concepts);
  const entryAt = (at: number): Entry => catalog.entries[at] as Entry;
  // The constants would fill the list by their numbers alone.
  const byKeywords = [...highest(scores, CANDIDATES), ...highest(scores, CANDIDATES, (at) => !entryAt(at).list)];
  const matches = catalog.identifiers.in(question);
  const named = [...names.keys()].flatMap((label) => catalog.labelled(label));
  const places = new Set([...byKeywords, ...matches.keys(), ...named]);

  const nearest = await asking;
  const others =
    nearest &&
    (await askModel(
      english,
      0,
      [...places].map((at) => entryAt(at).record.name),
    ));
  const cosines = new Map(others && [...nearest.similarities, ...others.similarities]);
  for (const name of cosines.keys()) places.add(catalog.placeOf(name) as number);
  const bestCosine = Math.max(...cosines.values());
  const bestScore = scores[byKeywords[0] ?? 0] || 1;

  const signalsOf = signalsFor({
    catalog,
    rewritten,
    matches,
    uses,
    keywordScore: (at) => (scores[at] ?? 0) / bestScore,
    nearness: (name) =>
      cosines.has(name) ? Math.max(0, 1 - (bestCosine - (cosines.get(name) ?? 0)) / NEARNESS_RANGE) : 0,
  });
  const candidates = [...places].map((at) => ({ entry: entryAt(at), signals: signalsOf(at) }));
  return { rewritten, candidates, trust: others?.trust ?? 0 };
}
