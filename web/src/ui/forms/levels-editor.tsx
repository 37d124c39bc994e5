import type { JSX } from 'preact';
import { ElementSet } from '../../bridge/element-set.ts';
import type { Json } from '../../bridge/run.ts';
import { levelsNamed } from '../../tools/level-sets.ts';
import { clausesOf } from '../reading/clauses.ts';
import { useNames } from '../reading/use-names.ts';
import { local } from '../text/text.ts';
import { levelChoices } from './choices.ts';
import { Picker } from './picker.tsx';
import type { EditorProps } from './typed-input.tsx';

/** Levels cannot be picked in a plan, so they are ticked. */
export function LevelsEditor({ parameter, value, onChange }: EditorProps): JSX.Element {
  const choices = levelChoices(useNames()).map((choice) => ({ ...choice, value: local(choice.label) }));
  const ticked = clausesOf(ElementSet.safeParse(value).data)
    .filters.flatMap((filter) => ('or' in filter ? filter.or : [filter]))
    .flatMap((filter) =>
      'field' in filter && filter.field === '@name' && filter.is === '=' ? [filter.value as Json] : [],
    );

  function toggle(toggled: Json): void {
    const names = choices.map((choice) => choice.value).filter((name) => ticked.includes(name) !== (name === toggled));
    onChange(names.length > 0 ? levelsNamed(names) : undefined);
  }

  return <Picker label={local(parameter.title)} choices={choices} chosen={ticked} isMultiple onChoose={toggle} />;
}
