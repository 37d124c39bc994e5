// Settles the words that are about no size: talk about the job, a part's name, its material, what it is for.

import { groupsOf } from '../../words/groups.ts';
import { fold } from '../../words/tokens.ts';
import { isRemark, reshapes } from '../talk.ts';
import type { Token } from './scan.ts';

const LONGEST_NAME = 40;
const MEANT = /^(body|everyday|feature|role|distance|place|axis|bearing|trait)$/;

export const isBody = <One extends Token>(token: One | undefined): token is One & { kind: 'body' | 'everyday' } =>
  token?.kind === 'body' || token?.kind === 'everyday';

/** From here on it counts as a small word, but is shown. */
function passOver(token: Token): void {
  if (token.kind !== 'idle' && token.kind !== 'pause') Object.assign(token, { was: token.kind, kind: 'idle' });
}

function isValue(token: Token, text: string): boolean {
  const isOne = token.quantity?.value === 1 && !/\d|inch/.test(text.slice(token.start, token.end));
  return (
    token.kind === 'point' || (token.kind === 'level' && token.ids?.length === 1) || (token.kind === 'number' && !isOne)
  );
}

function passOverRemarks(tokens: Token[], text: string): void {
  let [clause, sentence] = [0, 0];
  const places = new Map(
    tokens.map((token) => {
      if (token.is === 'stop' || token.kind === 'revision') sentence++;
      if (/^(pause|reason|revision)$/.test(token.kind)) clause++;
      token.clause = clause;
      return [token, { clause, sentence }];
    }),
  );
  const value = tokens.find((token) => isValue(token, text));
  const first = places.get(value as Token)?.sentence ?? 0;
  // The sentences before the first figure are judged whole.
  const keyOf = (token: Token): number => {
    const place = places.get(token) ?? { clause, sentence };
    return place.sentence < first ? -1 - place.sentence : place.clause;
  };
  for (const [key, words] of groupsOf(tokens, keyOf)) {
    const count = (test: (token: Token) => boolean): number => words.filter(test).length;
    const isChinese = ({ start }: Token): boolean => /\p{Script=Han}/u.test(text.charAt(start));
    const unknown = words.filter(({ kind }) => /^(unknown|foreign|unmade)$/.test(kind));
    const makeup = {
      values: count((token) => isValue(token, text)),
      known: count(({ kind }) => MEANT.test(kind)) / (key < 0 ? 2 : 1),
      // A Chinese word is about two characters.
      unknown: unknown.reduce((sum, one) => sum + (isChinese(one) ? (one.end - one.start) / 2 : 1), 0),
      isReason: words[0]?.kind === 'reason',
    };
    if (!isRemark(makeup)) continue;
    for (const [at, token] of words.entries()) {
      const lead = words
        .slice(0, at)
        .findLast(({ kind }) => /^(article|number|not|joint|purpose|body|everyday)$/.test(kind));
      const isAsked =
        token.kind === 'feature' &&
        !makeup.isReason &&
        (lead?.kind === 'article' || lead?.kind === 'number' || lead?.is === 'with');
      const isShape =
        token.start < (value?.start ?? Infinity) &&
        !makeup.isReason &&
        (isBody(token) || (token.is === 'round' && isBody(words[at + 1]))) &&
        lead?.kind !== 'purpose';
      if (!isAsked && !isShape && token.kind !== 'revision') passOver(token);
      token.isTalk = true;
    }
  }
}

/** "For the pump" and "to clear a pipe" go as far as the next figure or feature. */
function passOverPurposes(tokens: Token[], text: string): void {
  for (const [at, lead] of tokens.entries()) {
    if (lead.kind !== 'purpose') continue;
    const rest = tokens.slice(at + 1).filter(({ kind }) => kind !== 'idle');
    const [size, after] = rest.filter(
      ({ kind, is }) => !/^(trait|article|unknown)$/.test(kind) && is !== 'top' && is !== 'bottom',
    );
    // "Ø30 for the first 50" is a section of a shaft.
    const isLength =
      size?.kind === 'number' &&
      !size.sign &&
      !/^(unknown|by|body|everyday|foreign)$/.test(after?.kind ?? '') &&
      after?.is !== 'diameter';
    const isSized = tokens.slice(Math.max(at - 4, 0), at).some(({ kind }) => kind === 'number');
    if (
      isLength &&
      isSized &&
      text.startsWith('for', lead.start) &&
      !/^ ?(?:mm )?(?:bolt|screw|anchor)/.test(text.slice(size.end))
    ) {
      Object.assign(lead, { kind: 'role', is: rest[0]?.is === 'top' ? 'depth' : 'length', end: size.start });
      for (const word of tokens) if (word.start > lead.start && word.start < size.start) word.kind = 'idle';
      continue;
    }
    const hasBody = tokens.slice(0, at).some(isBody);
    const isOfHole = tokens.slice(0, at).some(({ is }) => is === 'hole');
    passOver(lead);
    lead.isPurpose = true;
    for (const [index, next] of rest.entries()) {
      // "For M16 bolts" says what goes through a hole, and not how wide that is.
      if (next.sign === 'thread' && isOfHole) next.isForBolt = true;
      const isFitting =
        next.kind === 'number' &&
        !next.isForBolt &&
        (next.sign === 'thread' || /^(unknown|foreign|everyday)$/.test(rest[index + 1]?.kind ?? '')) &&
        rest[index + 2]?.kind !== 'by';
      const isNoun = isBody(next) && (hasBody || rest[index + 1]?.kind === 'pause' || isBody(rest[index + 1]));
      const isModifier =
        /^(place|trait)$/.test(next.kind) && /^(unknown|foreign|everyday)$/.test(rest[index + 1]?.kind ?? '');
      if (!(isFitting || isNoun || isModifier || /^(unknown|foreign|article|aside)$/.test(next.kind))) break;
      passOver(next);
      next.isPurpose = true;
    }
  }
}

