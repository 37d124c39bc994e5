import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Reply } from '../../bridge/protocol.ts';
import { rules } from '../policy/rules.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { ReopenButton } from './reopen-button.tsx';

/** A click in the drawing is often followed by another, and each look-up takes Revit's thread. */
const SETTLE_MS = 300;

/** Above the request box, while something that a build made is selected. */
export function SelectedBuild(): JSX.Element | null {
  const { host, agent } = useServices();
  const [found, setFound] = useState<Reply<'builds.ofSelection'>['found']>(null);
  const status = agent.status.value;

  useEffect(() => {
    const document = status?.selected ? status.document?.token : undefined;
    let isCurrent = true;
    const show = (build: typeof found): void => void (isCurrent && setFound(build));
    if (!document) return show(null);
    const look = () =>
      host.call('builds.ofSelection', { document }).then(
        ({ found }) => show(found),
        () => show(null),
      );
    const timer = setTimeout(look, SETTLE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [status]);

  const last = agent.turns.value.at(-1);
  const isOpen = last?.updates === found?.build && /form|asking|working|previewing/.test(last?.state.is ?? '');
  if (!found || isOpen || rules.value?.isReadOnly) return null;
  return (
    <aside class="selected-build row wrap fine" aria-label={t().builds.selected}>
      <p class="grow">{t().builds.builtBy(found.label)}</p>
      <ReopenButton build={found.build} />
    </aside>
  );
}
