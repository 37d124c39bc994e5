// From the description of a part to the steps that make it, the questions that are open, or a refusal.
import type { Tool } from '../../bridge/tool.ts';
import { partFault } from '../../solids/faults.ts';
import type { Answers, Reading, Understanding, Vocabulary } from '../reading.ts';
import { quotesOf } from '../talk.ts';
import { settleAsides } from './asides.ts';
import { flatBody } from './body.ts';
import { claimOf } from './claim.ts';
import { corners } from './corners.ts';
import { cut } from './cuts.ts';
import { type Item, isFigure } from './figures.ts';
import { drill } from './holes.ts';
import { leftOverIn } from './left-over.ts';
import { isAtOutline, notch } from './notches.ts';
import { place, sitesIn } from './placement.ts';
import { polygon } from './prism.ts';
import { figuresIn } from './read-figures.ts';
import { isRingGroove, ringGroove } from './ring-groove.ts';
import { roundBody } from './round-body.ts';
import { mayNamePart, scan } from './scan.ts';
import { thingsIn } from './things.ts';
import { settleUnit } from './units.ts';
import { refuse, Working } from './working.ts';

export interface Setting {
  vocabulary: Vocabulary;
  tools: Tool[];
}

export const LONGEST_DESCRIPTION = 1000;

export function itemsIn(text: string, vocabulary: Vocabulary): Item[] & { name?: string } {
  const tokens = scan(text, vocabulary);
  const name = settleAsides(tokens, text);
  const items = Object.assign(figuresIn(tokens, text), { name });
  return items;
}

export function claimOn(text: string, { vocabulary, tools }: Setting): ReturnType<typeof claimOf> {
  if (text.length > LONGEST_DESCRIPTION || !mayNamePart(text) || !tools.some(({ name }) => name === 'create_plate'))
    return undefined;
  const request = itemsIn(text, vocabulary).filter(({ edition }) => edition === 0);
  return claimOf(request, text.replace(/→.*/s, ''), vocabulary);
}

/** The description as far as it is read. */
export function workOut(
  text: string,
  answers: Answers,
  { vocabulary, tools }: Setting,
): { work: Working; asides: string[] } {
  const toolOf = (name: string): Tool | undefined => tools.find((tool) => tool.name === name);
  const items = itemsIn(text, vocabulary);
  const { name } = items;

  const work = new Working(text, answers);
  const things = thingsIn(items, text);
  const unmade = items.filter(({ kind }) => kind === 'unmade');
  if (unmade.length > 0) work.unmade(...unmade);
  const { sites, profile } = sitesIn(work, items, things);
  settleUnit(work, items, things, vocabulary.lengthUnit);
  const outline = things.isRound
    ? roundBody(work, things, profile)
    : (polygon(work, things.body, profile) ?? flatBody(work, things));
  // "Along the 250" is x or y, now that the sizes are known.
  for (const item of items) {
    const axisOf = (word = ''): string | undefined =>
      (['x', 'y'] as const).find((axis) =>
        [1, 25.4].some((unit) => Math.abs(Number(word) * unit - outline[axis]) < 0.1),
      );
    if (item.kind === 'axis') item.is = axisOf(item.is) ?? item.is;
    item.axis = axisOf(item.axis) ?? item.axis;
  }
  for (const thing of things.features) {
    const [step, asked] = [work.steps.length, work.questions.length];
    // "Bore 45, a through hole" says one thing twice.
    if (
      thing.kind === 'hole' &&
      work.steps[0]?.arguments.bore &&
      !thing.items.some(isFigure) &&
      !/s$/.test(work.said(...thing.items))
    )
      continue;
    if (isAtOutline(thing)) notch(work, Object.assign(thing, { kind: 'notch' }), outline);
    else if (isRingGroove(thing)) ringGroove(work, thing, outline);
    else if (thing.kind === 'hole') drill(work, thing, outline);
    else if (thing.kind === 'notch' || thing.kind === 'rebate') notch(work, thing, outline);
    else if (thing.kind === 'rounding' || thing.kind === 'chamfer') corners(work, thing, outline);
    else if (thing.kind !== 'boss') cut(work, thing, outline);
    // Two kinds of hole may each lack a diameter.
    if (work.steps.length > step && things.features.length > 1)
      for (const question of work.questions.slice(asked)) question.step = step;
  }
  const left = leftOverIn(work, items, things).filter((item) => !sites.includes(item));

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
  const others = (some: Item[]): Item[] =>
    items.filter((item) => !some.includes(item) && (item.kind !== 'idle' || item.was));
  if (unread.length > 0 && !answers['left-over']) {
    const words = quotesOf(text, unread, others(unread)).join(' … ');
    work.questions.push({
      id: 'left-over',
      about: 'tool',
      reason: 'left-over',
      words,
      choices: [{ value: true, label: { phrase: 'go-on' } }],
    });
  }
  const asides = [
    ...items.filter((item) => item.was && !item.isName && !unread.includes(item)),
    ...(answers['left-over'] ? unread : []),
  ];
  const read = items.filter((item) => !asides.includes(item) && item.kind !== 'idle' && item.kind !== 'pause');
  return { work, asides: quotesOf(text, asides, read) };
}

/** It throws for a part that cannot be made. */
export function readPart(text: string, answers: Answers, setting: Setting): Understanding {
  const read = workOut(text, answers, setting);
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
