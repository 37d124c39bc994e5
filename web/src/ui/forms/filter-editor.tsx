import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Comparison, Filter } from '../../bridge/element-set.ts';
import type { Field } from '../../bridge/model.ts';
import type { Json } from '../../bridge/run.ts';
import type { Choice } from '../../language/reading.ts';
import { Button } from '../parts/button.tsx';
import { isComposing } from '../parts/keys.ts';
import type { Names } from '../reading/names.ts';
import { useNames } from '../reading/use-names.ts';
import { t } from '../text/text.ts';
import { categoryChoices, fieldChoices, fieldOf, levelChoices, roomChoices, typeChoices } from './choices.ts';
import { Picker } from './picker.tsx';
import { ValueEditor } from './value-editor.tsx';

export const FILTER_KINDS = ['category', 'level', 'type', 'room', 'field'] as const;
export type FilterKind = (typeof FILTER_KINDS)[number];

const CHOICES: Record<FilterKind, (names: Names, categories: string[]) => Choice[]> = {
  category: categoryChoices,
  level: levelChoices,
  type: typeChoices,
  room: roomChoices,
  field: fieldChoices,
};

export function filterTitle(kind: FilterKind): string {
  return kind === 'field' ? t().form.condition : t().field[`@${kind}`];
}

function comparisonsFor(field: Field | undefined): Comparison[] {
  if (field?.kind === 'yesno') return ['=', 'empty'];
  const isText = !field || field.kind === 'text' || field.kind === 'element';
  return isText
    ? ['=', '!=', 'contains', 'starts', 'ends', 'empty', 'placeholder']
    : ['=', '!=', '<', '<=', '>', '>=', 'empty'];
}

interface FilterEditorProps {
  kind: FilterKind;
  categories: string[];
  onAdd(filter: Filter): void;
  onCancel(): void;
}

export function FilterEditor({ kind, categories, onAdd, onCancel }: FilterEditorProps): JSX.Element {
  const names = useNames();
  const box = useRef<HTMLFieldSetElement>(null);
  const [chosen, setChosen] = useState<Json>();
  const [is, setIs] = useState<Comparison>('=');
  const [value, setValue] = useState<Json>();
  const field = fieldOf(names, chosen, categories);
  const takesValue = is !== 'empty' && is !== 'placeholder';
  const test = takesValue ? value !== undefined && { is, value } : { is };
  const filter = Filter.safeParse(kind === 'field' ? { field: chosen, ...test } : { [kind]: chosen }).data;

  useLayoutEffect(() => {
    const opener = document.activeElement;
    box.current?.querySelector('input')?.focus();
    return () => (opener as HTMLElement | null)?.focus();
  }, []);

  function choose(choice: Json): void {
    setChosen(choice);
    setIs('=');
    setValue(undefined);
  }

  /** Enter adds the filter. Left alone, it would send the form without it. */
  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || event.defaultPrevented) return;
    if (event.key === 'Escape') onCancel();
    if (event.key !== 'Enter' || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (filter) onAdd(filter);
  }

  return (
    <fieldset ref={box} class="filter-editor stack tight" aria-label={filterTitle(kind)} onKeyDown={onKeyDown}>
      <Picker
        label={filterTitle(kind)}
        choices={CHOICES[kind](names, categories)}
        chosen={[chosen]}
        onChoose={choose}
      />
      {kind === 'field' && chosen !== undefined && (
        <div class="row top">
          <select
            aria-label={t().form.comparison}
            value={is}
            onChange={(event) => setIs(event.currentTarget.value as Comparison)}
          >
            {comparisonsFor(field).map((comparison) => (
              <option key={comparison} value={comparison}>
                {t().comparison[comparison]}
              </option>
            ))}
          </select>
          {takesValue && (
            <div class="grow">
              <ValueEditor
                key={chosen}
                parameter={{ name: 'value', type: 'value', title: { en: t().form.value } }}
                field={field}
                value={value}
                onChange={setValue}
              />
            </div>
          )}
        </div>
      )}
      <div class="row">
        <Button look="small" icon="check" isDisabled={!filter} onClick={() => filter && onAdd(filter)}>
          {t().form.add}
        </Button>
        <Button look="quiet" onClick={onCancel}>
          {t().cancel}
        </Button>
      </div>
    </fieldset>
  );
}
