import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { isComposing } from '../parts/keys.ts';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import type { Offer } from '../typing/offers.ts';
import { useTypingHelp } from '../typing/use-typing-help.tsx';

const CARET_KEYS = ['ArrowLeft', 'ArrowRight', 'Home', 'End', 'PageUp', 'PageDown'];

export function Composer({ input }: { input: RefObject<HTMLTextAreaElement | null> }): JSX.Element {
  const { agent } = useServices();
  const [text, setText] = useState('');
  const help = useTypingHelp(take);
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

  function replace(next: string): void {
    setText(next);
    help.follow(undefined);
  }

  function take(offer: Offer): void {
    if ('tool' in offer) {
      setText('');
      agent.openForm(offer.tool.name);
    } else if (input.current) {
      // Set here as well, since a render would put the caret at the end.
      input.current.value = offer.draft.text;
      input.current.setSelectionRange(offer.draft.caret, offer.draft.caret);
      setText(offer.draft.text);
    }
  }

  function send(event: Event): void {
    event.preventDefault();
    const request = input.current?.value.trim();
    if (!request) return;
    replace('');
    void agent.say(request);
  }

  /** Up and Down walk through earlier requests, but never over something that is being written. */
  function recall(event: KeyboardEvent, step: number): void {
    const recalled = at < 0 ? undefined : requests[at + step];
    if (recalled === undefined) return;
    event.preventDefault();
    replace(recalled);
  }

  /** Revit may keep keys for itself, so the arrows have a button too. */
  function recallNext(): void {
    replace(requests[(at + 1) % requests.length] ?? '');
    input.current?.focus();
  }

  /** An input method's unfinished spelling is no part of a name, and its own list needs the room. */
  function typed({ value, selectionStart }: HTMLTextAreaElement, isUnfinished: boolean): void {
    // The request will need the model's current names anyway, and the offers need them now.
    if (!text && value) void agent.ready();
    setText(value);
    help.follow(isUnfinished ? undefined : { text: value, caret: selectionStart });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (CARET_KEYS.includes(event.key)) help.follow(undefined);
    if (isComposing(event) || event.shiftKey) return;
    if (help.handle(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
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
        {...help.aria}
        aria-label={t().composer.label}
        placeholder={t().composer.placeholder}
        spellcheck={false}
        onInput={(event) => typed(event.currentTarget, event.isComposing)}
        onCompositionEnd={(event) => typed(event.currentTarget, false)}
        onKeyDown={onKeyDown}
        onPointerDown={() => help.follow(undefined)}
        onBlur={() => help.follow(undefined)}
      />
      {help.list}
      {requests.length > 1 && at >= 0 && (
        <Button look="quiet" icon="earlier" hint={t().composer.earlier} onClick={recallNext} />
      )}
      <Button look="primary" icon="send" hint={t().composer.send} isDisabled={!text.trim()} />
    </form>
  );
}
