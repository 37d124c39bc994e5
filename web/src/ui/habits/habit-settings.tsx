import type { JSX } from 'preact';
import { Segments } from '../parts/segments.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { noticingOf } from './noticing.ts';

export function HabitSettings(): JSX.Element {
  const noticing = noticingOf(useServices());
  const words = t().habits;
  return (
    <section class="stack tight">
      <h2 class="caption">{words.suggested}</h2>
      <Segments
        label={words.suggested}
        options={(['off', 'on'] as const).map((value) => ({ value, label: words[value] }))}
        value={noticing.consent.value ? 'on' : 'off'}
        onChange={(chosen) => noticing.answer(chosen === 'on')}
      />
      <p class="muted fine">{words.howNoticed}</p>
    </section>
  );
}
