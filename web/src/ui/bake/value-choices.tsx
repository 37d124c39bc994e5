import { Fragment, type JSX } from 'preact';
import type { Json } from '../../bridge/run.ts';
import type { ChainSlot } from '../../tools/chain-slots.ts';
import { isMap } from '../../tools/json.ts';
import { Segments } from '../parts/segments.tsx';
import type { Names } from '../reading/names.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { type Choices, isUseOf, type Offer, type Plan } from './plan.ts';
import { describeSlot, describeValue } from './plan-words.ts';

const LONGEST_TITLE = 40;
const MOST_OTHERS_SHOWN = 4;

interface ValueChoicesProps {
  plan: Plan;
  names: Names;
  onChange(change: (choices: Choices) => Choices): void;
}

/** Each step's values, and what is to become of them. */
export function ValueChoices(props: ValueChoicesProps): JSX.Element {
  const { chain, slots, offers, only } = props.plan;
  const isOffered = ({ uses }: ChainSlot): boolean => uses.every((use) => offers.some((offer) => isUseOf(offer, use)));
  return (
    <>
      {chain.steps.map(({ tool }, step) => (
        <Fragment key={step}>
          {chain.steps.length > 1 && <h4 class="bake-step">{t().baking.step(step + 1, local(tool.title))}</h4>}
          {!only && <Links {...props} step={step} />}
          {slots
            .filter((slot) => slot.uses[0]?.step === step && !isOffered(slot))
            .map((slot) => (
              <SlotChoice key={slot.key} {...props} slot={slot} />
            ))}
          {offers.some((offer) => offer.step === step) && <p class="muted fine">{t().baking.found}</p>}
          {offers
            .filter((offer) => offer.step === step)
            .map((offer) => (
              <OfferChoice key={offer.key} {...props} offer={offer} />
            ))}
        </Fragment>
      ))}
    </>
  );
}

/** What a step takes from the steps before it, which leaves nothing to choose. */
function Links({ plan, names, step }: ValueChoicesProps & { step: number }): JSX.Element {
  const { tool, arguments: given = {} } = plan.chain.steps[step] ?? {};
  const isEarlier = (value: Json | undefined): boolean =>
    value !== undefined &&
    (!isMap(value) || !value.of || plan.slots.some(({ key, uses }) => key === value.of && uses[0]?.step !== step));
  return (
    <>
      {tool?.parameters
        .filter(({ name }) => isEarlier(given[name]))
        .map((parameter) => (
          <p key={parameter.name} class="bake-link">
            <strong>{local(parameter.title)}</strong>{' '}
            <span class="muted slot-value">
              {describeValue(plan, step, parameter, given[parameter.name] ?? null, names)}
            </span>
          </p>
        ))}
    </>
  );
}

function SlotChoice({ plan, names, onChange, slot }: ValueChoicesProps & { slot: ChainSlot }): JSX.Element {
  const words = t().ribbon;
  const label = local(slot.parameter.title);
  const steps = [...new Set(slot.uses.map(({ step }) => step + 1))];
  return (
    <div class="entry">
      <p>
        <strong>{label}</strong> <span class="muted slot-value">{describeSlot(plan, slot, names)}</span>
      </p>
      <Segments
        label={label}
        options={slot.ways.map((way) => ({ value: way, label: words.way[way] }))}
        value={slot.way}
        onChange={(way) => onChange((choices) => ({ ...choices, ways: { ...choices.ways, [slot.key]: way } }))}
      />
      {steps.length > 1 && <p class="muted fine">{t().baking.shared(steps)}</p>}
      {slot.isUnfixable && <p class="muted fine">{words.unfixable}</p>}
    </div>
  );
}

type Fate = 'fixed' | 'changeable' | 'ask';

function OfferChoice({ plan, names, onChange, offer }: ValueChoicesProps & { offer: Offer }): JSX.Element {
  const words = t().baking;
  const { key, step, parameter, others, isAccepted } = offer;
  const slot = plan.slots.find(({ uses }) => uses.some((use) => isUseOf(offer, use)));
  const shown = (value: Json): string => describeValue(plan, step, parameter, value, names);
  const value = shown(parameter.default ?? null);
  const labels: Record<Fate, string> = { ...t().ribbon.way, changeable: words.changeable };
  // What an earlier step makes cannot be asked for.
  const fates: Fate[] = isAccepted && !slot ? ['fixed', 'changeable'] : ['fixed', 'changeable', 'ask'];

  function choose(fate: Fate): void {
    onChange((choices) => ({
      ...choices,
      accepted: { ...choices.accepted, [key]: fate !== 'fixed' },
      ways: fate === 'fixed' ? choices.ways : { ...choices.ways, [slot?.key ?? key]: fate === 'ask' ? fate : 'fixed' },
    }));
  }

  function rename(title: string): void {
    onChange((choices) => ({ ...choices, titles: { ...choices.titles, [key]: title } }));
  }

  return (
    <fieldset class="entry offer" aria-label={value}>
      <div class="row">
        <input
          type="text"
          aria-label={words.nameOf(value)}
          defaultValue={local(parameter.title)}
          maxLength={LONGEST_TITLE}
          disabled={!isAccepted}
          onInput={(event) => rename(event.currentTarget.value)}
        />
        <span class="muted grow">{value}</span>
      </div>
      <Segments
        label={value}
        options={fates.map((fate) => ({ value: fate, label: labels[fate] }))}
        value={!isAccepted ? 'fixed' : slot?.way === 'ask' ? 'ask' : 'changeable'}
        onChange={choose}
      />
      {others.length > 0 && <p class="muted fine">{words.varied(others.slice(0, MOST_OTHERS_SHOWN).map(shown))}</p>}
    </fieldset>
  );
}
