// Points, offsets and angles.
import type { ToolParameter } from '../../bridge/tool.ts';
import { inMillimetres } from '../../words/coordinates.ts';
import { formatLength } from '../../words/format.ts';
import type { LengthUnit, Vector } from '../../words/measure.ts';
import { tidy } from '../../words/numbers.ts';
import { inUnit } from '../../words/quantity.ts';
import type { Draft } from '../draft.ts';
import { has, is, isLength, isWholeNumber, type Tag, type TagOf } from '../tag.ts';
import { isWithin, likelyUnits, USUAL_STEP, unusualLength } from './plausible.ts';

/** In mm. Bare coordinates that span less or reach further were typed in another unit than the project's. */
const USUAL_EXTENT: [number, number] = [50, 1_000_000];

function isUsual(points: number[][]): boolean {
  const reach = Math.max(...points.flat().map(Math.abs));
  return reach === 0 || isWithin(reach, USUAL_EXTENT);
}

/** The number in "three columns", which the points must agree with. */
function statedCount({ sentence }: Draft): TagOf<'quantity'> | undefined {
  return sentence
    .free('quantity')
    .find(
      (tag) =>
        isWholeNumber(tag) &&
        (is(sentence.before(tag, 'a'), 'action') || (!sentence.before(tag) && /^[a-z]/.test(tag.key))) &&
        tag.quantity.value < 100 &&
        sentence.after(tag)?.key !== '号',
    );
}

/** A rectangle is said by two corners, and a line by its start, its length and a direction. */
function completed(draft: Draft, { min = 1 }: ToolParameter, points: number[][]): number[][] {
  const { sentence } = draft;
  const [[x = 0, y = 0] = [], [farX = 0, farY = 0] = []] = points;
  const rectangle = sentence.cued('rectangle');
  if (min > 2) sentence.take(...rectangle);
  if (min > 2 && points.length === 2 && rectangle.length > 0)
    return [
      [x, y],
      [farX, y],
      [farX, farY],
      [x, farY],
    ];
  const [direction, ...others] = sentence.free('direction').filter(({ vector }) => vector[2] === 0);
  if (min !== 2 || points.length !== 1 || !direction || others.length > 0) return points;
  const roleOf = (tag: Tag): Tag | undefined =>
    [sentence.after(tag), sentence.before(tag, 'is')].find(
      (role) => is(role, 'property') && role.property === 'length',
    );
  const isBeside = (tag: Tag): boolean =>
    [sentence.after(tag, 'to', 'geometry'), sentence.before(tag, 'in', 'geometry')].includes(direction);
  const length = sentence
    .free('quantity')
    .find((tag) => isLength(tag) && tag.quantity.unit && (roleOf(tag) ?? isBeside(tag)));
  if (!length) return points;
  sentence.take(direction, length, roleOf(length));
  return [
    [x, y],
    [x + direction.vector[0] * length.quantity.value, y + direction.vector[1] * length.quantity.value],
  ];
}

export function fillPoints(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const isOne = parameter.type === 'point';
  const flat = sentence.free('point').filter(({ coordinates }) => !coordinates.parts[2]?.value);
  const tags = isOne ? flat.slice(0, 1) : flat;
  const count = isOne ? undefined : statedCount(draft);
  // 各放一根 makes one at each point.
  const each = sentence.cued('group').find((tag) => /^(各|each)$/.test(tag.key));
  const stated = each && count?.quantity.value === 1 ? undefined : count;
  const corners = sentence
    .free('quantity')
    .filter((tag) => tag.quantity.value === tags.length && has(sentence.after(tag), 'geometry'));
  sentence.take(
    ...tags,
    count,
    each,
    ...corners,
    ...(tags.length > 0 ? sentence.cued('about', 'between') : sentence.cued('vague')),
  );
  if (tags.length === 0) {
    // "Between two points", "at these corners" and 在这里 promise points, which the question then asks for.
    for (const word of sentence.cued('geometry')) {
      const lead = sentence.before(word);
      if (has(lead, 'selection') || isWholeNumber(lead))
        sentence.take(lead, ...[sentence.before(lead)].filter((tag) => has(tag, 'between', 'group')));
    }
    sentence.take(...sentence.cued('place').filter(({ key }) => /^[这那]/.test(key)));
    return;
  }

  const typedIn = [...new Set(tags.flatMap(({ coordinates }) => coordinates.typedIn ?? []))];
  const shared = typedIn.length === 1 ? typedIn[0] : undefined;
  const pointsIn = (unit: LengthUnit): number[][] =>
    tags.map(({ coordinates }) => inMillimetres(coordinates, unit).slice(0, 2));
  const asArgument = (points: number[][]): number[] | number[][] => (isOne ? (points[0] ?? []) : points);
  // "(12000, 0), 2700 mm high" is in mm, if the project's unit cannot be meant and the request uses no other.
  const used = new Set(sentence.tags.flatMap((tag) => (is(tag, 'quantity') ? (tag.quantity.typedIn ?? []) : [])));
  const [borrowed] = used.size === 1 && !isUsual(pointsIn(draft.bareLength)) ? used : [];
  const points = completed(draft, parameter, pointsIn(shared ?? borrowed ?? draft.bareLength));
  const words = sentence.textOf(tags);
  const made = (parameter.min ?? 1) > 2 ? 1 : points.length - (parameter.min ?? 1) + 1;
  const isTooFew = points.length < (parameter.min ?? 1) || points.length > (parameter.max ?? Infinity);
  if (isTooFew || (stated && stated.quantity.value !== made)) draft.askFor(parameter, { words });
  else if (shared || sentence.tags.some((tag) => is(tag, 'unit')) || isUsual(points))
    draft.give(parameter, asArgument(points));
  else {
    const units = new Set([...likelyUnits(draft).filter((unit) => isUsual(pointsIn(unit))), draft.bareLength]);
    const choices = [...units].map((unit) => ({
      value: asArgument(pointsIn(unit)),
      label: pointsIn(unit)
        .map((point) => `(${point.map((part) => formatLength(part, unit)).join(', ')})`)
        .join(' '),
    }));
    draft.askFor(parameter, { reason: 'unusual', words, choices });
  }
}

