import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Save } from '../../bridge/journal.ts';
import { Button } from '../parts/button.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { timeOf } from './wording.ts';

/** Grows with each answer, so that whatever shows the model's history reads it again. */
export const answeredSaves = signal(0);

/** Asks whether a model that was saved from another carries on its history, and then shows the answer. */
export function Saves({ model }: { model: string | undefined }): JSX.Element {
  const { host, attempt } = useServices();
  const words = t().history.saves;
  const inputs = [model, answeredSaves.value];
  const { value } = useLoaded(() => (model ? host.call('journal.model', { model }) : undefined), inputs);
  const answer = ({ id }: Save, isCarried: boolean): void =>
    attempt(host.call('journal.carry', { id, isCarried }).then(() => answeredSaves.value++));

  return (
    <>
      {value?.saves.map((save) =>
        save.isCarried === null ? (
          <fieldset key={save.id} class="note save-question" aria-label={words.label}>
            <div class="note-body">
              <p>{words.question(save.title, timeOf(save.time))}</p>
              {save.place && <small>{save.place}</small>}
              <div class="row wrap">
                <Button look="small" onClick={() => answer(save, true)}>
                  {words.carry}
                </Button>
                <Button look="small" onClick={() => answer(save, false)}>
                  {words.apart}
                </Button>
              </div>
            </div>
          </fieldset>
        ) : (
          <div key={save.id} class="row fine muted">
            <span class="grow" title={save.place}>
              {words[save.isCarried ? 'isCarried' : 'isApart'](save.title)}
            </span>
            <Button look="quiet" onClick={() => answer(save, !save.isCarried)}>
              {save.isCarried ? words.apart : words.carry}
            </Button>
          </div>
        ),
      )}
    </>
  );
}
