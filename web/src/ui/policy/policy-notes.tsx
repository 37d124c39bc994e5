import type { JSX } from 'preact';
import type { Rehearsal } from '../../bridge/run.ts';
import { Icon } from '../parts/icon.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { rules } from './rules.ts';

/** Beside Apply, where that will ask once more. */
export function ConfirmationNote({ rehearsal }: { rehearsal: Rehearsal }): JSX.Element | null {
  const { agent } = useServices();
  if (!rehearsal.confirmation) return null;
  const program = agent.status.value?.environment === 'revit' ? 'Revit' : 'Studio';
  return (
    <p class="caution full">
      {[...rehearsal.confirmation.map(({ message }) => fromHost(message)), t().policy.willAsk(program)].join(' ')}
    </p>
  );
}

/** In the place of something that the rules take away. */
export function ForbiddenNote({ children }: { children: string }): JSX.Element {
  const { problem, contact } = rules.value ?? {};
  if (problem) return <ProblemNote problem={problem} />;
  return (
    <div class="note warning" role="status">
      <Icon name="info" />
      <div class="note-body">
        <p>{children}</p>
        {contact && <p class="muted">{t().policy.ask(contact)}</p>}
      </div>
    </div>
  );
}
