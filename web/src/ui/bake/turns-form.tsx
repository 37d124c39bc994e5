import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Turn } from '../../agent/turn.ts';
import { NO_VOCABULARY } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { BakeForm, type Saved } from './bake-form.tsx';
import { leansOn, runOf, workedBefore } from './turn-runs.ts';

interface TurnsFormProps {
  turn: Turn;
  onSaved(saved: Saved): void;
  onCancel(): void;
}

/** Saves a turn, with those before it that the user ticks. */
export function TurnsForm({ turn, onSaved, onCancel }: TurnsFormProps): JSX.Element {
  const { turns, vocabulary } = useServices().agent;
  const words = t().baking;
  const [ticked, setTicked] = useState<string[]>([]);
  const earlier = workedBefore(turn, turns.value);
  const chosen = [...earlier.filter(({ id }) => ticked.includes(id)), turn];
  const [isOpen] = useState(() => earlier.some((other) => leansOn(turn, other)));
  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((one) => one !== id) : [...ticked, id]);
  const runs = chosen.map((one) => runOf(one, turns.value, vocabulary.value ?? NO_VOCABULARY));

  return (
    <BakeForm runs={runs} onSaved={onSaved} onCancel={onCancel}>
      {earlier.length > 0 && (
        <details class="bake-earlier" open={isOpen}>
          <summary>{words.earlier}</summary>
          {earlier.map((other) => (
            <label key={other.id} class="row pin-choice">
              <input type="checkbox" checked={ticked.includes(other.id)} onChange={() => toggle(other.id)} />
              <span class="grow">
                {other.readAs ?? (other.text || local(other.reading?.tool.title ?? ''))}{' '}
                {chosen.some((one) => leansOn(one, other)) && <span class="muted fine">{words.leanedOn}</span>}
              </span>
            </label>
          ))}
        </details>
      )}
    </BakeForm>
  );
}
