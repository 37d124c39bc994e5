// Tells the point where the part goes from the points of its features, and asks for it and the level.

import type { Tool } from '../../bridge/tool.ts';
import { inMillimetres } from '../../words/coordinates.ts';
import { levelChoices } from '../choices.ts';
import type { Argument, Vocabulary } from '../reading.ts';
import { isBody } from './asides.ts';
import type { Outline } from './body.ts';
import { amountOf, type Item, isFigure } from './figures.ts';
import type { Place } from './lexicon.ts';
import { CORNERS, ENDS, isCorner } from './pattern.ts';
import type { Things } from './things.ts';
import { derived, latest, type Working } from './working.ts';

/** Takes the points that place the whole part away from the things, and notes where features are measured from. */
export function sitesIn(work: Working, items: Item[], { body, features }: Things): { sites: Item[]; profile: Item[] } {
  const size = Math.max(
    0,
    ...body.items.filter(isFigure).map((item) => amountOf(item) * (item.quantity?.unit ? 1 : 1.01)),
  );
  const isFar = ({ coordinates }: Item): boolean =>
    size > 0 && coordinates?.parts.some(({ value }) => Math.abs(value) > 3 * size) === true;
  const isSite = (point: Item): boolean => {
    const feature = features.find((one) => one.items.includes(point));
    if (!feature || /^(rounding|chamfer|boss|notch|rebate|groove)$/.test(feature.kind)) return true;
    // Beside a point that is far off the part, a near one is the feature's.
    if (items.some(isFar)) return isFar(point);
    const phrase = items.filter((item) => item.phrase === point.phrase && item.start < point.start);
    const own = phrase.findLastIndex(
      (item) => item.kind === 'feature' || (isFigure(item) && feature.items.includes(item)),
    );
    const isLed = phrase
      .slice(own + 1)
      .some(
        (item) =>
          (item.kind === 'lead' &&
            own < 0 &&
            point.edition + Number(!/position|locat|位于|位置/i.test(work.said(item))) > 0) ||
          isBody(item) ||
          item.kind === 'level',
      );
    const isPlaced = feature.items.some(
      (item) =>
        (/^(from|circle|pitch|offset)$/.test(item.role ?? '') && isFigure(item)) ||
        (item.kind === 'place' &&
          /^(centre|centreline|corners)$/.test(item.is) &&
          (item.phrase !== point.phrase ||
            /the $/i.test(work.text.slice(0, item.start)) ||
            !/cent(?:re|er)d? (?:at|on)$|中心(?:在|位于|坐标|为)?$/i.test(
              work.text.slice(item.start, point.start).trim(),
            ))),
    );
    const isAtLevel = own < 0 && items.some(({ kind, phrase }) => kind === 'level' && phrase === point.phrase);
    return isLed || isPlaced || isAtLevel;
  };
  const points = items.filter(({ kind }) => kind === 'point');
  const isListed = (point: Item): boolean =>
    /^[\s,，;→>-]*(?:to|and|到)?\s*$/i.test(
      work.text.slice(points[points.indexOf(point) - 1]?.end ?? 0, point.start),
    ) ||
    point ===
      points.find(
        (one, at) =>
          /^[\s,，;>-]*(?:to|到)?\s*$/i.test(work.text.slice(one.end, points[at + 1]?.start ?? 0)) &&
          at + 1 < points.length,
      );
  const profile = points.filter((point) => isListed(point) && !features.some((one) => one.items.includes(point)));
  if (profile.length < 3) profile.length = 0;
  const sites = points.filter((point) => !profile.includes(point) && isSite(point));
  const hasOthers = points.length > sites.length + profile.length;
  const origins = items.filter(
    (item) =>
      (item.kind === 'role' &&
        item.is === 'from' &&
        (item.places?.[0] === 'centre' || CORNERS.includes(item.places?.[0] as 'southWest'))) ||
      ((isCorner(item) || item.is === 'centre') &&
        items.some(({ is, phrase }) => is === 'origin' && phrase === item.phrase)),
  );
  if (hasOthers && origins[0]) {
    work.origin = origins[0].places?.[0] ?? origins[0].is;
    for (const item of [...origins, ...items.filter(({ is }) => is === 'origin')])
      if ((item.places?.[0] ?? item.is) === work.origin || item.is === 'origin') item.isUsed = true;
  } else
    for (const item of items.filter(({ is, kind }) => kind === 'trait' && is === 'origin'))
      sites.push(Object.assign(item, { kind: 'point', coordinates: { parts: [{ value: 0 }, { value: 0 }] } }));
  for (const site of sites) {
    // "Its south-west corner at" and "centred on" are about the part.
    const word = items
      .slice(0, items.indexOf(site))
      .findLast(
        ({ kind }) => kind !== 'idle' && kind !== 'lead' && kind !== 'level' && !/^(body|everyday)$/.test(kind),
      );
    const isOwn =
      word?.phrase === site.phrase &&
      !features.some((one) =>
        one.items.some((item) => item.phrase === site.phrase && (item.kind === 'feature' || isFigure(item))),
      );
    if (word && isOwn && (isCorner(word) || word.is === 'centre'))
      Object.assign(site, { places: [word.is] }, Object.assign(word, { kind: 'idle' }) && {});
  }
  for (const thing of [body, ...features])
    thing.items = thing.items.filter(
      (item) => !sites.includes(item) && item.kind !== 'idle' && !(origins.includes(item) && item.isUsed),
    );
  return { sites, profile };
}

export function place(
  work: Working,
  items: Item[],
  sites: Item[],
  outline: Outline,
  tool: Tool,
  vocabulary: Vocabulary,
): void {
  const given: Record<string, Argument> = work.steps[0]?.arguments ?? {};
  const ask = (name: 'point' | 'level', more: object = {}): void => {
    const id = `argument:${name}`;
    const parameter = tool.parameters.find((one) => one.name === name);
    if (id in work.answers) given[name] = { value: work.answers[id] ?? null, source: 'answer' };
    else work.questions.push({ id, about: name, reason: 'missing', parameter, ...more });
  };
  const [site] = latest(sites).slice(-1);
  const [x, y, z = 0] = site?.coordinates ? inMillimetres(site.coordinates, vocabulary.lengthUnit) : [];
  for (const item of sites) item.isUsed = item === site ? z === 0 : item.edition < (site?.edition ?? 0);
  if (x !== undefined && y !== undefined) {
    const ends = ENDS[site?.places?.[0] as Place];
    const value = [ends?.x ? x - (ends.x * outline.x) / 2 : x, ends?.y ? y - (ends.y * outline.y) / 2 : y];
    if (!value.some(Number.isNaN)) given.point = { value: value.map((one) => derived(one).value), source: 'words' };
  } else ask('point');

  const levels = items.filter(({ kind }) => kind === 'level');
  const level = levels.at(-1);
  for (const item of levels) item.isUsed = true;
  const [id, ...others] = level?.ids ?? [];
  if (id && others.length === 0) given.level = { value: { id }, source: 'words' };
  else
    ask('level', {
      choices: levelChoices(vocabulary, level?.ids),
      ...(level && { reason: id ? 'several' : 'unknown', words: work.said(level) }),
    });
}
