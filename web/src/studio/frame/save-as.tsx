import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/parts/button.tsx';
import { useServices } from '../../ui/services.ts';
import { t } from '../../ui/text/later-text.ts';

/** Gives the model another name, as Revit's Save As does, to try what History makes of it. */
export function SaveAs(): JSX.Element {
  const { host, agent, attempt } = useServices();
  const words = t().history.saveAs;
  const [name, setName] = useState<string>();
  const title = agent.status.value?.document?.title;
  if (name === undefined)
    return (
      <Button look="quiet" hint={words.hint} isDisabled={title === undefined} onClick={() => setName(title)}>
        {words.open}
      </Button>
    );

  function save(event: Event): void {
    event.preventDefault();
    attempt(host.call('studio.saveAs', { path: `Studio/${name?.trim()}.rvt` }).then(() => setName(undefined)));
  }

  return (
    <form class="row" onSubmit={save}>
      <input
        type="text"
        aria-label={words.name}
        maxLength={200}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button isDisabled={name.trim() === '' || name === title}>{words.save}</Button>
      <Button look="quiet" onClick={() => setName(undefined)}>
        {t().cancel}
      </Button>
    </form>
  );
}
