import type { JSX } from 'preact';
import { ProblemNote } from '../parts/problem-note.tsx';
import { Segments } from '../parts/segments.tsx';
import { useServices } from '../services.ts';
import { SETTINGS_FILE, type Settings } from '../settings.ts';
import { t } from '../text/text.ts';

export function SettingsTab(): JSX.Element {
  const { settings, agent } = useServices();
  const words = t().settings;
  const { language, theme } = settings.current.value;
  const auto = agent.status.value?.environment === 'revit' ? words.likeRevit : words.auto;
  const fault = settings.fault.value;
  return (
    <div class="scroller">
      <div class="column stack loose settings">
        {fault && <ProblemNote problem={{ code: 'settings', message: fault, next: words.fault(SETTINGS_FILE) }} />}
        <section class="stack tight">
          <h2 class="caption">{words.language}</h2>
          <Segments<Settings['language']>
            label={words.language}
            options={[
              { value: 'auto', label: auto },
              { value: 'en', label: 'English' },
              { value: 'zh', label: '中文' },
            ]}
            value={language}
            onChange={(chosen) => settings.change({ language: chosen })}
          />
        </section>
        <section class="stack tight">
          <h2 class="caption">{words.theme}</h2>
          <Segments
            label={words.theme}
            options={(['auto', 'light', 'dark'] as const).map((value) => ({
              value,
              label: value === 'auto' ? auto : words[value],
            }))}
            value={theme}
            onChange={(chosen) => settings.change({ theme: chosen })}
          />
        </section>
        <SearchFacts />
      </div>
    </div>
  );
}

function SearchFacts(): JSX.Element {
  const state = useServices().search.state.value;
  const words = t().settings;
  return (
    <section class="stack tight">
      <h2 class="caption">{words.search}</h2>
      <dl class="card section facts">
        <dt>{words.state}</dt>
        <dd>
          {words.mode[state.mode === 'keywords' ? state.reason : state.mode]}
          {state.mode === 'indexing' && <progress value={state.done} max={state.total} />}
        </dd>
        {'model' in state && (
          <>
            <dt>{words.model}</dt>
            <dd>{state.model}</dd>
            <dt>{words.source}</dt>
            <dd>{state.source}</dd>
          </>
        )}
        {state.mode === 'keywords' && state.reason === 'failed' && (
          <>
            <dt>{words.cause}</dt>
            <dd>{state.detail}</dd>
          </>
        )}
      </dl>
      <p class="muted fine">{words.private}</p>
    </section>
  );
}
