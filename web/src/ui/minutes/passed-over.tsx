import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Contents } from '../../documents/blocks.ts';
import type { Action } from '../../documents/minutes/action.ts';
import { passedOver } from '../../documents/minutes/passed-over.ts';
import type { Orders } from '../../documents/minutes/work-list.ts';
import { Button } from '../parts/button.tsx';
import { t } from '../text/later-text.ts';

const MOST_LISTED = 300;

interface PassedOverProps extends Orders {
  contents: Contents;
  onAdd(action: Action): void;
}

export function PassedOver({ contents, meeting, orders, onAdd }: PassedOverProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const notAmong = useMemo(() => (isOpen ? passedOver(contents, meeting) : undefined), [isOpen, contents, meeting]);
  const words = t().minutes;
  const others = notAmong?.(orders) ?? [];
  return (
    <details class="passed-over" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.passedOver}</summary>
      <ul class="rows">
        {others.slice(0, MOST_LISTED).map((action, at) => (
          <li key={at} class="row top">
            <Button look="quiet" icon="plus" hint={words.makeAction} onClick={() => onAdd(action)} />
            <span class="grow">{action.source}</span>
          </li>
        ))}
      </ul>
      {others.length > MOST_LISTED && <p class="muted fine">{t().skills.firstOf(MOST_LISTED, others.length)}</p>}
    </details>
  );
}
