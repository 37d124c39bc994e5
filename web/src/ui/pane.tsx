import './theme.css';
import './parts/controls.css';
import './pane.css';
import type { JSX } from 'preact';
import { AskTab } from './ask/ask-tab.tsx';
import { Button } from './parts/button.tsx';
import { ProblemNote } from './parts/problem-note.tsx';
import { useLoaded } from './parts/use-loaded.ts';
import { TABS, type Tab, useServices } from './services.ts';
import { t } from './text/text.ts';

export function Pane(): JSX.Element {
  const { agent, notice, tab } = useServices();
  const show = (next: Tab) => (): void => {
    tab.value = next;
  };
  const { value: later, problem: unloaded } = useLoaded(() => import('./later-views.ts'), []);
  const standing = agent.problem.value ?? unloaded;

  function moveBetweenTabs(event: KeyboardEvent): void {
    const at = TABS.indexOf(tab.value);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : TABS.at(to);
    if (!next) return;
    event.preventDefault();
    tab.value = next;
    document.getElementById(`tab-${next}`)?.focus();
  }

  function dismiss(): void {
    notice.value = undefined;
  }

  return (
    <div class="pane">
      <div class="tabs" role="tablist" aria-label="Lintel" onKeyDown={moveBetweenTabs}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={tab.value === name}
            aria-controls="tab-panel"
            tabIndex={tab.value === name ? 0 : -1}
            onClick={show(name)}
          >
            {t().tabs[name]}
          </button>
        ))}
      </div>
      {standing && standing.code !== notice.value?.code && (
        <ProblemNote problem={standing}>
          {standing.code === 'busy' && (
            <div>
              <Button look="small" onClick={() => agent.ready()}>
                {t().problem.retry}
              </Button>
            </div>
          )}
        </ProblemNote>
      )}
      {notice.value && <ProblemNote problem={notice.value} onDismiss={dismiss} />}
      {tab.value === 'ask' && later && <later.AskedNote />}
      <div id="tab-panel" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        {/* Ask stays mounted, so that a half-filled form survives a look at another tab. */}
        <AskTab
          TurnView={later?.TurnView}
          HabitNote={later?.HabitNote}
          SelectedBuild={later?.SelectedBuild}
          isShown={tab.value === 'ask'}
          onBrowseTools={show('tools')}
        />
        {tab.value === 'tools' && later && <later.ToolsTab onOpened={show('ask')} />}
        {tab.value === 'library' && later && <later.LibraryTab />}
        {tab.value === 'history' && later && <later.HistoryTab />}
        {tab.value === 'settings' && later && <later.SettingsTab />}
      </div>
    </div>
  );
}
