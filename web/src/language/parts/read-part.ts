// From the description of a part to the steps that make it, the questions that are open, or a refusal.
import type { Tool } from '../../bridge/tool.ts';
import { partFault } from '../../solids/faults.ts';
import type { Answers, Reading, Understanding, Vocabulary } from '../reading.ts';
import { settleAsides } from './asides.ts';
import { flatBody, roundBody } from './body.ts';
import { describesPart, namesElement } from './claim.ts';
import { cut } from './cuts.ts';
import { corners, isAtOutline, notch } from './edges.ts';
import { figuresIn, type Item } from './figures.ts';
import { drill } from './holes.ts';
import { place, sitesIn } from './placement.ts';
import { polygon } from './prism.ts';
import { mayNamePart, scan } from './scan.ts';
import { thingsIn } from './things.ts';
import { settleUnit } from './units.ts';
import { refuse, Working } from './working.ts';

export interface Setting {
  vocabulary: Vocabulary;
  tools: Tool[];
}

export const LONGEST_DESCRIPTION = 1000;
const SAYS_NOTHING = /^(idle|pause|joint|revision|by|article|aside|lead|unit|body|everyday|feature|counter)$/;
/** Once the features are read, these only say again what is so anyway. */
const RESTATES =
  /^(toCentre|another|change|respectively|each|total|top|diameter|radius|length|width|thickness|height|depth|outer|pitch|overall|side|bore|wall|circle)$/;

function isLeftOver(item: Item, isOfBody: boolean): boolean {
  if (item.isUsed || (SAYS_NOTHING.test(item.kind) && item.isUsed === undefined)) return false;
  if (item.kind === 'role' && item.is === 'from') return item.places?.join() !== 'top';
  return !(
    /^(role|trait|place)$/.test(item.kind) &&
    (RESTATES.test(item.is) || (isOfBody && /^(centre|bottom)$/.test(item.is)))
  );
}

export function itemsIn(text: string, vocabulary: Vocabulary): Item[] {
  const items = figuresIn(scan(text, vocabulary), text);
  // "Centres 40 either side of the middle" are 80 apart.
  for (const [at, item] of items.entries()) {
    const isHalf = item.role === 'pitch' && items[at + 1]?.is === 'eitherSide';
    if (isHalf && item.quantity && /^cent/i.test(text.slice(item.start)))
      item.quantity = { ...item.quantity, value: 2 * item.quantity.value };
  }
  return items;
}

/** The description as far as it is read, or `undefined` if it is of no part. */
export function workOut(
  text: string,
  answers: Answers,
  { vocabulary, tools }: Setting,
): { work: Working; asides: string[] } | undefined {
  const toolOf = (name: string): Tool | undefined => tools.find((tool) => tool.name === name);
  if (text.length > LONGEST_DESCRIPTION || !mayNamePart(text) || !toolOf('create_plate')) return undefined;
  const items = itemsIn(text, vocabulary);
  const firsts = (): Item[] => items.filter(({ edition }) => edition === 0);
  if (!firsts().some(({ kind }) => /^(body|everyday|feature)$/.test(kind))) return undefined;
  if (namesElement(firsts(), text.replace(/→.*/s, ''), vocabulary)) return undefined;
  const name = settleAsides(items, text);
  if (!describesPart(firsts())) return undefined;

  const work = new Working(text, answers);
  const things = thingsIn(items, text);
  const unmade = items.filter(({ kind }) => kind === 'unmade');
  if (unmade.length > 0) work.unmade(...unmade);
  const { sites, profile } = sitesIn(work, items, things);
  settleUnit(work, items, things, vocabulary.lengthUnit);
  const outline = things.isRound
    ? roundBody(work, things, profile)
    : (polygon(work, things.body, profile) ?? flatBody(work, things));
  for (const thing of things.features) {
    const [step, asked] = [work.steps.length, work.questions.length];
    if (isAtOutline(thing)) notch(work, Object.assign(thing, { kind: 'notch' }), outline);
    else if (thing.kind === 'hole') drill(work, thing, outline);
    else if (thing.kind === 'notch' || thing.kind === 'rebate') notch(work, thing, outline);
    else if (thing.kind === 'rounding' || thing.kind === 'chamfer') corners(work, thing, outline);
    else if (thing.kind !== 'boss') cut(work, thing, outline);
    // Two kinds of hole may each lack a diameter.
    if (work.steps.length > step && things.features.length > 1)
      for (const question of work.questions.slice(asked)) question.step = step;
  }
  const isCut = (item: Item): boolean => things.features.some((thing) => thing.items.includes(item));
  // A noun that belongs to nothing could have meant any of several features.
  for (const item of items) if (item.kind === 'feature' && !item.isUsed && !isCut(item)) item.isUsed = false;
  const left = items.filter((item) => !sites.includes(item) && item.kind !== 'level' && isLeftOver(item, !isCut(item)));
  const turned = left.filter(
    ({ kind, is, places }) =>
      (kind === 'trait' && /^(upright|lying)$/.test(is)) ||
      (kind === 'place' && is === 'bottom') ||
      places?.join() === 'bottom',
  );
  if (turned.length > 0) work.unmade(...turned);

  const values = work.steps.map(({ tool, arguments: given }) => ({
    tool,
    arguments: Object.fromEntries(Object.entries(given).map(([key, { value }]) => [key, value])),
  }));
  // With words left over, the part may not be the one that is at fault.
  const fault = left.length > 0 && !answers['left-over'] ? undefined : partFault(values);
  if (fault) refuse(fault.message, fault.next);
  const [first] = work.steps;
  const missing = work.steps.find(({ tool }) => !toolOf(tool));
  if (missing || !first)
    return refuse(`The tool ${missing?.tool} is not here.`, 'Describe the part without that feature.');
  if (name) first.arguments.name = { value: name, source: 'words' };
  place(work, items, sites, outline, toolOf(first.tool) as Tool, vocabulary);
  const unread = [...left, ...sites.filter(({ isUsed }) => !isUsed)];
  if (unread.length > 0 && !answers['left-over']) {
    const words = unread.map((item) => work.said(item)).join(' … ');
    work.questions.push({
      id: 'left-over',
      about: 'tool',
      reason: 'left-over',
      words,
      choices: [{ value: true, label: { phrase: 'go-on' } }],
    });
  }
  const asides = [...items.filter(({ kind }) => kind === 'aside'), ...(answers['left-over'] ? unread : [])];
  return { work, asides: asides.map((item) => work.said(item)) };
}

/** It throws for a part that cannot be made. */
export function readPart(text: string, answers: Answers, setting: Setting): Understanding | undefined {
  const read = workOut(text, answers, setting);
  if (!read) return undefined;
  const { steps, questions } = read.work;
  const earlierSteps = steps.map(({ tool: name, arguments: given }): Reading => {
    const tool = setting.tools.find((one) => one.name === name) as Tool;
    const rules = tool.parameters.flatMap((one) =>
      one.default === undefined ? [] : [[one.name, { value: one.default, source: 'rule' }]],
    );
    return { tool, arguments: { ...Object.fromEntries(rules), ...given } };
  });
  const reading = earlierSteps.pop() as Reading;
  if (read.asides.length > 0) reading.passedOver = read.asides;
  const plan = { ...(earlierSteps.length > 0 && { earlierSteps }), reading };
  const once = questions.filter(({ id }, at) => questions.findIndex((one) => one.id === id) === at);
  return once.length > 0 ? { kind: 'asks', ...plan, questions: once } : { kind: 'ready', ...plan };
}
