import type { ComponentChildren, JSX } from 'preact';
import type { Problem } from '../../bridge/problem.ts';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/text.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

/** States of Revit and rules of the office, which are nobody's fault. */
const STATES = [
  'busy',
  'no-document',
  'wrong-document',
  'read-only',
  'family-document',
  'needs-revit',
  'policy-refused',
  'not-confirmed',
  'interrupted',
  'nothing-to-undo',
  'nothing-selected',
];
/** The code says next to nothing about these, so English that has no translation is unfolded. */
const PARTICULAR = ['refused', 'script-failed', 'compile-error', 'revit-failure', 'owned-by-other', 'invalid-tool'];

interface ProblemNoteProps {
  problem: Problem;
  title?: string;
  onDismiss?(): void;
  children?: ComponentChildren;
}

export function ProblemNote({ problem, title, onDismiss, children }: ProblemNoteProps): JSX.Element {
  const { byCode, explained } = t().problem;
  const explanation = explained[problem.code] ?? explained.internal;
  const isState = STATES.includes(problem.code);
  return (
    <div class={isState ? 'note warning' : 'note problem'} role="alert">
      <Icon name={isState ? 'info' : 'warning'} />
      <div class="note-body">
        <strong>{title ?? byCode[problem.code] ?? t().problem.title}</strong>
        {explanation ? <Translated problem={problem} explanation={explanation} /> : <Original problem={problem} />}
        {children}
      </div>
      {onDismiss && <Button look="quiet" icon="close" hint={t().dismiss} onClick={onDismiss} />}
    </div>
  );
}

/** The host speaks only English. Its very sentence is translated if the catalogue has it, and else its code. */
function Translated({ problem, explanation }: { problem: Problem; explanation: [string, string] }): JSX.Element {
  const vocabulary = useServices().agent.vocabulary.value;
  const [message, next] = [problem.message, problem.next].map((english) => {
    const translated = fromHost(english, vocabulary, problem.phrases);
    return translated === english ? undefined : translated;
  });
  return (
    <>
      <p>{message ?? explanation[0]}</p>
      <p class="muted">{(message && next) ?? explanation[1]}</p>
      <details class="original" open={!message && PARTICULAR.includes(problem.code)}>
        <summary>{t().problem.original}</summary>
        <div lang="en" class="stack tight">
          <Original problem={problem} />
        </div>
      </details>
    </>
  );
}

function Original({ problem }: { problem: Problem }): JSX.Element {
  return (
    <>
      <p>{problem.message}</p>
      {problem.diagnostics
        ?.filter(({ message }, _, all) => all.length > 1 || !problem.message.includes(message))
        .map(({ line, column, id, message }) => (
          <p key={`${line}:${column}:${id}`} class="diagnostic">
            {t().problem.line(line)}: {message}
          </p>
        ))}
      {problem.next && <p class="muted">{problem.next}</p>}
    </>
  );
}
