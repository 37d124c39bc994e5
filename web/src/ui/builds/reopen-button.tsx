import './builds.css';
import type { JSX } from 'preact';
import { Button } from '../parts/button.tsx';
import { rules } from '../policy/rules.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';

export function ReopenButton({ build }: { build: string }): JSX.Element | null {
  const { agent, tab, attempt } = useServices();
  if (rules.value?.isReadOnly) return null;
  const reopen = (): void =>
    attempt(
      agent.reopen(build).then(() => {
        tab.value = 'ask';
      }),
    );
  return (
    <Button look="small" icon="edit" onClick={reopen}>
      {t().builds.reopen}
    </Button>
  );
}
