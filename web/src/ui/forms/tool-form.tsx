import type { JSX } from 'preact';
import type { Json } from '../../bridge/run.ts';
import type { Reading } from '../../language/reading.ts';
import { valuesOf } from '../reading/chips.ts';
import { useServices } from '../services.ts';
import { local, t } from '../text/text.ts';
import { ArgumentEditor } from './argument-editor.tsx';
import { type Entry, EntryForm } from './entry-form.tsx';

export function ToolForm({ turn, reading }: { turn: string; reading: Reading }): JSX.Element {
  const { agent } = useServices();
  const { parameters, oneOf, effect, description } = reading.tool;
  const defaults = Object.fromEntries(parameters.map((parameter) => [parameter.name, parameter.default]));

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

  /** A default that the user left alone is not sent, so that it still shows as the tool's rule. */
  function submit(values: Record<string, Json>): void {
    const isUsers = (name: string): boolean => (reading.arguments[name]?.source ?? 'rule') !== 'rule';
    const given = Object.entries(values).filter(([name, value]) => value !== defaults[name] || isUsers(name));
    void agent.submit(turn, Object.fromEntries(given));
  }

  return (
    <>
      <p class="description muted">{local(description)}</p>
      <EntryForm
        entries={entries}
        initial={{ ...defaults, ...valuesOf(reading) }}
        action={effect === 'write' ? t().form.preview : t().form.run}
        onSubmit={submit}
        onCancel={() => agent.discard(turn)}
      />
    </>
  );
}
