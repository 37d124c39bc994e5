// What is known of one record for one question, as numbers that `weights.ts` adds up.
import type { Concept } from '../search/bm25.ts';
import { searchTerms } from '../words/search-terms.ts';
import type { Catalog } from './catalog.ts';
import type { Entry, List } from './entries.ts';
import type { Match } from './identifiers.ts';
import type { Rewritten } from './rewrite.ts';

export interface Signals {
  /** BM25, as a share of the best. */
  keywords: number;
  /** The cosine of its nearest text, from 0 for one far from the best to 1. */
  meaning: number;
  /** How much of the question its name and one of its jobs answer. */
  answers: number;
  /** The whole question is its name. */
  exact: number;
  /** The question holds its name, or nearly, and its type's. */
  identifier: number;
  identifierOwner: number;
  /** The glossary has it for a phrase of the question. */
  named: number;
  /** Add-ins often use it, or its type. */
  common: number;
  commonOwner: number;
  /** How many examples call it. */
  used: number;
  obsolete: number;
  /** It is an event, a test or a maker, and the question asks "when", "whether" or to make. */
  kindWanted: number;
  /** It is in one of the long lists of constants, and the question names that list. */
  listed: number;
  listWanted: number;
}

export interface Evidence {
  catalog: Catalog;
  rewritten: Rewritten;
  matches: Map<number, Match>;
  keywordScore(at: number): number;
  nearness(name: string): number;
  uses(name: string): number;
}

const KINDS: [asked: RegExp, fits: (entry: Entry) => number][] = [
  [
    /\b(when|whenever|event|before|after|notified|notify|react|listen)\b/,
    ({ record }) => Number(record.kind === 'event'),
  ],
  [/^(is|are|does|can|has)\b|\b(whether|check|if|tell)\b/, ({ short }) => Number(/^(Is|Can|Has|Are)[A-Z]/.test(short))],
  // These verbs are in half of all questions, and say less.
  [/\b(create|make|add|new|place|draw|insert|build|put)\b/, ({ short }) => Number(/^(Create|New|Add)/.test(short)) / 4],
];

const LISTS: Record<List, RegExp> = {
  parameter: /\b(parameter|param|bip)\b/,
  category: /\b(category|ost)\b/,
  command: /\b(command|postable)\b/,
  unit: /\b(units?|symbol)\b/,
  spec: /\b(spec|data type|group)\b/,
  failure: /\b(failure|warning|error)\b/,
};

/** From 0 to 1: how well some terms say one concept. */
function says(terms: string[], concept: Concept): number {
  let best = 0;
  for (const wording of concept) {
    const { length } = wording.terms;
    const found = wording.terms.reduce((sum, term) => sum + Number(terms.includes(term)), 0) / length;
    best = Math.max(best, found * found * Math.min(1, wording.weight * Math.sqrt(length)));
  }
  return best;
}

/** Gives a function, so that what depends only on the question is worked out once. */
export function signalsFor(evidence: Evidence): (at: number) => Signals {
  const { catalog, rewritten, matches, keywordScore, nearness, uses } = evidence;
  const { concepts, english, names } = rewritten;
  const rarities = concepts.map(([first]) =>
    Math.max(1, ...(first?.terms ?? []).map((term) => catalog.keywords.rarity(term))),
  );
  const whole = rarities.reduce((sum, rarity) => sum + rarity, 0) || 1;
  const said = new Set(concepts.flat().flatMap(({ terms }) => terms));
  const kinds = KINDS.filter(([asked]) => asked.test(english));
  const lists = Object.entries(LISTS).flatMap(([list, asked]) => (asked.test(english) ? list : []));

  function answeredBy(text: string): number {
    const terms = searchTerms(text).filter((term) => said.has(term));
    return concepts.reduce((sum, concept, at) => sum + says(terms, concept) * (rarities[at] as number), 0) / whole;
  }

  return (at) => {
    const entry = catalog.entries[at] as Entry;
    const { record, label, list, isCommon, jobs } = entry;
    const { name, owner, overloads } = record;
    const match = matches.get(at);
    return {
      keywords: keywordScore(at),
      meaning: nearness(name),
      answers: Math.max(...(jobs.length > 0 ? jobs : ['']).map((job) => answeredBy(`${label} ${job}`))),
      exact: match?.exact ?? 0,
      identifier: match ? match.name ** 4 * Math.sqrt(match.share) : 0,
      identifierOwner: match ? match.owner * match.name : 0,
      named: Math.sqrt(names.get(label) ?? 0) * Number(owner !== undefined),
      common: Number(isCommon && owner !== undefined),
      commonOwner: Number(catalog.entry(owner ?? name)?.isCommon ?? false),
      used: Math.min(1, Math.log1p(uses(name)) / 2),
      obsolete: Number(overloads.every(({ obsolete }) => obsolete)),
      kindWanted: kinds.reduce((sum, [, fits]) => sum + fits(entry), 0),
      listed: Number(list !== undefined),
      listWanted: Number(list !== undefined && lists.includes(list)),
    };
  };
}
