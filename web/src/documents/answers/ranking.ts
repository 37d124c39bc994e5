// Scores every sentence and row for a question, and each passage and table as its best one.
import type { DocumentIndex, Owner } from './document-index.ts';
import type { Entry } from './entries.ts';
import { takesIn } from './figure-kinds.ts';
import { SENSES } from './glossary.ts';
import type { Question, Subject } from './question.ts';
import { termOf, wordsOf } from './terms.ts';
import { suiting } from './uses.ts';
import { bestOf, type Weighed, weigh } from './weighing.ts';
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

export interface Searched {
  index: DocumentIndex;
  /** The uses that the document's title limits it to. */
  uses: number;
}

/** Only so many are looked at closely. */
const CANDIDATES = 100;

/** A sentence that gives one of these does not answer a question about another. */
const DIRECTIONS = ['width', 'height', 'distance', '宽度', '高度', '距离'].map((word) => termOf(wordsOf(word)));

function sum(subjects: Weighed[], value: (one: Weighed) => number): number {
  return subjects.reduce((total, one) => total + value(one), 0);
}

/** The share of a heading that the question speaks of. "Amusement Rides" is not for one who asks about seats. */
function askedShare(heading: string, { keywords }: DocumentIndex, said: Set<string>): number {
  let [all, asked] = [0, 0];
  for (const word of wordsOf(heading.replace(/^(?:section|chapter|table|diagram|表)\s*\S*\d\S*/i, ''))) {
    if (/^\d/.test(word.key) || SENSES.in([word]).some(({ is }) => is === 'filler')) continue;
    const rarity = keywords.rarity(word.key);
    all += rarity;
    if (said.has(word.key)) asked += rarity;
  }
  return all ? asked / all : 0.5;
}

function hasFigure(entry: Entry, { figures }: Question): boolean {
  return figures.length === 0 || figures.some((kind) => entry.figures.includes(kind));
}

function fitOf(entry: Entry, { index: { parsed }, uses }: Searched, owner: Owner, question: Question): number {
  const suits = suiting(entry.uses, question.uses);
  const kind = owner.isTable ? 'table' : (parsed.passages[owner.at]?.kind ?? 'clause');
  const cells = typeof entry.place === 'number' ? (parsed.tables[owner.at]?.rows[entry.place]?.cells ?? []) : [];
  const isInRange = question.numbers.some((number) => cells.slice(0, -1).some((cell) => takesIn(cell, number)));
  const isUncitable = owner.isTable && !parsed.tables[owner.at]?.number;
  return (
    (hasFigure(entry, question) ? 1 : WEIGHTS.noFigure) *
    (entry.isException ? WEIGHTS.exception : 1) *
    (kind === 'clause' ? 1 : WEIGHTS[isUncitable ? 'prose' : kind]) *
    (suits === 'any' ? 1 : WEIGHTS[suits]) *
    (suits !== 'suits' && suiting(uses, question.uses) === 'conflicts' ? WEIGHTS.conflicts : 1) *
    (isInRange ? WEIGHTS.inRange : 1)
  );
}

export function rank(question: Question, documents: Searched[]): Ranked[] {
  const indexes = documents.map(({ index }) => index);
  const weighed = question.subjects.map((subject) => weigh(subject, indexes));
  const terms = question.subjects.flatMap(({ same, near }) => [...same, ...near]);
  const said = new Set(terms.flatMap((term) => term.split(' ')));
  // A topic that is only mentioned in passing lacks the measure that is asked of it.
  const hasTopic = question.subjects.some(({ is }) => is === 'topic');
  const isAsked = ({ is, weight, same }: Subject): boolean =>
    is === 'measure' && weight === WEIGHTS.measure && same.length > 0;
  const topics = weighed.filter(({ subject }) => subject.is === 'topic' || (hasTopic && isAsked(subject)));
  const measure = weighed.find(({ subject }) => isAsked(subject));
  const directed = measure?.subject.same.some((term) => DIRECTIONS.includes(term))
    ? indexes.map((index) => index.having(DIRECTIONS))
    : [];
  const whole = sum(weighed, ({ need }) => need);

  const rough = indexes.flatMap(({ owners }, document) =>
    owners.flatMap((owner) => {
      const most = sum(weighed, ({ weight, having }) => weight * bestOf(having[document] as Float32Array, owner));
      return most > 0 ? { document, owner, most } : [];
    }),
  );
  const candidates = rough.sort((a, b) => b.most - a.most).slice(0, CANDIDATES);
  const ranked = candidates.map(({ document, owner }): Ranked => {
    const searched = documents[document] as Searched;
    const { index } = searched;
    const anywhere = new Map(weighed.map((one) => [one, bestOf(one.having[document] as Float32Array, owner)]));
    const share = (one: Weighed, at: number): number =>
      Math.max(one.having[document]?.[owner.first + at] as number, WEIGHTS.elsewhere * (anywhere.get(one) as number));
    const entries = index.entries.slice(owner.first, owner.end);
    const placed = WEIGHTS.otherTitle + (1 - WEIGHTS.otherTitle) * askedShare(entries[0]?.title ?? '', index, said);
    const hasTopics = (at: number): boolean => topics.every(({ having }) => having[document]?.[owner.first + at]);
    const scores = entries.map((entry, at) => {
      const fit = placed * fitOf(entry, searched, owner, question) * (hasTopics(at) ? 1 : WEIGHTS.noTopic);
      const isOtherMeasure = directed[document]?.[owner.first + at] && !measure?.having[document]?.[owner.first + at];
      return fit * (isOtherMeasure ? WEIGHTS.otherMeasure : 1) * sum(weighed, (one) => one.weight * share(one, at));
    });
    const score = scores.reduce((a, b) => Math.max(a, b));
    const best = scores.indexOf(score);
    const covered = sum(weighed, (one) => one.need * Math.min(1, share(one, best) / WEIGHTS.present));
    const cover = whole > 0 && hasTopics(best) ? covered / whole : 0;
    return { index, owner, score, scores, cover, hasFigure: hasFigure(entries[best] as Entry, question) };
  });
  return ranked.sort((a, b) => b.score - a.score);
}
