// From a question in a designer's English or Chinese to the API's own vocabulary.
import type { Bm25, Concept, Wording } from '../search/bm25.ts';
import { partsOf, searchTerms } from '../words/search-terms.ts';
import { type Glossary, type Sense, type Unit, unitsOf } from './glossary.ts';

/** What a glossary's word counts for, beside the user's own. Later senses count for less and less. */
export const REWRITING = { synonym: 0.7, translation: 1, decay: 0.85, name: 0.7, spread: 0.5, framing: 0 };

export interface Rewritten {
  concepts: Concept[];
  /** The question in English, for the sentence model. */
  english: string;
  /** The types and members that the glossary has for its phrases, with how much of the question each explains. */
  names: Map<string, number>;
}

interface Phrase {
  from: number;
  to: number;
  senses: Sense[];
}

function phrasesIn(units: Unit[], { senses, longest }: Glossary): Phrase[] {
  const phrases: Phrase[] = [];
  for (let from = 0; from < units.length; from++) {
    let key = '';
    for (let to = from + 1; to <= Math.min(units.length, from + longest); to++) {
      key += `${key && ' '}${units[to - 1]?.key}`;
      const found = senses.get(key);
      if (found) phrases.push({ from, to, senses: found });
    }
  }
  return phrases;
}

/** Cuts the question into the longest phrases. A unit that is in none is a phrase with no senses. */
function segmented(units: Unit[], phrases: Phrase[]): Phrase[] {
  const best: { score: number; cut: Phrase[] }[] = [];
  best[units.length] = { score: 0, cut: [] };
  for (let from = units.length - 1; from >= 0; from--) {
    const options = [...phrases.filter((phrase) => phrase.from === from), { from, to: from + 1, senses: [] }];
    for (const phrase of options) {
      const rest = best[phrase.to] as { score: number; cut: Phrase[] };
      const score = rest.score + (phrase.senses.length > 0 ? (phrase.to - from) ** 1.5 : 0);
      if (score > (best[from]?.score ?? -1)) best[from] = { score, cut: [phrase, ...rest.cut] };
    }
  }
  return best[0]?.cut ?? [];
}

function wordingsOf(senses: Sense[], weight: number): Wording[] {
  const plain = senses.filter(({ api, isName }) => api !== '' && !isName);
  return senses.flatMap((sense) => {
    const terms = [...new Set(searchTerms(partsOf(sense.api).join(' ')))];
    const share = sense.isName ? REWRITING.name : REWRITING.decay ** plain.indexOf(sense);
    return terms.length === 0 ? [] : { terms, weight: (weight * share) / terms.length ** REWRITING.spread };
  });
}

function translationOf(senses: Sense[]): string {
  const sense = senses.find(({ isName }) => !isName) ?? senses[0];
  return partsOf(sense?.api ?? '').join(' ');
}

export function rewrite(question: string, glossary: Glossary, index: Bm25): Rewritten {
  const units = unitsOf(question);
  const phrases = phrasesIn(units, glossary);
  const cut = segmented(units, phrases);
  const isFraming = ({ senses }: Phrase): boolean => senses.length > 0 && senses.every(({ api }) => api === '');
  // A Chinese word is about two characters.
  const lengthOf = ({ from, to }: Phrase): number =>
    units[from]?.isChinese ? Math.max(1, (to - from) / 2) : to - from;
  const meaningful = cut.filter((phrase) => !isFraming(phrase));
  const concepts: Concept[] = [];

  for (const phrase of meaningful) {
    // A phrase's parts keep their own senses: "wall opening" is about walls too.
    const inside = phrases.filter(({ from, to }) => from >= phrase.from && to <= phrase.to);
    const own = units.slice(phrase.from, phrase.to);
    const hasChinese = own.some(({ isChinese }) => isChinese);
    const parts = hasChinese && phrase.senses.some(({ isName }) => !isName) ? [phrase] : partsIn(phrase, inside, units);
    for (const part of parts) {
      const weight = hasChinese ? REWRITING.translation : REWRITING.synonym;
      const whole = part === phrase ? [] : wordingsOf(phrase.senses, weight / Math.sqrt(parts.length));
      const typed = hasChinese ? [] : searchTerms(units[part.from]?.text ?? '');
      const spelt = typed.length === 1 ? index.spellingsOf(typed[0] as string) : [{ terms: typed, weight: 1 }];
      concepts.push([...spelt, ...wordingsOf(part.senses, weight), ...whole]);
    }
  }

  const names = new Map<string, number>();
  for (const phrase of phrases) {
    const named = phrase.senses.filter(({ isName }) => isName);
    const isWhole = cut.includes(phrase) || !units[phrase.from]?.isChinese;
    const share = (lengthOf(phrase) * (isWhole ? 1 : 0.5)) / named.length ** 0.25;
    for (const { api } of named) names.set(api, Math.max(names.get(api) ?? 0, share));
  }

  const isChinese = units.some((unit) => unit.isChinese);
  const english = isChinese
    ? meaningful.map(({ from, to, senses }) =>
        units.slice(from, to).some((unit) => unit.isChinese)
          ? translationOf(senses)
          : partsOf(
              units
                .slice(from, to)
                .map(({ text }) => text)
                .join(' '),
            ).join(' '),
      )
    : partsOf(question.replace(/['’]/g, ''));
  return {
    concepts: concepts
      .map((concept) => concept.filter(({ terms }) => terms.length > 0))
      .filter(({ length }) => length > 0),
    english: english.filter(Boolean).join(' '),
    names,
  };
}

/** English words one by one, or the shorter Chinese words in a phrase. */
function partsIn(phrase: Phrase, inside: Phrase[], units: Unit[]): Phrase[] {
  if (phrase.to - phrase.from === 1) return [phrase];
  const shorter = inside.filter(({ from, to }) =>
    units[from]?.isChinese ? to - from < phrase.to - phrase.from : to - from === 1,
  );
  const shifted = shorter.map((part) => ({ ...part, from: part.from - phrase.from, to: part.to - phrase.from }));
  return segmented(units.slice(phrase.from, phrase.to), shifted).map((part) => ({
    ...part,
    from: part.from + phrase.from,
    to: part.to + phrase.from,
  }));
}
