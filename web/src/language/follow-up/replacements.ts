// Which piece of the last request a piece of a follow-up can stand for.
import { MM_PER } from '../../words/measure.ts';
import type { Vocabulary } from '../reading.ts';
import { has, is, isWholeNumber, LEVELS, type Tag } from '../tag.ts';
import type { Piece, Slot } from './pieces.ts';

/** A bare number takes the unit of the one that it replaces if that leaves them within this factor. */
const LIKE_SIZES = 5;

/** Where the last request has no piece of the same slot: "and the desks?" may follow a question about doors. */
const STANDS_FOR: Partial<Record<Slot, Slot[]>> = {
  noun: ['type', 'element', 'room'],
  type: ['noun', 'element', 'value'],
  value: ['type'],
  element: ['noun', 'type'],
  room: ['level'],
  quantity: ['type', 'level'],
};

export interface Context {
  /** All the follow-up's pieces, and its small words. */
  pieces: Piece[];
  tags: Tag[];
  isCorrection: boolean;
  isAddition: boolean;
  vocabulary: Vocabulary;
}

function propertiesOf(tag: Tag | undefined): string[] {
  if (is(tag, 'property')) return [tag.property];
  if (is(tag, 'trait')) return [tag.trait.property];
  return is(tag, 'comparison') ? (tag.properties ?? []) : tag ? [tag.key] : [];
}

export function isSameProperty(a: Tag | undefined, b: Tag | undefined): boolean {
  return propertiesOf(a).some((property) => propertiesOf(b).includes(property));
}

function isStorey(tag: Tag | undefined): boolean {
  return isWholeNumber(tag) && Math.abs(tag.quantity.value) < 100;
}

function preferring(pieces: Piece[], test: (piece: Piece) => boolean): Piece[] {
  return pieces.some(test) ? pieces.filter(test) : pieces;
}

function quantitiesFor(piece: Piece, olds: Piece[], all: Piece[], { pieces }: Context): Piece[] {
  const [amount] = piece.tags;
  const unitOf = (tag?: Tag): string | undefined => (is(tag, 'quantity') ? tag.quantity.unit : undefined);
  const isCompared = pieces.some(({ slot }) => slot === 'comparison');
  const properties = all.filter(({ slot }) => slot === 'property');
  const fitting = olds.filter((old) => {
    const [unit, oldUnit] = [unitOf(amount), unitOf(old.tags[0])];
    if (unit && (oldUnit ?? (old.isCount ? 'count' : unit)) !== unit) return false;
    if (piece.isCount) return old.isCount;
    if (isCompared && old.isArgument) return false;
    if (!piece.role) return true;
    // In "set the sill of W1 to 900", the parameter stands far from its value.
    const roles = old.role ? [old.role] : properties.map((property) => property.tags[0]);
    return roles.some((role) => isSameProperty(role, piece.role));
  });
  return preferring(fitting, (old) => old.isArgument);
}

export function onlyNarrows(tags: Tag[]): boolean {
  return tags.some(({ key }) => /^(only|just|只|仅|只 要|其 中)$/.test(key));
}

/** `undefined` among them means that the piece may be an addition instead. */
export function replaceable(piece: Piece, all: Piece[], context: Context): (Piece | undefined)[] {
  const { pieces, tags, isCorrection } = context;
  const [first] = piece.tags;
  const olds = all.filter((old) => isCorrection || !old.isNegated);
  const same = olds.filter(({ slot }) => slot === piece.slot);
  const says = (slot: Slot): boolean => pieces.some((other) => other.slot === slot);
  const narrows = onlyNarrows(tags);
  // "Next level" does not ask how many levels there are.
  if (is(first, 'category') && first.ids[0] === LEVELS && first.isSingular && piece.slot === 'noun') return [];
  const found = ((): Piece[] => {
    switch (piece.slot) {
      case 'quantity':
        return quantitiesFor(piece, same, all, context);
      case 'trait':
        return same.filter((old) => isSameProperty(old.tags[0], first));
      case 'property': {
        const repeated = same.filter((old) => isSameProperty(old.tags[0], first));
        const isTested = says('quantity') || says('type') || tags.some((tag) => has(tag, 'empty', 'without', 'with'));
        return repeated.length > 0 || isTested ? repeated : preferring(same, (old) => old.isArgument);
      }
      case 'comparison':
        return same.filter(({ tags: [old] }) => propertiesOf(first).length === 0 || isSameProperty(old, first));
      case 'type':
      case 'level':
        return preferring(same, (old) => old.isArgument === (isCorrection && !tags.some(({ key }) => key === 'ones')));
      case 'noun':
        return same.slice(0, 1);
      default:
        return same;
    }
  })();
  if (found.length > 0) return found;
  const others = olds.filter(({ slot }) => STANDS_FOR[piece.slot]?.includes(slot) && !says(slot));
  if (piece.slot === 'room') return others.length > 0 && !narrows ? others : [undefined];
  if (piece.slot === 'quantity')
    return [
      undefined,
      ...(piece.role ? [] : others.filter((old) => (old.slot === 'level' ? isStorey(first) : old.isArgument))),
    ];
  return narrows ? [undefined] : [undefined, ...others];
}

/** The ways to write a piece in another's place. "No, 3" after "2 m" is 3 m, but "no, 2700" is not 2700 m. */
export function wordingsFor(
  typed: string,
  piece: Piece,
  old: Piece,
  { vocabulary: { lengthUnit } }: Context,
): string[] {
  const [amount, former] = [piece.tags[0], old.tags[0]];
  if (old.slot === 'level' && isStorey(amount)) return [`level ${typed}`];
  if (!is(amount, 'quantity') || !is(former, 'quantity') || amount.quantity.unit || !former.quantity.typedIn)
    return [typed];
  const units = [...new Set([former.quantity.typedIn, lengthUnit])].filter((unit) => {
    const ratio = Math.abs((amount.quantity.value * MM_PER[unit]) / former.quantity.value);
    return ratio <= LIKE_SIZES && ratio >= 1 / LIKE_SIZES;
  });
  return units.length > 0 ? units.map((unit) => `${typed}${unit}`) : [typed];
}
