// From a question to the clauses and rows that answer it, or to none.
import type { Passages } from '../clauses/passages.ts';
import { DocumentIndex } from './document-index.ts';
import { type Named, namedIn } from './naming.ts';
import { readQuestion } from './question.ts';
import type { Filters, Found, Source } from './quote.ts';
import { quoteOf } from './quoting.ts';
import { type Ranked, rank } from './ranking.ts';
import { usesIn } from './uses.ts';
import { WEIGHTS } from './weights.ts';

/** Only so much of a question is read. */
export const MOST_CHARACTERS = 400;
const MOST_QUOTES = 5;
/** A passage that scores less than this share of the best is not shown. */
const LEAST_SHARE = 0.6;

function passes({ id, metadata }: Source, { document, ...fields }: Filters): boolean {
  const asked = Object.entries(fields) as [keyof typeof fields, string | undefined][];
  return (!document || document === id) && asked.every(([field, value]) => !value || metadata[field] === value);
}

/** The clause of that number, and else those under it. A table comes after the clause whose number it shares. */
function numbered(
  { number, kind }: NonNullable<Named['clause']>,
  indexes: DocumentIndex[],
  ranked: Ranked[],
): Ranked[] {
  const all = indexes.flatMap((index) =>
    index.owners.flatMap((owner) => {
      const passage = owner.isTable ? undefined : index.parsed.passages[owner.at];
      const own = (passage ?? index.parsed.tables[owner.at])?.number.toUpperCase() ?? '';
      if (own !== number && !own.startsWith(`${number}.`) && !own.startsWith(`${number}-`)) return [];
      const scores = Array.from({ length: owner.end - owner.first }, () => 1e-6);
      const hit = ranked.find((one) => one.owner === owner) ?? {
        index,
        owner,
        score: 1e-6,
        scores,
        cover: 0,
        hasFigure: true,
      };
      const isOfKind = (passage?.kind ?? 'table') === (kind ?? 'clause');
      return { hit, order: (isOfKind ? 0 : 2) + (own === number ? 0 : 1) };
    }),
  );
  return all.sort((a, b) => a.order - b.order || b.hit.score - a.hit.score).map(({ hit }) => hit);
}

export class Finder {
  readonly #indexes = new Map<string, DocumentIndex>();

  add(id: string, parsed: Passages): void {
    this.#indexes.set(id, new DocumentIndex(parsed));
  }

  remove(id: string): void {
    this.#indexes.delete(id);
  }

  /** Only `inForce` are searched, whatever else has been added. */
  find(text: string, inForce: Source[], filters: Filters = {}): Found {
    const named = namedIn(text.slice(0, MOST_CHARACTERS), inForce);
    const question = readQuestion(named.rest);
    const sources = new Map<DocumentIndex, Source>();
    for (const source of named.sources) {
      const index = this.#indexes.get(source.id);
      if (index && passes(source, filters)) sources.set(index, source);
    }
    const indexes = [...sources.keys()];
    const quote = (hits: Ranked[]): Found['quotes'] =>
      hits.slice(0, MOST_QUOTES).map((hit) => quoteOf(hit, sources.get(hit.index) as Source, question));

    const ranked = rank(
      question,
      [...sources].map(([index, { metadata }]) => ({ index, uses: usesIn(metadata.title) })),
    );
    const near = ranked.filter(({ score }) => score >= LEAST_SHARE * (ranked[0]?.score ?? 0));
    const isAnswered = near.slice(0, 3).some(({ cover, hasFigure }) => hasFigure && cover >= WEIGHTS.leastCover);
    const found = quote(named.clause ? numbered(named.clause, indexes, ranked) : isAnswered ? near : []);
    // One code does not answer for another, unless it speaks of it. A document with no number may be the one meant.
    const quotes = found.filter(
      ({ text, metadata }) => !named.absent || !metadata.code || (!named.clause && named.absent.test(text)),
    );
    return { quotes, nearest: quotes.length > 0 ? [] : quote(near) };
  }
}
