import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Reading } from '../../language/reading.ts';
import { valuesOf } from '../reading/chips.ts';
import { useServices } from '../services.ts';
import { local, t } from '../text/text.ts';
import { ArgumentEditor } from './argument-editor.tsx';
import { type Entry, EntryForm } from './entry-form.tsx';

export function ToolForm({ turn, reading }: { turn: string; reading: Reading }): JSX.Element {
  const { agent } = useServices();
  const { parameters, oneOf, effect, description } = reading.tool;
  // The model's names are read only on demand, and the pickers must have the level that was made a moment ago.
  useEffect(() => void agent.ready(), []);

  const entries = parameters.map(
    (parameter): Entry => ({
      id: parameter.name,
      title: local(parameter.title),
      isOptional: parameter.optional,
      group: oneOf.find((group) => group.includes(parameter.name))?.join(),
      follows: parameter.type === 'value' ? parameter.of : undefined,
      editor: (values, onChange) => (
        <ArgumentEditor
          parameter={parameter}
          siblings={parameters}
          values={values}
          value={values[parameter.name]}
          onChange={onChange}
        />
      ),
    }),
  );

  return (
    <>
      <p class="description muted">{local(description)}</p>
      <EntryForm
        entries={entries}
        initial={valuesOf(reading)}
        action={effect === 'write' ? t().form.preview : t().form.run}
        onSubmit={(values) => agent.submit(turn, values)}
        onCancel={() => agent.discard(turn)}
      />
    </>
  );
}
