import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Field } from '../../bridge/model.ts';
import type { Json } from '../../bridge/run.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { readTyped, type Typing, UNIT_OF, writeTyped } from '../../language/typed-value.ts';
import { MM_PER } from '../../words/measure.ts';
import { useNames } from '../reading/use-names.ts';
import { local, t } from '../text/text.ts';
import { isSame } from './picker.tsx';

export interface EditorProps {
  parameter: ToolParameter;
  value: Json | undefined;
  onChange(value: Json | undefined): void;
}

type TypedInputProps = EditorProps & { field?: Field; children?: ComponentChildren };

/** Text that cannot be read has no value, and keeps its form from being sent. */
export function TypedInput({ parameter, field, value, onChange, children }: TypedInputProps): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const typing: Typing = { lengthUnit: useNames().vocabulary.lengthUnit, field };
  const [typed, setTyped] = useState<{ text: string; value: Json | undefined }>();
  const [wasLeft, setWasLeft] = useState(false);

  const written = value === undefined ? '' : writeTyped(parameter, value, typing);
  const text = typed && isSame(typed.value, value) ? typed.text : written;
  const example = exampleOf(parameter, typing);
  const fault = text.trim() === '' ? '' : faultOf(parameter, value, typing, example);
  const isEchoed = !fault && example !== '' && written !== '' && written !== text.trim();
  useLayoutEffect(() => input.current?.setCustomValidity(fault), [fault]);

  function type(entered: string): void {
    const read = readTyped(parameter, entered, typing);
    setTyped({ text: entered, value: read });
    setWasLeft(false);
    onChange(read);
  }

  function showFault(event: Event): void {
    event.preventDefault();
    setWasLeft(true);
  }

  return (
    <div class="typed">
      <div class="row">
        <input
          ref={input}
          type="text"
          class="grow"
          value={text}
          list={field?.values ? `${id}-values` : undefined}
          autocomplete="off"
          spellcheck={false}
          placeholder={example && t().form.example(example)}
          aria-label={local(parameter.title)}
          aria-invalid={wasLeft && fault !== ''}
          aria-describedby={id}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={showFault}
          onInvalid={showFault}
        />
        {children}
      </div>
      {field?.values && (
        <datalist id={`${id}-values`}>
          {field.values.map((known) => (
            <option key={known} value={known} />
          ))}
        </datalist>
      )}
      <p id={id} class={fault ? 'fine fault' : 'fine muted'}>
        {wasLeft && fault}
        {isEchoed && `= ${written}`}
      </p>
    </div>
  );
}

function faultOf(parameter: ToolParameter, value: Json | undefined, typing: Typing, example: string): string {
  if (value === undefined) return t().form.unreadable(example);
  const { type, min = -Infinity, max = Infinity } = parameter;
  const size = type === 'points' && Array.isArray(value) ? value.length : value;
  if (typeof size !== 'number') return '';
  const write = (bound: number): string =>
    type === 'points' ? t().reading.points(bound) : writeTyped(parameter, bound, typing);
  if (size < min) return t().form.atLeast(write(min));
  return size > max ? t().form.atMost(write(max)) : '';
}

/** Shows the notation, in the project's units. It is a placeholder, never a value. */
function exampleOf(parameter: ToolParameter, typing: Typing): string {
  const size = ['ft', 'in'].includes(typing.lengthUnit) ? 8 * MM_PER.ft : 2500;
  const kind = typing.field?.kind ?? 'text';
  const unit = UNIT_OF[kind];
  const number = kind === 'number' || kind === 'integer' ? 2 : undefined;
  const examples: Partial<Record<ToolParameter['type'], Json>> = {
    length: size,
    angle: 90,
    count: 2,
    point: [size, 0],
    offset: [size, 0, 0],
    points: [
      [0, 0],
      [size, 0],
    ],
    value: unit ? { value: unit === 'mm' ? size : 45, unit } : number,
  };
  const example = examples[parameter.type];
  return example === undefined ? '' : writeTyped(parameter, example, typing);
}
