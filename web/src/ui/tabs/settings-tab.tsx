import type { JSX } from 'preact';
import { HabitSettings } from '../habits/habit-settings.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { Segments } from '../parts/segments.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { PolicySettings } from '../policy/policy-settings.tsx';
import { useServices } from '../services.ts';
import { LANGUAGES, languageFor, nameOf } from '../text/languages.ts';
import { t } from '../text/later-text.ts';

/** More than this do not fit side by side in a narrow pane. */
const MOST_SEGMENTS = 4;

export function SettingsTab(): JSX.Element {
  const { settings, agent } = useServices();
  const words = t().settings;
  const { theme } = settings.current.value;
  // It brings a CSV library, which nothing else needs.
  const { value: terms, problem } = useLoaded(() => import('../terms/office-terms.tsx'), []);
  const llm = useLoaded(() => import('../llm/llm-settings.tsx'), []);
  const mcp = useLoaded(() => import('../mcp/mcp-settings.tsx'), []);
  const auto = agent.status.value?.environment === 'revit' ? words.likeRevit : words.auto;
  const fault = settings.fault.value;
  return (
    <div class="scroller">
      <div class="column stack loose settings">
        {fault && <ProblemNote problem={fault} />}
        <PolicySettings />
        <section class="stack tight">
          <h2 class="caption">{words.language}</h2>
          <LanguagePicker auto={auto} />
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
            onChange={(chosen) => settings.change(() => ({ theme: chosen }))}
          />
        </section>
        <HabitSettings />
        {terms && <terms.OfficeTerms />}
        {problem && <ProblemNote problem={problem} />}
        {llm.value && <llm.value.LlmSettings />}
        {llm.problem && <ProblemNote problem={llm.problem} />}
        {mcp.value && <mcp.value.McpSettings />}
        {mcp.problem && <ProblemNote problem={mcp.problem} />}
        <SearchFacts />
      </div>
    </div>
  );
}

function LanguagePicker({ auto }: { auto: string }): JSX.Element {
  const { settings } = useServices();
  const label = t().settings.language;
  const options = [{ value: 'auto', label: auto }, ...LANGUAGES.map((value) => ({ value, label: nameOf(value) }))];
  const value = languageFor(settings.current.value.language) ?? 'auto';
  const choose = (language: string): Promise<void> => settings.change(() => ({ language }));
  if (options.length <= MOST_SEGMENTS)
    return <Segments label={label} options={options} value={value} onChange={choose} />;
  return (
    <select aria-label={label} value={value} onChange={(event) => choose(event.currentTarget.value)}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

function SearchFacts(): JSX.Element {
  const { search, llm } = useServices();
  const state = search.state.value;
  const hasLlm = useLoaded(() => llm, []).value?.isSetUp.value;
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
            <dd>{words.sources[state.source] ?? state.source}</dd>
          </>
        )}
        {state.mode === 'keywords' && state.reason === 'failed' && (
          <>
            <dt>{words.cause}</dt>
            <dd>{state.detail}</dd>
          </>
        )}
      </dl>
      <p class="muted fine">{hasLlm ? t().llm.searchIsLocal : words.private}</p>
    </section>
  );
}
