// A long clause is given in parts, cut between its items or else its sentences.
import { ITEM } from './numbers.ts';
import { LONGEST_PASSAGE } from './passages.ts';

export interface Piece {
  text: string;
  at: number;
  page?: number;
  /** The term that this paragraph defines. */
  term?: string;
  /** A heading over some of a clause's items. */
  isLabel?: boolean;
}

interface Unit extends Piece {
  /** 0 for the clause's first line, and greater within its lists. */
  depth: number;
  /** The lines that lead in to this one, outermost first. */
  leads: string[];
  /** It goes on from the unit before, in one paragraph. */
  goesOn: boolean;
}

export interface Part {
  text: string;
  repeated: number;
  pieces: Piece[];
}

const LONGEST_LEAD = 400;
const LONGEST_UNIT = 1200;
const DEEPEST = 6;
const SENTENCE_END =
  /(?<=[。！？][”）]?)(?![”）])|(?<=[.!?]["”')]?)(?<!\b(?:e\.g|i\.e|etc|[Ff]igs?|Nos?|Sec|Pt|App|St|Mrs?|Ms|Dr|vs?|cf|approx|min|max|[A-Za-z]|[ivx]+)\.)(?<!^\S{1,12}) (?=["“(]?[A-Z])/;

export const sentencesOf = (text: string) => text.split(SENTENCE_END).filter(Boolean);

/** Such as `(9)` or `a.`: the items of one list share it. */
function styleOf(text: string, open: string[], lastLetter: string): string | undefined {
  const marker = ITEM.exec(text)?.[0].trim();
  if (!marker) return /^(?:EXCEPTIONS?|NOTES?)\b.{0,3}:$/i.test(text) ? 'label' : undefined;
  const letters = /[a-z]+/.exec(marker)?.[0] ?? '';
  const asLetter = marker.replace(/[a-z]+/, 'a');
  const isNextLetter =
    open.includes(asLetter) && letters.length === 1 && letters.charCodeAt(0) === lastLetter.charCodeAt(0) + 1;
  if (/^[ivx]+$/.test(letters) && !isNextLetter) return marker.replace(letters, 'i');
  return asLetter
    .replace(/\d+/, '9')
    .replace(/[A-Z]/, 'A')
    .replace(/\p{sc=Han}+/u, '一')
    .replace(/[①-⑳]/, '①');
}

/** A long lead-in is repeated by its first sentence, which has the number, and by the last if that opens the list. */
function asLead(text: string): string {
  if (text.length <= LONGEST_LEAD) return text;
  const [first = '', ...rest] = sentencesOf(text);
  const last = rest.at(-1) ?? '';
  return /[:：]$/.test(last) ? `${first} ${rest.length > 1 ? '… ' : ''}${last}` : first;
}

function toUnits(pieces: Piece[], hasLead: boolean): Unit[] {
  const styles: string[] = [];
  const chain: string[] = [];
  let lastLetter = '';
  return pieces.flatMap((piece, index) => {
    const style = index === 0 ? undefined : piece.isLabel ? 'label' : styleOf(piece.text, styles, lastLetter);
    if (style?.includes('a')) lastLetter = /[a-z]/.exec(piece.text)?.[0] ?? '';
    const known = style ? styles.indexOf(style) : -1;
    styles.length = !style || style === 'label' ? 0 : known >= 0 ? known : Math.min(styles.length, DEEPEST);
    if (style) styles.push(style);
    else if (index > 0 && /[:：]$/.test(piece.text)) styles.push('label');
    const depth = index === 0 ? 0 : Math.max(1, styles.length);
    const leads = chain.slice(0, depth).filter(Boolean);
    chain.length = depth;
    chain[depth] = index > 0 || hasLead || /[:：]$/.test(piece.text) ? asLead(piece.text) : '';
    if (piece.text.length <= LONGEST_UNIT) return [{ ...piece, depth, leads, goesOn: false }];
    const sentences = sentencesOf(piece.text).flatMap((text) =>
      text.length > LONGEST_PASSAGE ? text.split(/(?<=;) |(?<=；)/) : [text],
    );
    const within = index > 0 && !style ? leads : [...leads, ...(index > 0 || hasLead ? sentences.slice(0, 1) : [])];
    return sentences.map((text, at) =>
      at === 0
        ? { ...piece, text, depth, leads, goesOn: false }
        : { ...piece, term: undefined, text, depth: DEEPEST + 2, leads: within, goesOn: true },
    );
  });
}

const before = (unit: Unit) => (!unit.goesOn ? '\n' : /^\p{ASCII}|^“[A-Z]/u.test(unit.text) ? ' ' : '');

/** Where the part that starts at `from` ends: at the outermost item that leaves it at least a third full. */
function endOf(units: Unit[], from: number, room: number): number {
  let [length, best] = [units[from]?.text.length ?? 0, from + 1];
  let bestDepth = Number.POSITIVE_INFINITY;
  for (let at = from + 1; at < units.length; at++) {
    const unit = units[at] as Unit;
    if (unit.term && (from > 0 || at > 1)) return at;
    if (unit.depth <= bestDepth) best = at;
    if (length > room / 3) bestDepth = Math.min(bestDepth, unit.depth);
    length += 1 + unit.text.length;
    if (length > room) return best;
  }
  return units.length;
}

export function toParts(pieces: Piece[], hasLead: boolean): Part[] {
  const whole = pieces.map(({ text }) => text).join('\n');
  if (whole.length <= LONGEST_PASSAGE) return [{ text: whole, repeated: 0, pieces }];
  const units = toUnits(pieces, hasLead);
  const parts: Part[] = [];
  for (let from = 0; from < units.length; ) {
    const first = units[from] as Unit;
    const leads = first.leads.map((text) => `${text}\n`);
    while (leads.length > 0 && leads.join('').length + first.text.length > LONGEST_PASSAGE) leads.pop();
    const lead = leads.join('');
    const own = units.slice(from, endOf(units, from, LONGEST_PASSAGE - lead.length));
    const text = own.map((unit, at) => (at ? before(unit) : '') + unit.text).join('');
    parts.push({ text: lead + text, repeated: lead.length, pieces: own });
    from += own.length;
  }
  return parts;
}
