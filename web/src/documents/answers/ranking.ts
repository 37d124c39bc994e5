// Scores every sentence and row for a question, and each passage and table as its best one.
import type { DocumentIndex, Owner } from './document-index.ts';
import type { Entry } from './entries.ts';
import { takesIn } from './figure-kinds.ts';
import { SENSES } from './glossary.ts';
import type { Question, Subject } from './question.ts';
import { wordsOf } from './terms.ts';
import { suiting } from './uses.ts';
import { WEIGHTS } from './weights.ts';

export interface Ranked {
  index: DocumentIndex;
  owner: Owner;
  score: number;
  /** The score of each of the owner's entries. */
  scores: number[];
  /** From 0 to 1: how much of what the question is about the best entry has. */
  cover: number;
  hasFigure: boolean;
}

/** A subject's weight, and how well each entry of each document has it. */
interface Weighed {
  subject: Subject;
  weight: number;
  having: Float32Array[];
}

/** Only so many are looked at closely. */
const CANDIDATES = 60;
/** What `having` gives for a word that stands once in a sentence. */
const PRESENT = 0.7;

function bestOf(shares: Float32Array, { first, end }: Owner): number {
  let best = 0;
  for (let at = first; at < end; at++) best = Math.max(best, shares[at] as number);
  return best;
}

function weigh(subject: Subject, indexes: DocumentIndex[]): Weighed {
  const size = indexes.reduce((sum, { owners }) => sum + owners.length, 0);
  const look = (terms: string[]): { rarity: number; having: Float32Array[] } => {
    const having = indexes.map((index) => index.having(terms));
    let count = 0;
    indexes.forEach(({ owners }, at) => {
      for (const owner of owners) if (bestOf(having[at] as Float32Array, owner) > 0) count++;
    });
    return { rarity: count && Math.min(WEIGHTS.rarest, Math.log(1 + size / count)), having };
  };
  const spelled = (term: string): string[] =>
    indexes.flatMap(({ keywords }) => keywords.spellingsOf(term).flatMap(({ terms }) => terms));
  const same = look(subject.same);
  const mistyped = subject.is === 'word' && !same.rarity ? subject.same.filter(({ length }) => length > 6) : [];
  const near = look([...subject.near, ...mistyped.flatMap(spelled)]);
  const parts = subject.parts.map((part) => look([part]));
  const rarity = same.rarity || near.rarity;
  const weight = rarity || (subject.is === 'term' ? WEIGHTS.missingTerm : WEIGHTS.missingWord);
  const share = (other: number): number => Math.min(other, weight) / weight;
  same.having.forEach((shares, at) => {
    for (let entry = 0; entry < shares.length; entry++) {
      let partly = 0;
      for (const part of parts) partly += (share(part.rarity) * (part.having[at]?.[entry] as number)) / parts.length;
      const nearly = share(near.rarity) * (near.having[at]?.[entry] as number);
      shares[entry] = Math.max(shares[entry] as number, WEIGHTS.near * nearly, WEIGHTS.part * partly);
    }
  });
  return { subject, weight: weight * subject.weight, having: same.having };
}

/** The share of a title that the question speaks of. "Amusement Rides" is not for one who asks about seats. */
function titleShare({ title }: Entry, { keywords }: DocumentIndex, said: Set<string>): number {
  let [all, asked] = [0, 0];
  for (const word of wordsOf(title)) {
    if (/^\d/.test(word.key) || SENSES.in([word]).some(({ is }) => is === 'filler')) continue;
    const rarity = keywords.rarity(word.key);
    all += rarity;
    if (said.has(word.key)) asked += rarity;
  }
  return all ? asked / all : 0.5;
}

function fitOf(entry: Entry, { parsed }: DocumentIndex, owner: Owner, question: Question): number {
  const suits = suiting(entry.uses, question.uses);
  const kind = owner.isTable ? 'table' : (parsed.passages[owner.at]?.kind ?? 'clause');
  const cells = typeof entry.place === 'number' ? (parsed.tables[owner.at]?.rows[entry.place]?.cells ?? []) : [];
  const isInRange = question.numbers.some((number) => cells.slice(0, -1).some((cell) => takesIn(cell, number)));
  return (
    (hasFigure(entry, question) ? 1 : WEIGHTS.noFigure) *
    (entry.isException ? WEIGHTS.exception : 1) *
    (kind === 'clause' ? 1 : WEIGHTS[kind]) *
    (suits === 'any' ? 1 : WEIGHTS[suits]) *
    (isInRange ? WEIGHTS.inRange : 1)
  );
}

function hasFigure(entry: Entry, { figures }: Question): boolean {
  return figures.length === 0 || figures.some((kind) => entry.figures.includes(kind));
}

export function rank(question: Question, indexes: DocumentIndex[]): Ranked[] {
  const weighed = question.subjects.map((subject) => weigh(subject, indexes));
  const said = new Set(
    question.subjects.flatMap(({ same, near }) => [...same, ...near].flatMap((term) => term.split(' '))),
  );
  const needed = weighed.filter(({ subject }) => subject.is === 'term' || subject.is === 'word');
  const whole = needed.reduce((sum, { weight }) => sum + weight, 0);
  const sum = (subjects: Weighed[], share: (one: Weighed) => number): number =>
    subjects.reduce((total, one) => total + one.weight * share(one), 0);

  const rough = indexes.flatMap((index, document) =>
    index.owners.map((owner) => {
      const most = sum(weighed, ({ having }) => bestOf(having[document] as Float32Array, owner));
      return { index, document, owner, most };
    }),
  );
  const candidates = rough.filter(({ most }) => most > 0).sort((a, b) => b.most - a.most);
  const ranked = candidates.slice(0, 3 * CANDIDATES).map(({ index, document, owner }): Ranked => {
    const elsewhere = new Map(
      weighed.map((one) => [one, WEIGHTS.elsewhere * bestOf(one.having[document] as Float32Array, owner)]),
    );
    const shareAt = (at: number) => (one: Weighed) =>
      Math.max(one.having[document]?.[owner.first + at] as number, elsewhere.get(one) as number);
    const entries = index.entries.slice(owner.first, owner.end);
    const titled = WEIGHTS.otherTitle + (1 - WEIGHTS.otherTitle) * titleShare(entries[0] as Entry, index, said);
    const scores = entries.map(
      (entry, at) => sum(weighed, shareAt(at)) * titled * fitOf(entry, index, owner, question),
    );
    const score = scores.reduce((a, b) => Math.max(a, b));
    const best = scores.indexOf(score);
    const cover = whole && sum(needed, (one) => Math.min(1, shareAt(best)(one) / PRESENT)) / whole;
    return { index, owner, score, scores, cover, hasFigure: entries.some((entry) => hasFigure(entry, question)) };
  });
  return ranked.sort((a, b) => b.score - a.score).slice(0, CANDIDATES);
}
