// The whole requests that a follow-up could come to: the last one, with the follow-up's pieces put in.
// Each is then read like any other, so a follow-up can say nothing that a request could not.
import type { Question } from '../reading.ts';
import { has, is, LEVELS, signOf, type Tag } from '../tag.ts';
import { LISTED, type Piece, type Slot } from './pieces.ts';
import { type Context, isSameProperty, onlyNarrows, replaceable, wordingsFor } from './replacements.ts';
import { labelled } from './typed-answer.ts';

const MOST_AMENDMENTS = 12;
const WHOLE_MODEL = /\b(whole|entire) (building|model|project|house)\b|整栋|整幢|全楼|整个(建筑|项目|模型)/i;
const EQUALS = /^(exactly|equals?|equal to|等 于|正 好|刚 好)$/;

export interface Original {
  text: string;
  tags: Tag[];
  pieces: Piece[];
  /** Those still open, or else those that were answered: a bare number may be for one of them. */
  questions: Question[];
  isAsking: boolean;
  isChange: boolean;
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Edits to the last request, and to the follow-up, whose remainder is added to it. */
interface Edits {
  original: Edit[];
  rest: Edit[];
}

function edited(text: string, edits: Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((whole, { start, end, text: put }) => {
      const [before, after] = [whole.slice(0, start), whole.slice(end)];
      if (!put) return `${before}${before.endsWith(' ') ? after.trimStart() : after}`;
      const gap = (left: string, right: string): string => (/\w\w/.test(left.slice(-1) + right.charAt(0)) ? ' ' : '');
      return `${before}${gap(before, put)}${put}${gap(put, after)}${after}`;
    }, text);
}

const cut = ({ start, end }: Pick<Edit, 'start' | 'end'>): Edit => ({ start, end, text: '' });

const hasLikeLead = ({ lead }: Piece, old: Piece): boolean =>
  lead !== undefined && old.lead !== undefined && is(old.lead, 'action') === is(lead, 'action');

/** Whether a number is a step, as in "raise it 100", or a whole value. A bare one may be either. */
function isStep({ lead }: Piece, tags: Tag[]): boolean | undefined {
  if (lead) return lead.key === 'by' || (is(lead, 'action') && !lead.leads);
  return tags.some((tag) => is(tag, 'action') && signOf(tag) !== undefined) || undefined;
}

/** "No, to 1000" after "by 100" changes more than the number. Nothing fits if the lead has no place to go. */
function withLead(text: string, piece: Piece, old: Piece): Edit | undefined {
  const { lead } = piece;
  if (!lead || piece.slot !== old.slot || lead.key === old.lead?.key) return { ...cut(old), text };
  if (old.lead && hasLikeLead(piece, old))
    return { start: old.lead.start, end: old.end, text: `${lead.text}${/\w$/.test(lead.text) ? ' ' : ''}${text}` };
  return is(lead, 'comparison') ? undefined : { ...cut(old), text };
}

/** "And not on Level 1?" after "on Level 1" asks the opposite. Both together would fit nothing. */
function turnedRound(twin: Piece, piece: Piece, { isChange }: Original, { isAddition }: Context): Edits[] {
  const opposite = { original: [cut(twin.phrase)], rest: [] };
  // Of a change, "not Level 1" says what is wrong, and not that every other level is meant.
  if (piece.isNegated) return isChange ? [] : [opposite];
  // "D101 too" after "except D101" lifts the exception.
  const lifted = { ...opposite, rest: [cut(piece)] };
  return isAddition ? [lifted] : isChange ? [lifted, opposite] : [opposite];
}

function optionsFor(message: string, piece: Piece, original: Original, context: Context): Edits[] {
  const typed = message.slice(piece.start, piece.end);
  const twin = original.pieces.find(({ slot, key }) => slot === piece.slot && key === piece.key);
  const others = context.pieces.filter((other) => other !== piece && other.slot === piece.slot);
  // "2700, not 2400" names the old value only to point at it.
  if (piece.isNegated && twin && others.length > 0) {
    const denials = context.tags.filter((tag) => has(tag, 'not', 'former'));
    return [{ original: [], rest: [piece, ...denials].map(cut) }];
  }
  const added: Edits = { original: [], rest: [] };
  if (twin && twin.isNegated !== piece.isNegated && !twin.isArgument && twin.tags.length === piece.tags.length)
    return turnedRound(twin, piece, original, context);
  if (piece.isNegated) return [added];

  const alike = original.pieces.filter(({ slot }) => slot === piece.slot);
  const listedWith = ({ end }: Piece): Edits => ({
    original: [{ start: end, end, text: `${/\p{Script=Han}/u.test(original.text) ? '和' : ' and '}${typed}` }],
    rest: [cut(piece)],
  });
  if (context.isAddition && piece.slot !== 'option')
    return alike.filter((old) => LISTED.includes(old.slot) && !old.isNegated && !old.isArgument).map(listedWith);
  // After "not on Level 1", "and Level 2?" may be left out too, left out instead, or asked about.
  const [denied] = alike;
  if (denied && !context.isCorrection && !original.isAsking && alike.every(({ isNegated }) => isNegated)) {
    const instead = { original: [{ ...cut(denied), text: typed }], rest: [cut(piece)] };
    if (piece.slot === 'property' && !context.tags.some((tag) => has(tag, 'group')) && context.pieces.length === 1)
      return [instead, added];
    const denials = original.tags.filter(
      (tag) => has(tag, 'not', 'except') && tag.start >= denied.phrase.start && tag.end <= denied.start,
    );
    const asked = { ...instead, original: [...instead.original, ...denials.map(cut)] };
    if (['level', 'room', 'element'].includes(piece.slot))
      return [listedWith(denied), instead, ...(original.isChange ? [] : [asked])];
  }

  const answers = piece.role
    ? []
    : original.questions.flatMap((question) => labelled(question, piece, typed, original.text) ?? []);
  const answered = answers.map((text) => ({ original: [], rest: [{ ...cut(piece), text }] }));
  if (answered.length > 0 && original.isAsking && !context.isCorrection) return answered;

  const pointedAt = original.pieces.filter((old) => others.some((other) => other.isNegated && other.key === old.key));
  const doubted = original.pieces.filter(
    (old) =>
      original.isAsking &&
      (old.slot === piece.slot ||
        (old.slot === 'type' && ['level', 'trait', 'quantity'].includes(piece.slot) && !piece.role)) &&
      original.questions.some(
        ({ words, about }) =>
          words?.includes(old.tags[0]?.text ?? '') &&
          (old.slot === piece.slot || (about === 'level') === (piece.slot === 'level')),
      ),
  );
  const olds = [pointedAt, doubted].find((found) => found.length > 0) ?? replaceable(piece, original.pieces, context);
  return olds.flatMap((old) => {
    if (!old) return answered.length > 0 ? answered : [added];
    // "High" cannot stand where "height" did, and need not.
    if (piece.slot === 'property' && isSameProperty(old.tags[0], piece.tags[0]))
      return [{ original: [], rest: [cut(piece)] }];
    const ways = new Set([isStep(piece, context.tags), isStep(old, original.tags)]);
    if (old.slot === 'quantity' && ways.has(true) && ways.has(false) && !hasLikeLead(piece, old)) return [];
    const rest = [cut(piece), ...(is(piece.lead, 'comparison') ? [cut(piece.lead)] : [])];
    return wordingsFor(typed, piece, old, context).flatMap((text) => {
      const edit = withLead(text, piece, old);
      return edit ? [{ original: [edit], rest }] : [];
    });
  });
}

function joined(text: string, rest: string): string {
  const comma = /\p{Script=Han}/u.test(text) ? '，' : ', ';
  return `${text.replace(/[\s.。?？!！]+$/, '')}${comma}${rest.replace(/^[\s,，]+|[\s,，]+$/g, '').replace(/ +/g, ' ')}`;
}

/** A word that needs no place in the amended request, since the last request has its like. */
function isSpare(tag: Tag): boolean {
  return is(tag, 'action') || has(tag, 'pronoun') || /^(one|一)$/.test(tag.key);
}

/** Whether a follow-up asks about the whole model. After groups or a list, "in total" asks for their total. */
export function widens(message: string, { tags, pieces }: Original): boolean {
  const isFigure =
    tags.some((tag) => is(tag, 'action') && tag.actions[0] === 'count') && pieces.every(({ slot }) => slot !== 'group');
  return WHOLE_MODEL.test(message) || (isFigure && /^(in total|overall|altogether|总共|一共)$/i.test(message));
}

/** "Per level" leaves the one level that was asked about, and "on Level 2" a room that is not there. */
function isLeft({ slot, tags, isNegated, lead }: Piece, { pieces, vocabulary }: Context): boolean {
  const idsOf = (named: Tag[]): string[] => named.flatMap((tag) => (is(tag, 'named', 'category') ? tag.ids : []));
  const said = (wanted: Slot): string[] =>
    idsOf(pieces.flatMap((piece) => (piece.slot === wanted && !piece.isNegated ? piece.tags : [])));
  if (isNegated) return false;
  if (slot === 'level')
    return tags.length === 1 && !is(lead, 'comparison') && pieces.length === 1 && said('group').includes(LEVELS);
  const rooms = vocabulary.rooms.filter(({ id }) => idsOf(tags).includes(id));
  const levels = said('level');
  return levels.length > 0 && said('room').length === 0 && !rooms.some(({ level }) => levels.includes(level ?? ''));
}

/** After "wider than 900", "narrower than 1200" may be the other end of a range. */
function closesRange({ pieces: olds }: Original, { pieces, isCorrection }: Context): boolean {
  const [old, added] = [olds, pieces].map((all) => {
    const [how, amount] = ['comparison', 'quantity'].map((slot) => all.findLast((one) => one.slot === slot)?.tags[0]);
    return is(how, 'comparison') && is(amount, 'quantity')
      ? { is: how.is[0], value: amount.quantity.value }
      : undefined;
  });
  if (!old || !added || isCorrection) return false;
  return old.is === '>' ? added.is === '<' && added.value > old.value : added.is === '>' && added.value < old.value;
}

/** What a follow-up's other words change in the last request. Nothing fits if they would be lost. */
function otherEdits(message: string, original: Original, context: Context): Edit[] | undefined {
  const { tags, pieces } = context;
  const isCompared = original.pieces.some(({ slot }) => slot === 'comparison');
  if (isCompared && tags.some(({ key }) => EQUALS.test(key)) && pieces.every(({ slot }) => slot === 'quantity'))
    return undefined;
  const places = original.pieces.filter(({ slot, isArgument }) => ['level', 'room'].includes(slot) && !isArgument);
  const edits = places
    .filter((place) => widens(message, original) || isLeft(place, context))
    .map(({ phrase }) => cut(phrase));
  // "No, lower it by 50" after "increase". A verb that leads its number goes in with the number.
  const verb = tags.find((tag) => is(tag, 'action') && signOf(tag) !== undefined);
  const [old, ...others] = original.tags.filter((tag) => is(tag, 'action') && tag.actions.length > 0);
  const isLead = pieces.some(({ lead }) => lead === verb) && original.pieces.some(({ lead }) => lead === old);
  if (!verb || isLead || signOf(verb) === signOf(old)) return edits;
  const hasDirection = original.pieces.some(({ slot }) => slot === 'direction');
  return old && others.length === 0 && !hasDirection ? [...edits, { ...cut(old), text: verb.text }] : undefined;
}

export function amendments(message: string, original: Original, context: Context): string[] {
  const { pieces, tags } = context;
  const spare = tags.filter(isSpare).map(cut);
  const ranges = closesRange(original, context) ? [joined(original.text, edited(message, spare))] : [];
  if (ranges.length > 0 && onlyNarrows(tags)) return ranges;
  const others = otherEdits(message, original, context);
  let all: Edits[] = others ? [{ original: others, rest: spare }] : [];
  for (const piece of pieces) {
    const options = optionsFor(message, piece, original, context);
    all = all
      .flatMap((edits) =>
        options
          .filter(({ original: [edit] }) => !edits.original.some(({ start }) => start === edit?.start))
          .map((option) => ({
            original: [...edits.original, ...option.original],
            rest: [...edits.rest, ...option.rest],
          })),
      )
      .slice(0, MOST_AMENDMENTS);
  }
  const texts = all.map((edits) => {
    const isCut = (tag: Tag): boolean =>
      edits.rest.some(({ start, end, text }) => !text && tag.start >= start && tag.end <= end);
    const isSpent = (tag: Tag, at: number): boolean =>
      has(tag, 'filler', 'closing', 'a', 'all', 'in', 'is', 'with', 'to', 'instead', 'and', 'than', 'pause', 'id') ||
      (has(tag, 'group', 'type', 'times', 'geometry', 'within', 'top', 'base', 'named') &&
        [-1, 1].some((step) => tags[at + step] && isCut(tags[at + step] as Tag)));
    const text = edited(original.text, edits.original).trim();
    const spent = tags.filter((tag, at) => !isCut(tag) && isSpent(tag, at));
    if (tags.every((tag) => isCut(tag) || spent.includes(tag))) return text;
    const orphans = spent.filter(
      (tag) => !has(tag, 'pause') && tags[tags.indexOf(tag) + 1] && isCut(tags[tags.indexOf(tag) + 1] as Tag),
    );
    return joined(text, edited(message, [...edits.rest, ...orphans.map(cut)]));
  });
  return [...texts, ...ranges];
}
