import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { isComposing } from '../parts/keys.ts';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';

export function Composer({ input }: { input: RefObject<HTMLTextAreaElement | null> }): JSX.Element {
  const { agent } = useServices();
  const [text, setText] = useState('');
  const requests = [
    '',
    ...new Set(
      agent.turns.value
        .map((turn) => turn.text)
        .filter(Boolean)
        .reverse(),
    ),
  ];
  const at = requests.indexOf(text);

  useLayoutEffect(() => {
    const box = input.current;
    if (!box) return;
    box.style.height = '';
    if (text) box.style.height = `${box.scrollHeight}px`;
  }, [text]);

  function send(event: Event): void {
    event.preventDefault();
    const request = input.current?.value.trim();
    if (!request) return;
    setText('');
    void agent.say(request);
  }

  /** Up and Down walk through earlier requests, but never over something that is being written. */
  function recall(event: KeyboardEvent, step: number): void {
    const recalled = at < 0 ? undefined : requests[at + step];
    if (recalled === undefined) return;
    event.preventDefault();
    setText(recalled);
  }

  /** Revit may keep keys for itself, so the arrows have a button too. */
  function recallNext(): void {
    setText(requests[(at + 1) % requests.length] ?? '');
    input.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || event.shiftKey) return;
    if (event.key === 'Enter') send(event);
    if (event.key === 'ArrowUp') recall(event, 1);
    if (event.key === 'ArrowDown') recall(event, -1);
    const working = event.key === 'Escape' && agent.turns.value.findLast((turn) => turn.state.is === 'working');
    if (working) agent.discard(working.id);
  }

  return (
    <form class="composer" onSubmit={send}>
      <textarea
        ref={input}
        rows={1}
        value={text}
        aria-label={t().composer.label}
        placeholder={t().composer.placeholder}
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {requests.length > 1 && at >= 0 && (
        <Button look="quiet" icon="earlier" hint={t().composer.earlier} onClick={recallNext} />
      )}
      <Button look="primary" icon="send" hint={t().composer.send} isDisabled={!text.trim()} />
    </form>
  );
}
