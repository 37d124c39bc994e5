// Whether a message leans on the last request, or stands alone.
import type { Plan } from '../plan.ts';
import { has, is, meansAllOfThem, type Tag, type TagOf } from '../tag.ts';
import { type Piece, piecesOf, type Slot } from './pieces.ts';

export interface Exchange {
  /** As typed. */
  text: string;
  tags: Tag[];
  /** The message read by itself, and the last request. */
  alone: Plan;
  before: Plan;
  /** Words such as "no" and "the same" tie the message to the request. */
  isTied: boolean;
  isAsking: boolean;
  /** The last request is a change that waits to be applied. */
  isPending: boolean;
}

export function rewrites(tag: Tag | undefined): boolean {
  return is(tag, 'action') && tag.actions.some((action) => ['set', 'swap', 'rename'].includes(action));
}

class Comparison {
  readonly pieces: Piece[];
  readonly verbs: TagOf<'action'>[];
  readonly pointers: Tag[];
  readonly nouns: Tag[];
  readonly oldTags: Tag[];
  readonly wasWrite: boolean;

  constructor(readonly exchange: Exchange) {
    const { tags, before } = exchange;
    this.pieces = piecesOf('', tags);
    this.verbs = tags.filter((tag) => is(tag, 'action'));
    this.pointers = tags.filter((tag) => has(tag, 'pronoun'));
    this.nouns = this.pieces.flatMap(
      ({ slot, isNegated, tags: [noun] }) => (slot === 'noun' && !isNegated && noun) || [],
    );
    this.oldTags = before.attempts.flatMap(({ tagging }) => tagging.tags);
    this.wasWrite = before.attempts.some(({ draft }) => draft.tool.effect === 'write');
  }

  says(slot: Slot): boolean {
    return this.pieces.some((piece) => piece.slot === slot);
  }

  get hasNewNoun(): boolean {
    const idOf = (tag: Tag): string | undefined => (is(tag, 'category') ? tag.ids[0] : undefined);
    return this.nouns.some((noun) => !this.oldTags.some((old) => idOf(old) === idOf(noun)));
  }

  /** 只看二层 could ask to see that level, but not after a question about doors. */
  get isWholeAlone(): boolean {
    const onlyLooks = this.verbs.every(({ actions }) => actions.every((action) => ['list', 'count'].includes(action)));
    return (
      this.exchange.alone.understanding.kind === 'ready' &&
      !(onlyLooks && this.pieces.every(({ slot }) => slot === 'level'))
    );
  }

  /** "Is D101 one of them?", "width?" and "I still need D101" are about a change, and ask for no other. */
  get onlyComments(): boolean {
    const { text, tags, before, isTied } = this.exchange;
    const isQuestion =
      /^(is|are|was|were|does|did|has|any)$/.test(tags[0]?.key ?? '') ||
      /[有是].*吗/.test(text) ||
      (/[?？]$/.test(text) && !isTied && this.pieces.every(({ slot }) => slot === 'property'));
    const deletes = before.attempts.some(({ draft }) => draft.tool.actions[0] === 'delete');
    const keeps = deletes && tags.some((tag) => has(tag, 'need'));
    return this.wasWrite && this.verbs.length === 0 && (isQuestion || keeps || tags.some(({ key }) => key === 'was'));
  }

  /** "What about all the doors?" does not mean the exterior ones, whatever came before. */
  get dropsConditions(): boolean {
    const isNarrowed = this.oldTags.some((tag) => is(tag, 'trait', 'comparison'));
    return (
      isNarrowed && this.nouns.length > 0 && this.exchange.tags.some((tag) => has(tag, 'all') && !has(tag, 'group'))
    );
  }

  /** It asks for other work than the last request did. */
  get hasOwnVerb(): boolean {
    // "Add" may set a value too, but not in "add level Plant".
    const [own, old] = [this.exchange.alone, this.exchange.before].map(({ attempts }) => attempts.at(-1));
    const makesOther = own?.draft.tool.actions[0] === 'create' && own.draft.tool !== old?.draft.tool;
    if (makesOther && own.isWhole && own.draft.hasVerb && this.pointers.length === 0) return true;
    const actions = [...this.exchange.before.attempts.flatMap(({ draft }) => draft.tool.actions), 'set', 'swap'];
    return this.verbs.some((verb) =>
      verb.actions.length === 0 ? this.wasWrite : !verb.actions.some((action) => actions.includes(action)),
    );
  }
}

function leansWithVerb(message: Comparison): boolean {
  const { pieces, verbs, pointers, nouns, oldTags, wasWrite, isWholeAlone, exchange } = message;
  const isSettling = exchange.isPending || exchange.isAsking;
  const hasSubject = nouns.length > 0 || message.says('element');
  if (hasSubject && (message.hasNewNoun || isWholeAlone || !isSettling)) return false;
  // After "doors wider than 900", "make it 800" corrects the question, and "make them 800" changes the doors.
  if (!wasWrite && (pointers.length > 0 || verbs.some(rewrites)))
    return (
      !isWholeAlone &&
      verbs.every(rewrites) &&
      !message.says('property') &&
      !exchange.tags.some(meansAllOfThem) &&
      pointers.every(({ key }) => /^(it|that)$/.test(key))
    );
  // Of a change that is still being settled, "make it 3 m high" is a correction, and another parameter is a new change.
  const isOtherParameter = pieces.some(
    ({ slot, key }) => slot === 'property' && !oldTags.some((old) => old.key === key),
  );
  return (
    !isWholeAlone || (isSettling && !(isOtherParameter && exchange.before.attempts.at(-1)?.draft.takes('elements')))
  );
}

/** A whole order that says what it is about, with nothing that points back. */
export function standsAlone({ understanding, attempts }: Plan): boolean {
  const [first] = attempts;
  if (understanding.kind !== 'ready' || !first?.draft.hasVerb || first.draft.tool.effect !== 'write') return false;
  const { draft, tagging } = first;
  const elements = draft.tool.parameters.find(({ type }) => type === 'elements');
  const pointsBack = tagging.tags.some((tag) => has(tag, 'pronoun') && !draft.sentence.newText.includes(tag));
  return !pointsBack && (!elements || draft.arguments[elements.name]?.source === 'words');
}

export function leans(exchange: Exchange): boolean {
  const message = new Comparison(exchange);
  const { pieces, verbs, pointers, nouns, isWholeAlone } = message;
  const { tags, before, isTied, isAsking } = exchange;
  const isElsewhere = tags.some((tag) => is(tag, 'boundary') || has(tag, 'selection'));
  if (before.attempts.length === 0 || pieces.length === 0 || message.hasOwnVerb || isElsewhere) return false;
  if (!isAsking && (message.onlyComments || message.dropsConditions)) return false;
  if (verbs.length > 0) return leansWithVerb(message);
  if (isAsking && !message.hasNewNoun) return true;
  // "Only those on Level 2" after "the 3 largest" are some of those three. After a count, it is a count.
  const wasList = before.attempts.some(({ draft }) => draft.tool.actions[0] === 'list');
  if (pointers.length > 0 && wasList && isWholeAlone && (!isTied || pointers.some(({ key }) => key !== 'ones')))
    return false;
  const isPart = pieces.length === 1 || !isWholeAlone || pieces.some(({ isNegated }) => isNegated);
  return isTied || (nouns.length === 0 && (isPart || pointers.length > 0));
}
