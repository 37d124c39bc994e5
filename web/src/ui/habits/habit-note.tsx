import './habits.css';
import type { JSX } from 'preact';
import { Button } from '../parts/button.tsx';
import { deskOf } from '../script/desk.ts';
import { useServices } from '../services.ts';
import { isSharing } from '../sharing/use-inbox.ts';
import { t } from '../text/later-text.ts';
import { noticingOf } from './noticing.ts';
import { headlineOf } from './wording.ts';

/** Above the request box: the one question of consent, or the suggestion that the last turn has just added to. */
export function HabitNote(): JSX.Element | null {
  const services = useServices();
  const { agent, tab, attempt } = services;
  const noticing = noticingOf(services);
  const words = t().habits;
  if (noticing.isAsking.value && noticing.consent.value === undefined) {
    return (
      <aside class="habit-note stack tight" aria-label={words.suggested}>
        <strong>{words.mayNotice}</strong>
        <p class="muted fine">{words.howNoticed}</p>
        <div class="row wrap">
          <Button look="small" onClick={() => attempt(noticing.answer(true))}>
            {words.yesNotice}
          </Button>
          <Button look="quiet" onClick={() => attempt(noticing.answer(false))}>
            {words.noThanks}
          </Button>
        </div>
      </aside>
    );
  }

  const last = agent.turns.value.at(-1);
  // The journal names a run by its turn.
  const suggestion = noticing.suggestions.value.find(({ times }) =>
    times.at(-1)?.at(-1)?.id.startsWith(`${last?.id}.`),
  );
  if (!suggestion) return null;
  function open(): void {
    // The editor and Sharing each take the whole tab. The editor keeps its text.
    deskOf(services).show();
    isSharing.value = false;
    noticing.opened.value = suggestion?.key;
    noticing.visits.value++;
    tab.value = 'tools';
  }
  return (
    <aside class="habit-note row fine" aria-label={words.suggested}>
      <p class="grow">{headlineOf(suggestion)}</p>
      <Button look="small" onClick={open}>
        {suggestion.is === 'repeat' ? words.makeTool : words.seeWider}
      </Button>
      <Button look="quiet" icon="close" hint={words.never} onClick={() => attempt(noticing.dismiss(suggestion))} />
    </aside>
  );
}