/** What the part is called: "base plate", 预埋板, or the heading before its sizes. */
function nameIn(tokens: Token[], typed: string): string | undefined {
  const first = tokens.findIndex(({ kind }) => kind === 'number');
  const isWord = (token?: Token): boolean =>
    token !== undefined &&
    !token.isTalk &&
    (isBody(token) ||
      /^(unknown|foreign)$/.test(token.kind) ||
      (token.kind === 'place' &&
        /^(base|top|bottom|end|back|corner|edge|side|upper|lower|front|[顶底端])$/i.test(
          typed.slice(token.start, token.end),
        )) ||
      token.is === 'wall');
  const noun = tokens.findIndex((token, at) => isBody(token) && !isBody(tokens[at + 1]));
  let last =
    noun >= 0
      ? noun
      : tokens.findLastIndex((token, at) => at < first && isWord(token) && (token.is !== 'wall' || at > 0));
  // "A 250 x 50 x 45 tool holder".
  const sized =
    noun < 0
      ? tokens.findIndex((token, at) => isWord(token) && tokens[at - 2]?.kind === 'by' && tokens[at - 4]?.kind === 'by')
      : -1;
  if (sized >= 0) last = isWord(tokens[sized + 1]) ? sized + 1 : sized;
  let start = last;
  while (start > last - 2 && isWord(tokens[start - 1])) start--;
  const words = tokens.slice(start, last + 1);
  const name = last < 0 ? '' : typed.slice(words[0]?.start, words.at(-1)?.end);
  if (!name || name.length > LONGEST_NAME || reshapes(name)) return undefined;
  for (const word of words) if (!isBody(word)) Object.assign(word, { was: word.kind, kind: 'idle', isName: true });
  return /^(pl|plt|fl|fb|chs|板)$/i.test(name) ? undefined : name;
}

/** Marks the asides, and gives the part's name. */
export function settleAsides(tokens: Token[], typed: string): string | undefined {
  const text = fold(typed);
  passOverRemarks(tokens, text);
  passOverPurposes(tokens, text);
  for (const [at, token] of tokens.entries()) {
    const next = tokens.slice(at + 1).find(({ kind, is }) => is !== 'through' && kind !== 'idle');
    // "A dowel hole" says what goes in the hole, and is no second body.
    if (
      isBody(token) &&
      next?.kind === 'feature' &&
      /^(hole|slot|groove)$/.test(next.is) &&
      /^[ -]?$/.test(text.slice(token.end, tokens[at + 1]?.start)) &&
      tokens[at + 1] === next &&
      token.is !== 'plate'
    )
      passOver(token);
  }
  // The 槽 of 滑槽垫板 is a part of its name.
  const [lead, named, noun] = tokens;
  if (lead?.kind === 'unknown' && named?.kind === 'feature' && isBody(noun) && noun.start === named.end)
    named.kind = 'unknown';
  // "Hub: a Ø120 flange with…" starts with its name.
  if (tokens[0]?.kind === 'feature' && text[tokens[0].end] === ':') tokens[0].kind = 'idle';
  // A boss with nothing to stand on is the part.
  const boss = tokens.find(({ is }) => is === 'boss');
  if (
    boss &&
    !tokens.some(isBody) &&
    !/\d ?x ?[\d.]+ ?x|(?:[øφ]|直径).*(?:[øφ]|直径).*(?:[øφ]|直径)|\bon (?:top|it)/.test(text) &&
    !tokens.some(({ kind, is, start }) => start < boss.start && kind === 'joint' && is === 'with')
  )
    Object.assign(boss, { kind: 'body', is: 'rod' });
  const name = nameIn(tokens, typed);
  for (const token of tokens) {
    const isStrange = token.kind === 'unknown' && /[\d-]/.test(text.charAt(token.start));
    if (!isStrange && /^(unknown|foreign|aside|reason)$/.test(token.kind)) passOver(token);
  }
  return name;
}
