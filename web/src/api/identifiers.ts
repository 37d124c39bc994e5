// The records that a question names outright, spelt rightly or nearly so.
import { distance } from 'fastest-levenshtein';
import { addTo } from './add-to.ts';
import type { Entry } from './entries.ts';

const DOTTED = /[A-Za-z_][\w#]*(?:\.[A-Za-z_#]\w*)*/g;
/** As `newWall`, `UIDocument`, `doc.Create` and `OST_Walls` do. */
const LOOKS_LIKE_CODE = /[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\w[._]\w{2}/;
const MOST_NAMES = 4;
const MOST_NEAR = 30;
const SHORTEST_NEAR = 5;
/** What the start or the end of a type's name gets at least. */
const LIKELY_OWNER = 0.6;

/** How well an entry matches what was typed, each from 0 to 1. */
export interface Match {
  name: number;
  owner: number;
  /** The share of the question that the identifier is. */
  share: number;
  /** The whole question is this name, or nearly this member of a type that it names to the letter. */
  exact: number;
}

const keyOf = (identifier: string): string =>
  identifier
    .replace(/^[gs]et_/, '')
    .replaceAll('_', '')
    .toLowerCase();

function likeness(typed: string, name: string): number {
  const gap = Math.abs(typed.length - name.length);
  // A part of a long name, as in `SILL_HEIGHT` or `ReferenceInter`.
  if (name.includes(typed)) return 1 - gap / name.length / 2;
  const allowed = Math.ceil(typed.length / 4);
  const slips = gap > allowed ? Infinity : distance(typed, name);
  return slips <= allowed ? 1 - slips / typed.length : 0;
}

/** `uidoc` is a `UIDocument`, and `collector` a `FilteredElementCollector`. */
function ownerLikeness(typed: string, owner: string): number {
  if (typed === owner) return 1;
  if (owner.startsWith(typed) || owner.endsWith(typed)) return LIKELY_OWNER + (0.3 * typed.length) / owner.length;
  return Math.max(0, 1 - (2 * distance(typed, owner)) / typed.length);
}

export class Identifiers {
  readonly #entries: Entry[];
  readonly #byName = new Map<string, number[]>();

  constructor(entries: Entry[]) {
    this.#entries = entries;
    entries.forEach(({ short }, at) => {
      addTo(this.#byName, keyOf(short), at);
    });
  }

  /** By the entry's place. A plain word counts as an identifier only if it is the whole question. */
  in(question: string): Map<number, Match> {
    const plain = question.normalize('NFKC');
    const text = plain.replace(/\(.*?\)|<.*?>|^\s*new\s+/g, ' ');
    const words = text.match(DOTTED) ?? [];
    const share = 1 / (words.length + (text.match(/\p{Script=Han}{1,3}/gu)?.length ?? 0));
    const identifiers = words.filter((word) => share === 1 || LOOKS_LIKE_CODE.test(word)).slice(0, MOST_NAMES);
    return new Map(identifiers.flatMap((one) => this.#matching(one, share, /^\s*new\s|#ctor/.test(plain))));
  }

  #matching(identifier: string, share: number, isNew: boolean): [number, Match][] {
    const [name = '', owner] = identifier
      .replace(/\.#ctor$/, '')
      .split('.')
      .map(keyOf)
      .reverse();
    const entryAt = (at: number): Entry => this.#entries[at] as Entry;
    function ownerOf(at: number): number {
      // What stands before the name is a type or a namespace.
      const before = entryAt(at)
        .record.name.split('.')
        .at(entryAt(at).record.kind === 'constructor' ? -3 : -2);
      return owner ? ownerLikeness(owner, keyOf(before ?? '')) : 0;
    }
    const same = this.#byName.get(name) ?? [];
    const hasType = same.some((at) => !entryAt(at).record.owner);
    // Alone, "Document" is the type: not its constructor, nor the many properties of that name.
    function isMeant(at: number): boolean {
      const { record } = entryAt(at);
      return isNew
        ? record.kind === 'constructor'
        : record.kind !== 'constructor' && !(hasType && !owner && record.owner);
    }
    // `Element.IsValid` is a slip, though other classes have that very name.
    const isSettled = same.some((at) => !owner || ownerOf(at) >= LIKELY_OWNER);
    return (isSettled ? [[name, 1] as const] : this.#near(name)).flatMap(([key, score], rank) =>
      (this.#byName.get(key) ?? []).flatMap((at): [number, Match][] => {
        const ofOwner = ownerOf(at);
        if (rank >= MOST_NEAR && ofOwner < LIKELY_OWNER) return [];
        const isNamed = share === 1 && isMeant(at) && (owner ? ofOwner === 1 : key === name);
        return [[at, { name: score, owner: ofOwner, share, exact: isNamed ? score ** 4 : 0 }]];
      }),
    );
  }

  /** Nearest first. */
  #near(typed: string): [string, number][] {
    const near: [string, number][] = [];
    for (const key of typed.length < SHORTEST_NEAR ? [typed] : this.#byName.keys()) {
      const score = likeness(typed, key);
      if (score > 0) near.push([key, score]);
    }
    return near.sort((a, b) => b[1] - a[1]);
  }
}
