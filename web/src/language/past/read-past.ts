// Whether a message asks what was changed, and if so what narrows the answer.
import type { ChangeQuery } from '../../bridge/journal.ts';
import type { ChangeKind } from '../../bridge/run.ts';
import type { Vocabulary } from '../reading.ts';
import { LEVELS } from '../tag.ts';
import { withLevelLists } from './level-lists.ts';
import type { PastQuestion } from './past-question.ts';
import { periodIn } from './period.ts';
import { type Authors, type Piece, piecesOf, type Sense } from './pieces.ts';

export interface PastReading extends PastQuestion {
  /** It names a time or who did it, which neither the model nor a snapshot knows. */
  isOnlyInJournal: boolean;
  asksWho?: boolean;
}

const KINDS: ChangeKind[] = ['added', 'modified', 'deleted'];
/** With more, it is some other request that mentions a change. */
const MOST_UNPLACED = 2;

type Of<Is> = Piece & { is: Is };
const all = <Is extends Sense['is']>(pieces: Piece[], ...senses: Is[]): Of<Is>[] =>
  pieces.filter((piece): piece is Of<Is> => senses.includes(piece.is as Is));
const some = (pieces: Piece[], ...senses: Sense['is'][]): boolean => all(pieces, ...senses).length > 0;
const listed = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? [...new Set(items)] : undefined);

function clausesOf(pieces: Piece[]): Piece[][] {
  const clauses: Piece[][] = [[]];
  for (const piece of pieces) piece.is === 'pause' ? clauses.push([]) : clauses.at(-1)?.push(piece);
  return clauses;
}

/** A bare verb gives an order, unless "did" or 谁 has come before it, or another word of the past after it. */
function tellsOfPast(pieces: Piece[], text: string): boolean {
  return pieces.every((piece, at) => {
    const isLed = some(pieces.slice(0, at), 'did', 'who');
    if (piece.is === 'object') return isLed || /^[^,，]*(?:[吗没]|哪|什么|啥)/.test(text.slice(piece.end));
    if (piece.is === 'order') return isLed || some(pieces.slice(0, at), 'asks', 'whether', 'told', 'noun');
    return (
      piece.is !== 'bare' ||
      isLed ||
      (/\p{Script=Han}/u.test(text) && some(pieces.slice(0, at), 'told', 'asks', 'whether'))
    );
  });
}

/** "What did Ann change": a word that nothing else explains, where the doer stands. */
function withDoer(pieces: Piece[], text: string): Piece[] {
  return pieces.map((piece, at) => {
    const [before, next] = [pieces[at - 1], pieces[at + 1]];
    const name = text.slice(piece.start, piece.end);
    const isDoer = before?.is === 'did' ? next?.is === 'bare' : before?.is === 'by' && /^\p{Lu}/u.test(name);
    return piece.is === 'unknown' && isDoer && next?.is !== 'unknown' ? { ...piece, is: 'person', name } : piece;
  });
}

/** The journal cannot leave things out, and "not by me" must not narrow the answer to mine. */
function withoutExcepted(pieces: Piece[]): Piece[] {
  let isExcepting = false;
  return pieces.map((piece) => {
    isExcepting = piece.is === 'not' || (isExcepting && !some([piece], 'pause', 'told', 'bare', 'noun', 'asks', 'who'));
    return isExcepting || piece.is === 'others' ? { ...piece, is: 'unknown' } : piece;
  });
}

/** 哪些门没改过 asks for the opposite of what the journal holds. 改没改过 and 改了没有 only ask whether. */
function withoutDenied(pieces: Piece[], text: string): Piece[] {
  const telling = pieces.filter(({ is }) => is !== 'idle');
  const isDeed = (piece?: Piece): boolean => piece?.is === 'told' || piece?.is === 'bare';
  const denials = telling.filter(
    ({ is, start }, at) =>
      is === 'whether' && text[start] === '没' && isDeed(telling[at + 1]) && !isDeed(telling[at - 1]),
  );
  return pieces.map((piece) => (denials.includes(piece) ? { ...piece, is: 'unknown' } : piece));
}

/** The host finds what fits a person, a client and a door all at once, so "Claude and I" would leave out most of both. */
function withoutJointDoers(pieces: Piece[]): Piece[] {
  const telling = pieces.filter(({ is }) => is !== 'idle' && is !== 'by');
  const doers = all(pieces, 'person', 'me', 'client', 'door');
  const isJoint = telling.some(({ is }, at) => {
    const pair = [telling[at - 1], telling[at + 1]].flatMap((piece) => piece ?? []);
    const [known, unknown] = [all(pair, 'person', 'me', 'client', 'door'), all(pair, 'unknown')];
    return is === 'and' && known.length > 0 && known.length + unknown.length === 2 && all(pair, 'door').length < 2;
  });
  if (!isJoint && all(pieces, 'person').length < 2 && all(pieces, 'client').length < 2) return pieces;
  const [start, end] = [doers[0]?.start ?? 0, doers.at(-1)?.end ?? 0];
  const isOfDoers = (piece: Piece): boolean =>
    some([piece], 'person', 'me', 'client', 'door', 'and') && piece.start >= start && piece.end <= end;
  return pieces.map((piece) => (isOfDoers(piece) ? { ...piece, is: 'unknown' } : piece));
}

