import type { JSX } from 'preact';
import type { Status } from '../../bridge/protocol.ts';
import type { SearchState } from '../../search/search.ts';
import { Button } from '../parts/button.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';

export function StatusLine(): JSX.Element {
  const { agent, search } = useServices();
  const status = agent.status.value;
  const limits = [hostLimit(status), searchLimit(search.state.value)].filter(Boolean);
  const parts = limits.length > 0 ? limits : [status?.document?.title];
  if (status?.selected) parts.unshift(t().status.selected(status.selected));
  return (
    <div class="status-line">
      <p role="status">{parts.join(' · ')}</p>
      {agent.turns.value.length > 0 && (
        <Button look="quiet" hint={t().composer.clearHint} onClick={() => agent.clear()}>
          {t().composer.clear}
        </Button>
      )}
    </div>
  );
}

function hostLimit(status: Status | undefined): string | undefined {
  if (!status) return t().status.connecting;
  if (!status.document) return t().status.noDocument;
  return status.compiler === 'failed' ? t().status.compilerFailed : undefined;
}

export function searchLimit({ mode }: SearchState): string | undefined {
  if (mode === 'hybrid') return undefined;
  return mode === 'keywords' ? t().status.keywordsOnly : t().status.searchLoading;
}
