import type { JSX } from 'preact';
import type { DocumentInfo } from '../../bridge/model.ts';
import type { Clicked } from '../../bridge/ribbon.ts';
import { Button } from '../../ui/parts/button.tsx';
import { Icon } from '../../ui/parts/icon.tsx';
import { useServices } from '../../ui/services.ts';
import { t } from '../../ui/text/text.ts';

export interface Report {
  clicked: Clicked;
  /** The document as the click left it. */
  document?: DocumentInfo | null;
}

export function ClickReport({ clicked, document, onDismiss }: Report & { onDismiss(): void }): JSX.Element | null {
  const { host, agent, attempt } = useServices();
  const { outcome, title, message, revision } = clicked;
  const open = agent.status.value?.document;
  // Once the model has moved on, as by an undo, the report may no longer be true of it.
  if (open?.token !== document?.token || open?.revision !== document?.revision) return null;
  const isFailed = outcome === 'failed';
  return (
    <div class={`note click-report ${outcome}`} role={isFailed ? 'alert' : 'status'}>
      <Icon name={isFailed ? 'warning' : outcome === 'applied' ? 'check' : 'info'} />
      <div class="note-body">
        <strong>{title}</strong>
        <p>{message}</p>
      </div>
      {document && revision !== undefined && (
        <Button
          look="small"
          icon="undo"
          onClick={() =>
            attempt(host.call('change.undo', { document: document.token, key: crypto.randomUUID(), revision }))
          }
        >
          {t().preview.undo}
        </Button>
      )}
      <Button look="quiet" icon="close" hint={t().dismiss} onClick={onDismiss} />
    </div>
  );
}
