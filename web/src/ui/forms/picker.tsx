import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Json } from '../../bridge/run.ts';
import type { Choice } from '../../language/reading.ts';
import { isComposing } from '../parts/keys.ts';
import { local, t } from '../text/text.ts';

const MOST_WITHOUT_SEARCH = 7;
const MOST_LISTED = 100;

interface PickerProps {
  label: string;
  choices: Choice[];
  /** The values that are chosen. */
  chosen: (Json | undefined)[];
  isMultiple?: boolean;
  onChoose(value: Json): void;
}

export function isSame(a: Json | undefined, b: Json | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function plain(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** Nothing is chosen until the user chooses. */
export function Picker({ label, choices, chosen, isMultiple, onChoose }: PickerProps): JSX.Element {
  const name = useId();
  const list = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState('');
  const words = plain(query).split(/\s+/);
  const matches = choices.filter((choice) => {
    const text = plain(`${local(choice.label)} ${local(choice.detail ?? '')}`);
    return words.every((word) => text.includes(word));
  });
  const isChosen = (choice: Choice): boolean => chosen.some((value) => isSame(value, choice.value));
  const listed = matches.filter((choice, index) => index < MOST_LISTED || isChosen(choice));
  const isLong = choices.length > MOST_WITHOUT_SEARCH;

  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('label:has(:checked)');
    if (current) list.current?.scrollTo({ top: current.offsetTop - current.offsetHeight });
  }, []);

  function onSearchKey(event: KeyboardEvent): void {
    if (isComposing(event) || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    list.current?.querySelector('input')?.focus();
    const [only] = matches;
    if (event.key === 'Enter' && only && matches.length === 1 && !isChosen(only)) onChoose(only.value);
  }

  if (choices.length === 0) return <p class="muted">{t().form.noChoices}</p>;
  return (
    <div class={isLong ? 'picker long' : 'picker'}>
      {isLong && (
        <input
          type="search"
          value={query}
          aria-label={`${label}: ${t().form.search(choices.length)}`}
          placeholder={t().form.search(choices.length)}
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={onSearchKey}
        />
      )}
      <div ref={list} class="choices">
        {listed.map((choice) => (
          <label key={JSON.stringify(choice.value)}>
            <input
              type={isMultiple ? 'checkbox' : 'radio'}
              name={name}
              checked={isChosen(choice)}
              onChange={() => onChoose(choice.value)}
            />
            <span class="choice-text">
              <span>{local(choice.label)}</span>
              {choice.detail && <small>{local(choice.detail)}</small>}
            </span>
          </label>
        ))}
        {matches.length === 0 && <p class="muted">{t().form.noMatch}</p>}
        {matches.length > listed.length && <p class="muted">{t().form.narrow(matches.length - listed.length)}</p>}
      </div>
    </div>
  );
}
