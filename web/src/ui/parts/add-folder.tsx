import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../text/later-text.ts';
import { Button } from './button.tsx';

/** The host reads no more folders of skills. */
const MOST_FOLDERS = 20;

export function AddFolder({ count, onAdd }: { count: number; onAdd(folder: string): void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const words = t().skills;

  function add(event: Event): void {
    event.preventDefault();
    // Explorer's "Copy as path" adds quotation marks.
    const folder = typed.trim().replace(/^"(.*)"$/, '$1');
    if (folder) onAdd(folder);
    setTyped('');
  }

  return (
    <form class="row" onSubmit={add}>
      <input
        type="text"
        class="grow"
        value={typed}
        aria-label={words.teamFolder}
        placeholder={words.teamFolder}
        spellcheck={false}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button isDisabled={count >= MOST_FOLDERS}>{words.addFolder}</Button>
    </form>
  );
}