function runsOf(pieces: Piece[], text: string): string[] {
  const runs: { start: number; end: number }[] = [];
  for (const { start, end } of pieces.toSorted((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last && /^[^\p{L}\d]*$/u.test(text.slice(last.end, start))) last.end = end;
    else runs.push({ start, end });
  }
  return runs.map(({ start, end }) => text.slice(start, end));
}

function queryOf(pieces: Piece[], { person }: Authors): ChangeQuery {
  const deeds = all(pieces, 'told', 'bare', 'noun').map(({ deed }) => deed);
  // "What was added or changed" is about all of it, but "the history of deletions" is not.
  const kinds =
    deeds.includes('any') && some(pieces, 'and') ? undefined : listed(KINDS.filter((kind) => deeds.includes(kind)));
  const names = (is: 'levels' | 'categories'): string[] => all(pieces, is).flatMap((piece) => piece.names);
  const isOfLevels = some(pieces, 'whichLevels') && kinds && names('categories').length === 0;
  const query: ChangeQuery = {
    levels: listed(names('levels')),
    categories: isOfLevels ? [LEVELS] : listed(names('categories')),
    kinds,
    person: all(pieces, 'person')[0]?.name ?? (some(pieces, 'me') ? person : undefined),
    client: all(pieces, 'client')[0]?.name,
    doors: listed(all(pieces, 'door').map(({ door }) => door)),
    isUndone: deeds.includes('undone') || undefined,
  };
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== undefined));
}

/** `before` is the question that was asked just before, which "and last week?" goes on from. */
export function readPast(
  text: string,
  vocabulary: Vocabulary,
  authors: Authors,
  now: Date,
  before?: PastQuestion,
): PastReading | undefined {
  const period = periodIn(text, now);
  const rest = period ? text.slice(0, period.start).padEnd(period.end) + text.slice(period.end) : text;
  const found = withLevelLists(piecesOf(rest, vocabulary, authors), rest, vocabulary);
  const meant = withoutDenied(withoutExcepted(withDoer(found, text)), text);
  const pieces = withoutJointDoers(meant);
  if (some(pieces, 'elsewhere') || !tellsOfPast(pieces, rest)) return undefined;

  const unplaced = runsOf(all(pieces, 'unknown', 'order'), text);
  const times = period && { from: period.from?.toISOString(), to: period.to?.toISOString() };
  const query = { ...queryOf(pieces, authors), ...times };
  const isOnlyInJournal = period !== undefined || some(meant, 'person', 'client', 'door');

  if (!some(pieces, 'told', 'bare', 'noun')) {
    const isLed = period !== undefined || some(pieces, 'also') || pieces[0]?.is === 'and';
    const isFollowUp =
      isLed && unplaced.length === 0 && Object.keys(query).length > 0 && !some(pieces, 'asks', 'whether', 'who');
    if (!before || !isFollowUp) return undefined;
    const { person, client, doors, ...impersonal } = before.query;
    const kept = query.person || query.client || query.doors ? impersonal : before.query;
    return { query: { ...kept, ...query }, unplaced: before.unplaced, isOnlyInJournal: true };
  }

  // "We moved the doors today, how many are there?" tells of a change and asks something else.
  const clauses = clausesOf(pieces);
  const asks = (clause: Piece[]): boolean => some(clause, 'who', 'asks', 'whether', 'whichLevels', 'did', 'noun');
  const isAsked = clauses.some((clause) => asks(clause) && some(clause, 'told', 'bare', 'noun'));
  const isTerse =
    unplaced.length === 0 &&
    isOnlyInJournal &&
    !clauses.some(asks) &&
    (/[a-z]{3} |[?？]/i.test(rest) || all(pieces, 'told').some(({ end }) => rest[end - 1] === '的'));
  if (!isAsked && !isTerse && !/^(has|have|was|were) /i.test(text)) return undefined;

  const asksWho = some(pieces, 'who');
  const isNarrowed = some(pieces, 'asks') && Boolean(query.levels || query.categories || query.kinds || query.isUndone);
  // "Since 3/4" is a time, though it is not certain which.
  const fits =
    isOnlyInJournal || /\bsince \d+[/.-]\d/i.test(rest)
      ? unplaced.length <= MOST_UNPLACED
      : unplaced.length === 0 && (isNarrowed || asksWho || some(pieces, 'noun', 'whichLevels'));
  return fits ? { query, unplaced, isOnlyInJournal, asksWho } : undefined;
}
