import type { JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';

/** What is special about the open document. It stands above the request box, so it is read before a request is made. */
export function DocumentNote(): JSX.Element | null {
  const document = useServices().agent.status.value?.document;
  if (document === undefined) return null;
  const kinds = document ? (['isFamily', 'isReadOnly', 'isWorkshared'] as const) : [];
  const kind = document ? kinds.find((one) => document[one]) : 'none';
  if (!kind) return null;
  return (
    <p class="document-note row top fine" role="note">
      <Icon name="info" />
      {t().document[kind]}
    </p>
  );
}
