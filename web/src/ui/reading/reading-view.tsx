import './reading.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Reading } from '../../language/reading.ts';
import { Button } from '../parts/button.tsx';
import { allowsCode } from '../policy/rules.ts';
import { deskOf } from '../script/desk.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { chipsOf, valuesOf } from './chips.ts';
import type { Names } from './names.ts';
import { SequenceSteps, SequenceText } from './sequence-view.tsx';
import { chipText, stepChipsOf } from './step-chips.ts';

interface ReadingViewProps {
  reading: Reading;
  names: Names;
  /** False while the form below shows the same values. */
  hasChips: boolean;
  /** Its place in a plan of several steps, from 1. */
  step?: number;
  onEdit?(): void;
}

export function ReadingView({ reading, names, hasChips, step, onEdit }: ReadingViewProps): JSX.Element {
  const [showsCode, setShowsCode] = useState(false);
  const words = t().reading;
  const chips = hasChips ? chipsOf(reading, names) : [];
  return (
    <div class="reading">
      <div class="reading-head">
        <h3>
          {step && <span class="muted">{words.step(step)} · </span>}
          {local(reading.tool.title)}
        </h3>
        {onEdit && (
          <Button look="quiet" icon="edit" hint={words.editHint} onClick={onEdit}>
            {words.edit}
          </Button>
        )}
        <Button
          look="quiet"
          icon="code"
          hint={words.code}
          isExpanded={showsCode}
          onClick={() => setShowsCode(!showsCode)}
        />
      </div>
      {reading.tool.origin === 'draft' && (
        <p class="fine caution new-code">{t()[reading.tool.steps ? 'sequences' : 'script'].isNew}</p>
      )}
      {chips.length > 0 && (
        <ul class="chips" aria-label={words.label}>
          {chips.map(({ label, text, source }, index) => (
            <li key={index} class={`chip from-${source}`} title={words.source[source]}>
              <span>
                {label && <span class="muted">{label} </span>}
                <span class="chip-text">{text}</span>
              </span>
              <small>{words.sourceTag[source]}</small>
            </li>
          ))}
        </ul>
      )}
      {hasChips && <ChainSteps reading={reading} names={names} />}
      {hasChips && reading.passedOver && <p class="fine muted">{words.passedOver(reading.passedOver.join(' … '))}</p>}
      {showsCode && <Code reading={reading} />}
    </div>
  );
}

function ChainSteps({ reading, names }: { reading: Reading; names: Names }): JSX.Element | null {
  const rules = reading.tool.parameters.map(({ name, default: rule }) => [name, rule]);
  const values = { ...Object.fromEntries(rules), ...valuesOf(reading) };
  const steps = stepChipsOf(reading.tool, values, useServices().agent.tools.value, names);
  if (reading.tool.stepsFormat) return <SequenceSteps tool={reading.tool} values={values} names={names} />;
  if (steps.length === 0) return null;
  return (
    <ol class="chain-steps fine">
      {steps.map(({ title, chips }, at) => (
        <li key={at}>
          {title} <span class="muted">{chips.map(chipText).join(' · ')}</span>
        </li>
      ))}
    </ol>
  );
}

function Code({ reading }: { reading: Reading }): JSX.Element {
  const values = Object.entries(valuesOf(reading)).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  return (
    <div class="code">
      {values.length > 0 && (
        <>
          <h4>{t().reading.arguments}</h4>
          <pre>{values.join('\n')}</pre>
        </>
      )}
      {reading.tool.stepsFormat ? <SequenceText tool={reading.tool} /> : <Script reading={reading} />}
    </div>
  );
}

function Script({ reading }: { reading: Reading }): JSX.Element {
  const services = useServices();
  const turn = services.agent.turns.value.find((one) => one.reading === reading);
  const lines = reading.tool.script.trimEnd().split('\n');
  return (
    <>
      <h4>{reading.tool.name}/script.cs</h4>
      <pre class="numbered">
        {lines.map((line, index) => (
          <span key={index}>{`${line}\n`}</span>
        ))}
      </pre>
      {allowsCode() && (
        <Button look="small" icon="edit" onClick={() => deskOf(services).open(reading.tool, turn?.id)}>
          {t().script.open}
        </Button>
      )}
    </>
  );
}
