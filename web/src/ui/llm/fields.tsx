import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { rules } from '../policy/rules.ts';
import { t } from '../text/later-text.ts';
import { PRESETS, type Preset, placeOf, type ServerDraft } from './draft.ts';

/** No model has this name, since the host trims them. */
const ANOTHER = ' ';

interface FieldProps {
  label: string;
  hint?: string;
  placeholder?: string;
  fault?: string;
  value: string;
  onChange(value: string): void;
}

/** With `options` it is a list. */
export function Field(
  props: FieldProps & { isSecret?: boolean; options?: [value: string, label: string][] },
): JSX.Element {
  const { label, hint, placeholder, fault, value, onChange, isSecret, options } = props;
  const id = useId();
  const shared = { id, value, 'aria-describedby': `${id}-hint`, 'aria-invalid': Boolean(fault) };
  return (
    <div class="llm-field">
      <label class="caption" for={id}>
        {label}
      </label>
      {options ? (
        <select {...shared} onChange={(event) => onChange(event.currentTarget.value)}>
          {options.map(([one, text]) => (
            <option key={one} value={one}>
              {text}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          {...(isSecret ? { type: 'password' } : { type: 'text' })}
          placeholder={placeholder}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
      <p id={`${id}-hint`} class={fault ? 'fine fault' : 'fine muted'} role={fault ? 'alert' : undefined}>
        {fault ?? hint}
      </p>
    </div>
  );
}

export function PresetField({ endpoint, onChoose }: { endpoint: string; onChoose(to: string): void }): JSX.Element {
  const words = t().llm;
  const presets = Object.entries(PRESETS) as [Preset, string][];
  const [name] = presets.find(([, address]) => address === endpoint) ?? [];
  const allowed = rules.value?.llmEndpoints;
  if (allowed) {
    const options = ['', ...allowed].map((address): [string, string] => [address, address || words.choose]);
    const value = allowed.includes(endpoint) ? endpoint : '';
    return <Field label={words.server} options={options} value={value} onChange={onChoose} />;
  }
  return (
    <Field
      label={words.server}
      hint={name && words.presets[name]}
      options={[
        ['', endpoint ? words.anotherServer : words.choose],
        ...presets.map(([one]): [string, string] => [one, one]),
      ]}
      value={name ?? ''}
      onChange={(chosen) => onChoose(PRESETS[chosen as Preset] ?? '')}
    />
  );
}

/** A list once the server has given one. It may take names that it does not list. */
export function ModelField({ models = [], ...field }: FieldProps & { models?: string[] }): JSX.Element {
  const words = t().llm;
  const frame = useRef<HTMLDivElement>(null);
  const [typedInPlaceOf, setTypedInPlaceOf] = useState<string[]>();
  useLayoutEffect(() => typedInPlaceOf && frame.current?.querySelector('input')?.focus(), [typedInPlaceOf]);
  const names = !field.value || models.includes(field.value) ? models : [field.value, ...models];
  const options: [string, string][] = [
    ['', field.placeholder ?? words.choose],
    ...names.map((name): [string, string] => [name, name]),
    [ANOTHER, words.anotherModel],
  ];
  return (
    <div ref={frame}>
      {models.length === 0 || typedInPlaceOf === models ? (
        <Field {...field} />
      ) : (
        <Field
          {...field}
          options={options}
          onChange={(name) => (name === ANOTHER ? setTypedInPlaceOf(models) : field.onChange(name))}
        />
      )}
    </div>
  );
}

interface ServerFieldsProps {
  labels: { address: string; addressIfEmpty: string; key: string };
  server: ServerDraft;
  /** The origins that have a saved key. */
  keyed: string[];
  savedEndpoint: string | undefined;
  fault?: string;
  onChange(server: ServerDraft): void;
}

export function ServerFields({
  labels,
  server,
  keyed,
  savedEndpoint,
  fault,
  onChange,
}: ServerFieldsProps): JSX.Element {
  const words = t().llm;
  const [place, before] = [placeOf(server.endpoint), placeOf(savedEndpoint)];
  const isSaved = server.key !== null && keyed.includes(place?.origin ?? '');
  const isLeftBehind = before && before.origin !== place?.origin && keyed.includes(before.origin);
  return (
    <div class="stack tight">
      <div class="llm-pair">
        <Field
          label={labels.address}
          placeholder={labels.addressIfEmpty}
          value={server.endpoint}
          onChange={(endpoint) => onChange({ ...server, endpoint })}
        />
        <div class="row llm-key">
          <Field
            isSecret
            label={labels.key}
            placeholder={isSaved ? words.keySaved : words.keyIfNeeded}
            value={server.key ?? ''}
            onChange={(key) => onChange({ ...server, key })}
          />
          {isSaved && <Button icon="close" hint={words.removeKey} onClick={() => onChange({ ...server, key: null })} />}
        </div>
      </div>
      <p class="fine fault" role="alert">
        {fault}
      </p>
      {isLeftBehind && <p class="fine caution">{words.keyLeftBehind(before.origin)}</p>}
      {place?.isExposed && (isSaved || server.key) && <p class="fine caution">{words.keyExposed}</p>}
    </div>
  );
}
