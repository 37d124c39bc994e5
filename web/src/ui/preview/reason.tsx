import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { t } from '../text/later-text.ts';

/** As long as the host takes. */
const LONGEST_REASON = 500;

/** By turn, so that a reason outlasts "Preview again". */
export const reasons = signal<Record<string, string>>({});

/** Out of the way until it is wanted. */
export function Reason({ turn }: { turn: string }): JSX.Element {
  const words = t().history.reason;
  const input = useRef<HTMLInputElement>(null);
  const [isAsked, setAsked] = useState(false);
  const text = reasons.value[turn] ?? '';
  useEffect(() => void (isAsked && input.current?.focus()), [isAsked]);
  if (!isAsked && !text)
    return (
      <div>
        <Button look="quiet" icon="edit" onClick={() => setAsked(true)}>
          {words.add}
        </Button>
      </div>
    );
  return (
    <input
      ref={input}
      type="text"
      aria-label={words.label}
      placeholder={words.hint}
      maxLength={LONGEST_REASON}
      value={text}
      onInput={(event) => {
        setAsked(true);
        reasons.value = { ...reasons.value, [turn]: event.currentTarget.value };
      }}
    />
  );
}
