// What the list of tools shows of sharing.
import './sharing.css';
import type { JSX } from 'preact';
import type { ShelfEntry } from '../../bridge/sharing.ts';
import type { Tool } from '../../bridge/tool.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { isSharing } from './use-inbox.ts';

export function openSharing(): void {
  isSharing.value = true;
}

export function ReviewNote({ children, onReview }: { children: string; onReview(): void }): JSX.Element {
  return (
    <div class="note waiting-note" role="status">
      <Icon name="info" />
      <p class="grow">{children}</p>
      <Button look="small" onClick={onReview}>
        {t().sharing.review}
      </Button>
    </div>
  );
}

export function Provenance({ tool, entry }: { tool: Tool; entry?: ShelfEntry }): JSX.Element | null {
  const [link] = entry?.links ?? [];
  if (!link) return null;
  const words = t().sharing;
  return (
    <p class="muted fine" title={link.place}>
      {link.kind === 'file' ? words.fromFile(link.place) : words.linked[link.kind]}
      {link.hash !== tool.hash && ` · ${words.differsSince}`}
    </p>
  );
}

export function RemovedTools({ entries }: { entries: ShelfEntry[] }): JSX.Element | null {
  const { host, attempt } = useServices();
  const removed = entries.flatMap(({ name, removed }) => (removed ? [{ name, ...removed }] : []));
  if (removed.length === 0) return null;
  return (
    <details class="fold">
      <summary>{t().sharing.removed(removed.length)}</summary>
      <ul class="card rows">
        {removed.map(({ name, hash, title }) => (
          <li key={name} class="section row">
            <strong class="grow">{local(title)}</strong>
            <Button look="small" icon="undo" onClick={() => attempt(host.call('tools.restore', { name, hash }))}>
              {t().sharing.getBack}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
