// An office's term is read as the phrase that it stands for, but keeps its own spelling as a new value or name.
import { keyOf, pluralOf, tokenize } from '../../words/tokens.ts';
import type { OfficeTerm } from '../reading.ts';
import type { Span } from '../tag.ts';
import { addLabelled } from './labels.ts';
import type { Names } from './names.ts';
import { segment } from './segment.ts';
import { Spans } from './spans.ts';

const LONGEST_TERM = 40;
const byKey = new WeakMap<OfficeTerm[], Map<string, string>>();

function keyed(terms: OfficeTerm[]): Map<string, string> {
  const keys =
    byKey.get(terms) ??
    new Map([
      ...terms.map(({ term, means }) => [pluralOf(keyOf(term)), means] as const),
      ...terms.map(({ term, means }) => [keyOf(term), means] as const),
    ]);
  byKey.set(terms, keys);
  return keys;
}

function spansOf(means: string, names: Names, term: Span): Span[] {
  const spans = new Spans(means, names, []);
  addLabelled(spans);
  return segment(spans, () => true).map((span) => ({
    ...span,
    start: term.start,
    end: term.end,
    // The term's own number is unknown, so it promises no count of elements.
    meanings: span.meanings.map((meaning) =>
      meaning.kind === 'category' ? { ...meaning, isSingular: false } : meaning,
    ),
  }));
}

/** Adds the terms as spans, and gives the function that puts their phrases in their place after segmenting. */
export function addOfficeTerms(spans: Spans, names: Names, terms: OfficeTerm[]): (chosen: Span[]) => Span[] {
  const found = new Map<string, string>();
  // As typed, since a term may look like a slip for another word.
  const tokens = terms.length > 0 ? tokenize(spans.folded).filter(({ kind }) => kind !== 'mark') : [];
  for (const [at, { start }] of tokens.entries()) {
    let key = '';
    for (const { text, end } of tokens.slice(at, at + LONGEST_TERM)) {
      key = key ? `${key} ${text}` : text;
      const means = keyed(terms).get(key);
      // Any known meaning keeps it from being joined to an unknown word beside it.
      if (means && spans.add(start, end, { kind: 'cue', cues: ['place'] })) found.set(`${start}-${end}`, means);
    }
  }
  return (chosen) =>
    chosen.flatMap((span) => {
      const means = found.get(`${span.start}-${span.end}`);
      return means ? spansOf(means, names, span) : [span];
    });
}
