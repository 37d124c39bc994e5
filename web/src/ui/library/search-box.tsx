import type { JSX, Ref } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_CHARACTERS } from '../../api/api-search.ts';

interface SearchBoxProps {
  label: string;
  text: string;
  inputRef?: Ref<HTMLInputElement>;
  onText(text: string): void;
}

/** An input method's unfinished spelling shows in the box, and is not searched for. */
export function SearchBox({ label, text, inputRef, onText }: SearchBoxProps): JSX.Element {
  const [spelling, setSpelling] = useState<string>();

  function typed({ value }: HTMLInputElement, isUnfinished: boolean): void {
    setSpelling(isUnfinished ? value : undefined);
    if (!isUnfinished) onText(value);
  }

  return (
    <input
      ref={inputRef}
      type="search"
      value={spelling ?? text}
      maxLength={MOST_CHARACTERS}
      aria-label={label}
      placeholder={label}
      spellcheck={false}
      onInput={(event) => typed(event.currentTarget, event.isComposing)}
      onCompositionEnd={(event) => typed(event.currentTarget, false)}
    />
  );
}
