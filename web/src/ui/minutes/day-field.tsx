import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Labelled } from '../skills/fields.tsx';

export function DayField({ label, day, onDay }: { label: string; day: string; onDay(day: string): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Setting it on each render would wipe a date that is half typed.
  useLayoutEffect(() => {
    if (input.current && input.current.value !== day) input.current.value = day;
  }, [day]);
  return (
    <Labelled label={label}>
      <input ref={input} type="date" max="2999-12-31" onInput={(event) => onDay(event.currentTarget.value)} />
    </Labelled>
  );
}
