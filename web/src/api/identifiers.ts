// The records that a question names outright, spelt rightly or nearly so.
import { distance } from 'fastest-levenshtein';
import type { Entry } from './entries.ts';

const DOTTED = /[A-Za-z_][\w#]*(?:\.[A-Za-z_#]\w*)*/g;
const MOST_NAMES = 4;
const MOST_NEAR = 30;
const SHORTEST_NEAR = 5;

/** How well an entry's name, and its type's, match what was typed: 1 is exactly. */
export interface Match {
  name: number;
  owner: number;
  /** The share of the question that the identifier is. */
  share: number;
  /** The whole question is this record's name, with its type's or without. */
  isExact: boolean;
}

const keyOf = (identifier: string): string =>
  identifier
    .replace(/^[gs]et_/, '')
    .replaceAll('_', '')
    .toLowerCase();

function likeness(typed: string, name: string): number {
  const gap = Math.abs(typed.length - name.length);
  // The start or the end of a long name, as in `SILL_HEIGHT` or `ReferenceInter`.
  if (name.includes(typed)) return 1 - gap / name.length / 2;
  const allowed = Math.ceil(typed.length / 4);
  const slips = gap > allowed ? Infinity : distance(typed, name);
  return slips <= allowed ? 1 - slips / typed.length : 0;
}

/** `uidoc` is a `UIDocument`, and `collector` a `FilteredElementCollector`. */
function ownerLikeness(typed: string, owner: string): number {
  if (typed === owner) return 1;
  if (owner.startsWith(typed) || owner.endsWith(typed)) return 0.6 + (0.3 * typed.length) / owner.length;
  return Math.max(0, 1 - (2 * distance(typed, owner)) / typed.length);
}

export class Identifiers {
  readonly #entries: Entry[];
  readonly #byName = new Map<string, number[]>();

  constructor(entries: Entry[]) {
    this.#entries = entries;
    entries.forEach(({ short }, at) => {
      const key = keyOf(short);
      if (!this.#byName.get(key)?.push(at)) this.#byName.set(key, [at]);
    });
  }

  /** By the entry's place. A plain word counts as an identifier only if it is the whole question. */
  in(question: string): Map<number, Match> {
    const text = question.normalize('NFKC').replace(/\(.*?\)|<.*?>|^\s*new\s+/g, ' ');
    const words = text.match(DOTTED) ?? [];
    const all = words.length + (text.match(/\p{Script=Han}{1,3}/gu)?.length ?? 0);
    const typed = words.filter((word) => all === 1 || /[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\w[._]\w{2}/.test(word));
    const matches = new Map<number, Match>();
    for (const identifier of typed.slice(0, MOST_NAMES)) {
      const [name = '', owner] = identifier
        .replace(/\.#ctor$/, '')
        .split('.')
        .map(keyOf)
        .reverse();
      const ownerOf = (at: number): number =>
        owner ? ownerLikeness(owner, keyOf(this.#entries[at]?.ownerShort.split('.').at(-1) ?? '')) : 0;
      const exact = this.#byName.get(name) ?? [];
      // `Wall.GetLocation` may be a slip though another class has that very name.
      const isSettled = exact.length > 0 && (!owner || exact.some((at) => ownerOf(at) > 0));
      for (const [key, score] of isSettled ? [[name, 1] as const] : this.#near(name))
        for (const at of this.#byName.get(key) ?? []) {
          const kind = this.#entries[at]?.record.kind;
          // A constructor goes by its type's name, which means the type unless "new" says otherwise.
          const isMeant = (kind === 'constructor') === /^\s*new\s|#ctor/.test(question);
          const isExact = all === 1 && key === name && isMeant && (!owner || ownerOf(at) === 1);
          matches.set(at, { name: score, owner: ownerOf(at), share: 1 / all, isExact });
        }
    }
    return matches;
  }

  #near(typed: string): [string, number][] {
    const near: [string, number][] = [];
    for (const key of typed.length < SHORTEST_NEAR ? [typed] : this.#byName.keys()) {
      const score = likeness(typed, key);
      if (score > 0) near.push([key, score]);
    }
    return near.sort((a, b) => b[1] - a[1]).slice(0, MOST_NEAR);
  }
}
