// A message after a part: an answer to its questions, or a change such as "make it 12 thick".
import { ProblemError } from '../../bridge/problem.ts';
import type { Json } from '../../bridge/run.ts';
import { coordinatesOf, inMillimetres } from '../../words/coordinates.ts';
import { MM_PER } from '../../words/measure.ts';
import { tidy } from '../../words/numbers.ts';
import { quantityOf } from '../../words/quantity.ts';
import { fold } from '../../words/tokens.ts';
import { changeBy, movesBy } from '../change-by.ts';
import type { Earlier, Request } from '../follow-up/follow-up.ts';
import { untied } from '../follow-up/ties.ts';
import { typedChoice } from '../follow-up/typed-answer.ts';
import type { Answers, Question } from '../reading.ts';
import { readTyped } from '../typed-value.ts';
import { isBody } from './asides.ts';
import { type Item, isFigure } from './figures.ts';
import { itemsIn, LONGEST_DESCRIPTION, workOut } from './read-part.ts';
import { ASKED, type Asked } from './sizes.ts';

const NO_MEANING = /^(idle|pause|joint|article|lead)$/;

/** A bare number answers the first question that takes one, and "depth 40" the first about a depth. */
function valuesIn(items: Item[], message: string, earlier: Earlier): Answers | undefined {
  const { vocabulary } = earlier.around;
  const unit =
    earlier.questions.length > 0 ? workOut(earlier.text, earlier.answers, earlier.around).work.bare.unit : undefined;
  const isImperial = /^(ft|in)$/.test(vocabulary.lengthUnit);
  const open = [...earlier.questions];
  const given: Answers = {};
  const answer = (fits: (question: Question) => boolean, value: (question: Question) => Json): boolean => {
    const [question] = open.splice(open.findIndex(fits) >>> 0, 1);
    if (question) given[question.id] = value(question);
    return question !== undefined;
  };
  const isAnswer = (item: Item): boolean => {
    const { kind, role, quantity, coordinates, ids = [] } = item;
    if (kind === 'level')
      return (
        ids.length === 1 &&
        answer(
          ({ about }) => about === 'level',
          () => ({ id: ids[0] ?? '' }),
        )
      );
    if (kind === 'point' && coordinates?.parts.length === 2)
      return answer(
        ({ id }) => id === 'argument:point',
        () => inMillimetres(coordinates, vocabulary.lengthUnit),
      );
    if (
      !isFigure(item) ||
      !quantity ||
      quantity.unit === 'deg' ||
      item.chain?.length !== 1 ||
      item.axis ||
      (role === 'from' && item.places?.[0] !== 'edges')
    )
      return false;
    const fits = ({ id, parameter }: Question): boolean =>
      (parameter?.type === 'length' ||
        (parameter?.type === 'count' && !quantity.unit && Number.isInteger(quantity.value))) &&
      (!role ||
        ASKED[parameter.name as Asked][2].split(' ').includes(role) ||
        // The bore of a cup is its hole.
        (role === 'bore' && parameter.name === 'diameter' && !id.startsWith('0.')));
    // After a part in inches, a bare 10 in a project in mm could be either.
    if (
      !quantity.unit &&
      !(unit && (unit !== 'in' || isImperial || '0.unit' in earlier.answers)) &&
      open.find(fits)?.about !== 'count'
    )
      return false;
    return answer(fits, ({ about }) =>
      about === 'count' || quantity.unit ? quantity.value : tidy(quantity.value * MM_PER[unit ?? 'mm']),
    );
  };
  const profile = open.find(({ id }) => id === '0.profile')?.parameter;
  const points = profile && readTyped(profile, message, { lengthUnit: unit ?? 'mm' });
  if (Array.isArray(points) && points.length > 2) return { '0.profile': points };
  // "Hole depth: 15" answers the one question about a depth, whatever it calls the feature.
  const isOnlyOne = items.some(isFigure) && earlier.questions.filter(({ about }) => about === 'length').length === 1;
  const meant = items.filter(
    ({ kind, is }) =>
      !NO_MEANING.test(kind) && !(isOnlyOne && (kind === 'feature' || is === 'bore') && items.some(({ role }) => role)),
  );
  return meant.length > 0 && meant.every(isAnswer) ? given : undefined;
}

