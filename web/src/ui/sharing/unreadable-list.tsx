import type { JSX } from 'preact';
import { type Cause, type Unreadable, whereIs } from '../../tools/sharing/source.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { usePaged } from '../parts/use-paged.tsx';
import { peerRefusalText } from '../peers/remarks.tsx';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';

function causeText(cause: Cause): string {
  const words = t().sharing.cause;
  if (cause.is === 'said') return fromHost(cause.text);
  if (cause.is === 'peer') return peerRefusalText(cause.error) ?? '';
  return 'file' in cause ? words[cause.is](cause.file) : words[cause.is];
}

/** With those of the user's own tools whose compiled file is damaged. */
export function UnreadableList({ unreadable }: { unreadable: Unreadable[] }): JSX.Element | null {
  const { host, agent } = useServices();
  const tools = agent.tools.value;
  const { value: own } = useLoaded(() => host.call('tools.list', { offset: tools.length }), [tools]);
  const all = [
    ...unreadable.map(({ source, cause }) => ({
      where: whereIs(source),
      why: causeText(cause),
    })),
    ...(own?.broken ?? []).map(({ path, message }) => ({ where: path, why: fromHost(message) })),
  ];
  const [shown, more] = usePaged({ first: all, total: all.length, atFirst: 5 });
  if (all.length === 0) return null;
  return (
    <section class="stack tight" aria-label={t().sharing.unreadable}>
      <h2 class="caption">{t().sharing.unreadable}</h2>
      <ul class="card rows">
        {shown.map(({ where, why }) => (
          <li key={where} class="section fine">
            <code class="place">{where}</code>
            <p class="fault cause">{why}</p>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
