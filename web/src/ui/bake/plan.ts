// What runs will be as a tool, given what the user has chosen so far.
import type { ToolFile, ToolParameter } from '../../bridge/tool.ts';
import { type Chain, chainOf, type Ran } from '../../tools/chain.ts';
import { type ChainSlot, effectOf, slotsOf } from '../../tools/chain-slots.ts';
import { liftedTool, type Proposal } from '../../tools/lift.ts';
import { portable } from '../../tools/portable.ts';
import { slotOf, type Way } from '../../tools/ways.ts';
import type { Names } from '../reading/names.ts';

/** Each is by `step.parameter`. */
export interface Choices {
  ways: Record<string, Way>;
  accepted: Record<string, boolean>;
  titles: Record<string, string>;
}

export const NO_CHOICES: Choices = { ways: {}, accepted: {}, titles: {} };

export interface Offer extends Proposal {
  key: string;
  step: number;
  isAccepted: boolean;
}

export interface Plan {
  chain: Chain;
  /** The one step, where a copy of its tool will do and no steps.yaml is needed. */
  only?: Ran['steps'][number];
  slots: ChainSlot[];
  /** The values that were found in code. */
  offers: Offer[];
  effect: ToolFile['effect'];
}

function hintedTitle({ parameter, hint }: Proposal, names: Names): ToolParameter['title'] {
  if (!hint) return parameter.title;
  if (!/^[A-Z_]{2,}$/.test(hint)) return { en: hint };
  return names.field(hint) === hint ? parameter.title : { en: names.field(hint) };
}

/** Two entries of one title could not be told apart in the tool's form, so they are numbered. */
function titleOf(proposal: Proposal, all: Proposal[], names: Names): ToolParameter['title'] {
  const title = hintedTitle(proposal, names);
  const twins = all.filter((other) => hintedTitle(other, names).en === title.en);
  if (twins.length === 1) return title;
  const numbered = Object.entries(title).map(([code, text]) => [code, `${text} (${twins.indexOf(proposal) + 1})`]);
  return Object.fromEntries(numbered);
}

/** The slots of a tool that is copied whole: one for each value that the run had. */
function ownSlots({ steps: [step], names }: Ran, { values }: Chain, ways: Choices['ways']): ChainSlot[] {
  const slots: ChainSlot[] = [];
  for (const parameter of step?.tool.parameters ?? []) {
    const { name, type, kind, of } = parameter;
    const used = step?.arguments[name] === undefined ? parameter.default : step.arguments[name];
    if (used === undefined || (used === null && type !== 'value')) continue;
    const key = `0.${name}`;
    const hasVaried = values.some((value) => value.hasVaried && value.uses.some((use) => use.parameter === name));
    const owner = slots.find((slot) => slot.parameter.name === of);
    const slot = slotOf(
      parameter,
      portable(type, used, names, kind),
      ways[key] ?? (hasVaried ? 'ask' : undefined),
      owner,
    );
    slots.push({ ...slot, key, uses: [{ step: 0, parameter: name }] });
  }
  return slots;
}

export const isUseOf = ({ step, parameter }: Offer, use: ChainSlot['uses'][number]): boolean =>
  use.step === step && use.parameter === parameter.name;

/** `proposals` has a list for each step. */
export function planOf(runs: Ran[], alike: Ran[][], proposals: Proposal[][], choices: Choices, names: Names): Plan {
  const offers = proposals.flatMap((ofStep, step) =>
    ofStep.map((proposal): Offer => {
      const key = `${step}.${proposal.parameter.name}`;
      const typed = choices.titles[key]?.trim();
      const parameter = { ...proposal.parameter, title: typed ? { en: typed } : titleOf(proposal, ofStep, names) };
      return { ...proposal, parameter, key, step, isAccepted: choices.accepted[key] ?? proposal.isAdvised };
    }),
  );
  const lifted = runs.map((run, at) => {
    const start = runs.slice(0, at).flatMap(({ steps }) => steps).length;
    const steps = run.steps.map((step, own) => {
      const accepted = offers.filter((offer) => offer.isAccepted && offer.step === start + own);
      return { ...step, tool: liftedTool(step.tool, accepted) };
    });
    return { ...run, steps };
  });
  const chain = chainOf(lifted, alike);
  for (const value of chain.values) {
    value.hasVaried ||= offers.some(
      (offer) => offer.others.length > 0 && value.uses.some((use) => isUseOf(offer, use)),
    );
  }
  // Only steps.yaml can ask for a level inside a filter. Of repeated work it is offered before it has varied.
  const isInFilter = alike.length > 0 && chain.values.some(({ uses }) => uses.some((use) => !use.parameter));
  const run = chain.steps.length === 1 && !isInFilter ? lifted[0] : undefined;
  const slots = run ? ownSlots(run, chain, choices.ways) : slotsOf(chain, choices.ways);
  return { chain, only: run?.steps[0], slots, offers, effect: effectOf(chain) };
}