export function amendPart(message: string, earlier: Earlier): Request | undefined {
  const { text, answers, questions, around } = earlier;
  const { text: untiedText, tie } = untied(message);
  const chosen = typedChoice(questions, message) ?? typedChoice(questions, untiedText);
  if (chosen) {
    // "Centred" is said once for both axes.
    const alike = questions.flatMap((one) => Object.entries(typedChoice([one], message) ?? {}));
    return { text, answers: { ...answers, ...Object.fromEntries(alike), ...chosen } };
  }
  const wantsPoint = questions.some(({ id }) => id === 'argument:point');
  const isPair =
    wantsPoint &&
    coordinatesOf(fold(message)) &&
    !/^[([]/.test(message) &&
    !(quantityOf(message) && questions.some(({ about }) => about === 'length'));
  const said = isPair ? `(${message})` : tie === 'correction' ? message.slice(message.indexOf(untiedText)) : message;
  const items = itemsIn(said, around.vocabulary);
  const isStep = changeBy(said) !== undefined;
  const given = isStep ? undefined : valuesIn(items, said, earlier);
  if (given) return { text, answers: { ...answers, ...given } };

  const meant = items.filter(({ kind }) => !NO_MEANING.test(kind));
  const passed = items.filter(({ isTalk }) => !isTalk).map(({ was }) => was);
  const sizes = meant.filter(isFigure);
  const isOfPart =
    meant.some(({ kind }) => /^(number|feature|point|level|place|unit|axis|bearing)$/.test(kind)) ||
    meant.some(({ kind, is }) => kind === 'trait' && (questions.length > 0 || /^(through|blind|squareEnds)$/.test(is)));
  const isOfOthers =
    (passed.includes('foreign') && !(movesBy(said) && meant.some(({ kind }) => kind === 'feature'))) ||
    passed.filter((was) => was === 'unknown').length - Number(isStep) >
      (meant.some(({ kind }) => kind === 'feature') || sizes.some(({ role }) => role) ? 1 : 0);
  // A body with sizes of its own is another part, unless the words say that this one changes.
  const noun = items.find(isBody);
  const isAnother =
    noun !== undefined &&
    !/\b(the|this|that|its?)\b|[这该把改]/i.test(said.slice(0, noun.end + 2)) &&
    tie !== 'correction' &&
    (sizes.length > 1 ||
      (questions.length === 0 && !sizes.some(({ role }) => role)) ||
      items.slice(0, items.indexOf(noun)).some(({ kind, is }) => kind === 'article' || is === 'wish')) &&
    !meant.some(({ kind, start }) => kind === 'feature' && start < noun.start);
  const isNewLevel =
    meant.some(
      ({ kind, ids }) =>
        kind === 'level' &&
        (ids?.length === 0 || items.some(({ is }) => is === 'wish' || is === 'another')) &&
        !meant.some((one) => one.kind === 'feature'),
    ) && !(meant.length === 1 && questions.length > 0);
  const [asked] = questions.filter(({ about }) => about === 'length');
  const isBare = !isStep && meant.length === 1 && sizes.length === 1 && !sizes[0]?.role;
  // "No, 280" corrects the one figure of the last change.
  const last = /→\D*?([\d.]+)\D*$/d.exec(text)?.indices?.[1];
  if (isBare && !asked && last && /^[\d.]+$/.test(said))
    return { text: text.slice(0, last[0]) + said + text.slice(last[1]), answers };
  const longer = `${text} → ${isBare && asked?.parameter ? `${asked.parameter.title.en.toLowerCase()} ${said}` : said}`;
  if (!isOfPart || isOfOthers || isAnother || isNewLevel || longer.length > LONGEST_DESCRIPTION) return undefined;
  // What was left over before has been seen. What is left over now has not.
  const { 'left-over': _, ...kept } = answers;
  const leftOverOf = (request: string): string | undefined => {
    try {
      return workOut(request, kept, around).work.questions.find(({ id }) => id === 'left-over')?.words;
    } catch (error) {
      if (error instanceof ProblemError) return undefined;
      throw error;
    }
  };
  return { text: longer, answers: leftOverOf(longer) === leftOverOf(text) ? answers : kept };
}
