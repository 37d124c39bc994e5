import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Reply } from '../../bridge/protocol.ts';
import { Button } from '../../ui/parts/button.tsx';
import { useLoaded } from '../../ui/parts/use-loaded.ts';
import { useServices } from '../../ui/services.ts';
import { t } from '../../ui/text/later-text.ts';
import { local } from '../../ui/text/text.ts';

type Question = NonNullable<Reply<'studio.confirmation'>['question']>;

/** Stands for the dialog in which Revit asks for what office rules want confirmed. */
export function Confirmation(): JSX.Element | null {
  const { host } = useServices();
  const [notice, setNotice] = useState({});
  useEffect(() => host.on('studio.confirming', () => setNotice({})), []);
  const question = useLoaded(() => host.call('studio.confirmation', {}), [notice]).value?.question;
  return question ? <Asking key={question.id} question={question} /> : null;
}

function Asking({ question: { id, heading, lines, secondsLeft } }: { question: Question }): JSX.Element {
  const { host, attempt } = useServices();
  const dialog = useRef<HTMLDialogElement>(null);
  const [until] = useState(() => Date.now() + secondsLeft * 1000);
  const [left, setLeft] = useState(secondsLeft);
  const words = t().policy;
  const answer = (isConfirmed: boolean): void => attempt(host.call('studio.confirm', { id, isConfirmed }));

  useEffect(() => {
    dialog.current?.showModal();
    const clock = setInterval(() => setLeft(Math.max(0, Math.round((until - Date.now()) / 1000))), 1000);
    return () => clearInterval(clock);
  }, []);

  return (
    <dialog ref={dialog} class="card confirmation" aria-label={local(heading)} onClose={() => answer(false)}>
      <div class="section stack">
        <h2>{local(heading)}</h2>
        {lines.map((line, at) => (
          <p key={at}>{local(line)}</p>
        ))}
      </div>
      <div class="actions">
        {/* The first button gets the keyboard, so a key that was meant for something else says No. */}
        <Button look="primary" onClick={() => answer(false)}>
          {words.no}
        </Button>
        <Button onClick={() => answer(true)}>{words.yes}</Button>
        <p class="muted fine aside">{words.secondsLeft(left)}</p>
      </div>
    </dialog>
  );
}