/** A length beside "wide" or after "longer than" says which elements, not how far. */
function isDistance({ sentence }: Draft, tag: Tag): boolean {
  const [before, after] = [sentence.before(tag, 'than', 'is'), sentence.after(tag)];
  const isTest =
    (is(before, 'comparison') && before.key !== 'over' && !/^d[xyz]$/.test(sentence.before(before)?.key ?? '')) ||
    is(before, 'property', 'field') ||
    is(after, 'property', 'comparison') ||
    has(after, 'aside');
  const isCounted =
    is(after, 'category') || has(after, 'times') || (isWholeNumber(tag) && has(sentence.before(tag), 'all'));
  // The 一 of 转一转 measures nothing.
  if (/^(一|one)$/.test(tag.key)) return false;
  return isLength(tag) && !isTest && !isCounted && !has(before, 'to', 'between');
}

function directionsIn({ sentence }: Draft): [Tag, Vector][] {
  const said = sentence.free('direction').map((tag): [Tag, Vector] => [tag, tag.vector]);
  const verbs = sentence.tags.flatMap((tag): [Tag, Vector][] =>
    is(tag, 'action') && tag.direction ? [[tag, tag.direction]] : [],
  );
  // "Raise it up" says one direction twice.
  const distinct = verbs.filter(([, vector]) => !said.some(([, other]) => String(other) === String(vector)));
  return [...distinct, ...said].sort(([a], [b]) => a.start - b.start);
}

export function fillOffset(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const vector = sentence.free('point').find((tag) => !has(sentence.before(tag, 'geometry', 'a'), 'to', 'base'));
  if (vector) {
    sentence.take(vector);
    draft.give(parameter, [...inMillimetres(vector.coordinates, draft.bareLength), 0].slice(0, 3));
    return;
  }
  const directions = directionsIn(draft).filter(([tag]) => !is(sentence.after(tag), 'category') || is(tag, 'action'));
  const lengths = sentence.free('quantity').filter((tag) => isDistance(draft, tag));
  sentence.take(...directions.map(([tag]) => tag), ...lengths, ...(lengths.length === 0 ? sentence.cued('vague') : []));
  sentence.take(
    ...lengths.map((tag) => sentence.before(tag)).filter((tag) => tag?.key === 'over' || tag?.text === '='),
  );
  // Two steps along one axis are two copies or a correction, and not their sum.
  const axes = new Set(directions.map(([, along]) => along.findIndex(Boolean)));
  if (lengths.length === 0 || lengths.length !== directions.length || axes.size < directions.length) return;

  const millimetres = lengths.map(({ quantity }) => inUnit(quantity, 'mm', draft.bareLength) ?? 0);
  const offsetOf = (steps: number[]): number[] =>
    [0, 1, 2].map((axis) =>
      tidy(directions.reduce((sum, [, along], at) => sum + (along[axis] ?? 0) * (steps[at] ?? 0), 0)),
    );
  const odd = lengths.find(
    ({ quantity }, at) => !quantity.unit && !isWithin(Math.abs(millimetres[at] ?? 0), USUAL_STEP),
  );
  if (!odd) draft.give(parameter, offsetOf(millimetres));
  else if (lengths.length > 1) draft.askFor(parameter, { reason: 'unusual', words: odd.text });
  else
    draft.askFor(
      parameter,
      unusualLength(draft, odd, USUAL_STEP, (mm) => offsetOf([mm])),
    );
}

export function fillAngle(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const quantities = sentence.free('quantity');
  const tag =
    quantities.find(({ quantity }) => quantity.unit === 'deg') ??
    quantities.find(
      (other) => !other.quantity.unit && Math.abs(other.quantity.value) <= 360 && isDistance(draft, other),
    );
  const sense =
    sentence.cued('clockwise', 'anticlockwise')[0] ??
    sentence.free('direction').find(({ key }) => /^(left|right|左|右)$/.test(key));
  // "Turn it around 180 degrees" names no centre.
  sentence.take(...sentence.cued('about').filter((other) => tag && sentence.after(other, 'in') === tag));
  sentence.take(tag, sense, ...(tag ? [] : sentence.cued('vague')));
  if (tag)
    draft.give(
      parameter,
      tidy(tag.quantity.value * (has(sense, 'clockwise') || (is(sense, 'direction') && sense.vector[0] > 0) ? -1 : 1)),
    );
}
