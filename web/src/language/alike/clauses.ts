// From a request to its items in their sentences, clauses and phrases, with the remarks and denials marked.
import { groupsOf } from '../../words/groups.ts';
import { typesFitting } from '../filling/types.ts';
import type { Vocabulary } from '../reading.ts';
import { isRemark } from '../talk.ts';
import { amountOf, type Item, isLetter, isLink, isNumber, type Lexicon } from './items.ts';
import { withOrdinates } from './ordinates.ts';
import { inRuns } from './runs.ts';
import type { Scanner } from './scanner.ts';
import { settleSenses } from './senses.ts';

/** A dash is a range or a pause, and brackets round a word or a count are no pause. */
function withMarks(all: Item[]): Item[] {
  const isBound = (one?: Item): boolean => /^(count|label|level)$/.test(one?.kind ?? '') || isLetter(one);
  const inner = new Set<Item | undefined>();
  for (const [at, open] of all.entries()) {
    const close = open.key === '(' ? all.findIndex(({ key }, index) => index > at && key === ')') : -1;
    const inside = all.slice(at + 1, Math.max(close, 0)).filter(({ kind }) => kind !== 'idle');
    const isCount = inside[0]?.kind === 'count' && inside.slice(1).every((one) => isLink(one, 'no', 'measure'));
    if (close > 0 && (inside.length === 1 || isCount)) inner.add(open).add(all[close]);
  }
  return all.flatMap((item, at): Item[] => {
    const [before, after] = [all[at - 1], all[at + 1]];
    if (item.key !== '-') return inner.has(item) ? [] : [item];
    if (isBound(before) && isBound(after)) return [{ ...item, kind: 'word', link: 'to' }];
    return before?.end === item.start ? [] : [{ ...item, kind: 'pause' }];
  });
}

function markPhrases(items: Item[]): void {
  let [sentence, clause, phrase] = [0, 0, 0];
  for (const item of items) {
    const isClause = item.kind === 'pause' || item.link === 'reason';
    if (item.kind === 'pause' && /^[.;。!?\n]$/.test(item.key)) sentence++;
    if (isClause) clause++;
    if (isClause || isLink(item, 'and', 'with', 'by')) phrase++;
    Object.assign(item, { sentence, clause, phrase });
  }
}

const isValue = (item: Item): boolean => /^(length|angle|point|level|type)$/.test(item.kind) || amountOf(item) > 1;

/** In a remark only what is plainly asked for stays: "a door", "with beams", "no slab". */
function markRemarks(items: Item[], { types }: Vocabulary): void {
  const isOfType = (item: Item): boolean =>
    item.key.length > 1 && typesFitting(types, [{ ...item, kind: 'unknown' }]).length > 0;
  for (const clause of groupsOf(items, (item) => item.clause).values()) {
    const count = (test: (item: Item) => unknown): number => clause.filter(test).length;
    const makeup = {
      values: count(isValue),
      known: count(
        ({ thing, side, aspect, option, axis, anchor, isFar }) =>
          thing ?? side ?? aspect ?? option ?? axis ?? anchor ?? isFar,
      ),
      // A Chinese word is about two characters.
      unknown: clause.reduce(
        (sum, { kind, key }) => sum + (kind !== 'unknown' ? 0 : /^\p{Script=Han}$/u.test(key) ? 0.5 : 1),
        0,
      ),
      isReason: clause[0]?.link === 'reason',
    };
    const isCounted = clause.some((one, at) => amountOf(one) === 1 && clause[at + 1]?.thing);
    // "Walls are the rendered block".
    const isOfTypes = (): boolean =>
      clause.some(({ thing }) => thing) && clause.every((one) => one.kind !== 'unknown' || isOfType(one));
    if (!isRemark(makeup) || isCounted || isOfTypes()) continue;
    for (const [at, item] of clause.entries()) {
      const lead = clause.slice(0, at).findLast(({ kind }) => kind !== 'unknown');
      const isAsked = item.thing && !makeup.isReason && (isLink(lead, 'a', 'with', 'measure') || isNumber(lead));
      if (item.kind !== 'pause' && !isAsked && !item.isDenied && !(item.link === 'a' && !makeup.isReason))
        item.isAside = true;
    }
  }
}

/** "For the spares store" says what it is for. */
function markPurposes(items: Item[], text: string): void {
  for (const [at, lead] of items.entries()) {
    if (lead.link !== 'for') continue;
    const rest = items.slice(at + 1);
    const isNoun = (one: Item): boolean =>
      one.kind === 'unknown' || (one.kind === 'word' && !one.link && !one.count && !!one.thing);
    const end = rest.findIndex((one, index) => !(isNoun(one) || (index === 0 && one.link === 'a')));
    const words = rest.slice(0, end < 0 ? undefined : end);
    // It ends at the next verb: "for the canopy I need columns".
    const verb = /\b(?:i|we|please|need|want|give|make|draw)\b/i.exec(text.slice(lead.end))?.index ?? Infinity;
    const isPart = words.some(({ thing }) => /^(wall|door|window|beam|slab|roof|column)$/.test(thing ?? ''));
    if (!isPart)
      for (const word of words)
        if (word.start < lead.end + verb) Object.assign(word, { isAside: true, isPurpose: true });
  }
}

/** "No beams or slab" denies both, and so does "beams and slab are not required". */
function markDenials(items: Item[], text: string): void {
  for (const [at, word] of items.entries()) {
    if (word.link !== 'no') continue;
    const isChained = (one: Item): boolean =>
      one.kind === 'word' && (one.thing ? !one.count : isLink(one, 'and', 'other') || one.text === '/');
    const chainOf = (others: Item[]): Item[] => {
      const near = others.filter(
        (one) => one.clause === word.clause || (one.text === '、' && one.clause <= word.clause + 1),
      );
      const first = near.findIndex(
        (one) => !(one.kind === 'unknown' || isLink(one, 'a', 'in', 'with', 'around', 'for', 'other', 'no')),
      );
      const rest = first < 0 || first > 3 ? [] : near.slice(first);
      const end = rest.findIndex((one) => !isChained(one));
      return rest.slice(0, end < 0 ? undefined : end).filter(({ thing }) => thing);
    };
    const after = word.thing ? [word] : chainOf(items.slice(at + 1));
    const isLate = /^(not|later|dont|by others|can wait|separate)|不|再|别|自/.test(word.key);
    // "…, so skip them".
    const isOfPronoun = /^ (?:them|it|those)\b/.test(text.slice(word.end));
    const meant = items.slice(0, at).findLast(({ thing, sentence }) => thing && sentence === word.sentence);
    const denied =
      isOfPronoun && meant ? [meant] : after.length > 0 || !isLate ? after : chainOf(items.slice(0, at).reverse());
    for (const item of denied) item.isDenied = true;
    if (denied.length > 0) word.isDenied = true;
  }
}

export function itemsOf(scanner: Scanner, own?: Lexicon): Item[] {
  const { text, vocabulary } = scanner;
  const words = settleSenses(withMarks(withOrdinates(scanner.items(own), vocabulary)), text, vocabulary);
  const items = inRuns(words, text, scanner.pointUnit);
  markPhrases(items);
  markDenials(items, text);
  markRemarks(items, vocabulary);
  markPurposes(items, text);
  return items;
}
