// Cuts a question about the past into pieces that each mean one thing, by the model's names and the glossary.
import type { Door } from '../../bridge/journal.ts';
import { CLIENTS, DEED_NOUNS, DEEDS, DOOR_WORDS, PAST_WORDS } from '../../words/glossary/past.ts';
import { keysOf } from '../../words/glossary.ts';
import { fold, keyOf, tokenize } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { has, type Meaning } from '../tag.ts';
import { addLabelled } from '../tagging/labels.ts';
import { namesOf } from '../tagging/names.ts';
import { Spans } from '../tagging/spans.ts';

export type Sense =
  | { is: 'told' | 'bare' | 'noun'; deed: keyof typeof DEEDS }
  | { is: keyof typeof PAST_WORDS | 'pause' | 'order' | 'unknown' }
  | { is: 'door'; door: Door }
  | { is: 'person' | 'client'; name: string }
  | { is: 'levels' | 'categories'; names: string[] };

export type Piece = Sense & { start: number; end: number };

/** Those whom the journal knows. */
export interface Authors {
  person: string;
  people: string[];
  clients: string[];
}

const LONGEST_PHRASE = 8;
const UNKNOWN_PENALTY = 3;

const entriesOf = Object.entries as <Key extends string, Value>(table: Record<Key, Value>) => [Key, Value][];
const keyed = (phrases: string, sense: Sense): [string, Sense][] => keysOf(phrases).map((key) => [key, sense]);

const OWN = new Map<string, Sense>([
  ...entriesOf(PAST_WORDS).flatMap(([is, phrases]) => keyed(phrases, { is })),
  ...entriesOf(DOOR_WORDS).flatMap(([door, phrases]) => keyed(phrases, { is: 'door', door })),
  ...entriesOf(DEED_NOUNS).flatMap(([deed, phrases]) => keyed(phrases, { is: 'noun', deed })),
  ...entriesOf(DEEDS).flatMap(([deed, [told, bare]]) => [
    ...keyed(told, { is: 'told', deed }),
    ...keyed(bare, { is: 'bare', deed }),
  ]),
]);

function namesIn({ people, clients }: Authors): Map<string, Sense> {
  // "claude-code" is asked about as Claude, or as Claude Code.
  const firstWords = (name: string): string[] => [/^\p{L}{3,}/u.exec(name)?.[0] ?? name, name];
  return new Map([
    ...[...clients.flatMap(firstWords), ...CLIENTS].map((name) => [keyOf(name), { is: 'client', name }] as const),
    ...people.flatMap(firstWords).map((name) => [keyOf(name), { is: 'person', name }] as const),
  ] as (readonly [string, Sense])[]);
}

function senseOf(meanings: Meaning[], text: string, { levels }: Vocabulary): Sense | undefined {
  const [level] = meanings.flatMap((one) => (one.kind === 'named' && one.of === 'level' ? one : []));
  const [category] = meanings.flatMap((one) => (one.kind === 'category' && !one.viewKinds ? one : []));
  // A level that the model lacks may have been there when the change was made.
  if (level && !(category && level.ids.length === 0)) {
    const names = levels.filter(({ id }) => level.ids.includes(id)).map(({ name }) => name);
    return { is: 'levels', names: names.length > 0 ? names : [text] };
  }
  if (category) return { is: 'categories', names: category.ids };
  if (meanings.some((one) => has(one, 'pause'))) return { is: 'pause' };
  if (meanings.some((one) => one.kind === 'action' && one.actions.length > 0 && !one.isParticiple))
    return { is: 'order' };
  if (meanings.some((one) => has(one, 'closing'))) return { is: 'idle' };
  return meanings.some(({ kind }) => kind !== 'cue') && text.length > 1 ? { is: 'unknown' } : undefined;
}

/** Long pieces are preferred, and of two as long the question's own word. */
export function piecesOf(text: string, vocabulary: Vocabulary, authors: Authors): Piece[] {
  const spans = new Spans(text, namesOf(vocabulary), []);
  addLabelled(spans);
  const tokens = tokenize(fold(text));
  const names = namesIn(authors);
  const best: { score: number; pieces: Piece[] }[] = [];
  const after = (end: number) => best[tokens.findIndex(({ start }) => start >= end)] ?? { score: 0, pieces: [] };

  for (const [index, { start, end, kind }] of [...tokens.entries()].reverse()) {
    const offered: Piece[] = [];
    for (let last = index; last < index + LONGEST_PHRASE && tokens[last] && kind !== 'mark'; last++) {
      const place = { start, end: tokens[last]?.end ?? end };
      const key = keyOf(text.slice(start, place.end));
      const sense = OWN.get(key) ?? names.get(key);
      if (sense && tokens[last]?.kind !== 'mark' && !/[,，;。]/.test(text.slice(start, place.end)))
        offered.push({ ...sense, ...place });
    }
    for (const span of spans.startingAt(start)) {
      const sense = senseOf(span.meanings, span.text, vocabulary);
      // A phrase that only the other tools know must not swallow this question's own words.
      const isVague = sense?.is === 'unknown' || sense?.is === 'order' || sense?.is === 'idle';
      const isName = span.isQuoted || span.meanings.some((one) => one.kind === 'named');
      if (sense && !(isVague && !isName && offered.length > 0)) offered.push({ ...sense, start, end: span.end });
    }

    const rest = after(end);
    let choice =
      kind === 'mark'
        ? rest
        : { score: rest.score - UNKNOWN_PENALTY, pieces: [{ is: 'unknown', start, end } as Piece, ...rest.pieces] };
    for (const piece of offered) {
      const next = after(piece.end);
      const score = next.score + (piece.is === 'unknown' ? 1 : (piece.end - start) ** 2);
      if (score > choice.score) choice = { score, pieces: [piece, ...next.pieces] };
    }
    best[index] = choice;
  }
  return best[0]?.pieces ?? [];
}
