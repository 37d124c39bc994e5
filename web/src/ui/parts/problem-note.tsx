import type { ComponentChildren, JSX } from 'preact';
import type { Problem } from '../../bridge/problem.ts';
import { language, t } from '../text/text.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

interface ProblemNoteProps {
  problem: Problem;
  title?: string;
  onDismiss?(): void;
  children?: ComponentChildren;
}

export function ProblemNote({ problem, title, onDismiss, children }: ProblemNoteProps): JSX.Element {
  // The host speaks only English, so the heading gives the gist in the pane's language.
  const gist = new Map(Object.entries(t().problem.byCode)).get(problem.code);
  // A state of Revit is nobody's fault, and is explained in full. In English the host's own words are more exact.
  const state = new Map(Object.entries(t().problem.states)).get(problem.code);
  const { message, next } = state && language.value !== 'en' ? { message: state, next: '' } : problem;
  return (
    <div class={state ? 'note warning' : 'note problem'} role="alert">
      <Icon name={state ? 'info' : 'warning'} />
      <div class="note-body">
        <strong>{title ?? gist ?? t().problem.title}</strong>
        <p>{message}</p>
        {problem.diagnostics
          ?.filter(({ message }, _, all) => all.length > 1 || !problem.message.includes(message))
          .map(({ line, column, id, message }) => (
            <p key={`${line}:${column}:${id}`} class="diagnostic">
              {t().problem.line(line)}: {message}
            </p>
          ))}
        {next && <p class="muted">{next}</p>}
        {children}
      </div>
      {onDismiss && <Button look="quiet" icon="close" hint={t().dismiss} onClick={onDismiss} />}
    </div>
  );
}
