import type { JSX } from 'preact';
import type { Field, NamedKind } from '../../bridge/model.ts';
import type { Json } from '../../bridge/run.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import type { Choice } from '../../language/reading.ts';
import { isListOfLevels } from '../../tools/level-sets.ts';
import { idsNamed } from '../../tools/portable.ts';
import { useNames } from '../reading/use-names.ts';
import { local, t } from '../text/text.ts';
import {
  categoriesFor,
  categoryChoices,
  fieldChoices,
  fieldOf,
  levelChoices,
  namedChoices,
  typeChoices,
  type Values,
} from './choices.ts';
import { ElementsEditor } from './elements-editor.tsx';
import { LevelsEditor } from './levels-editor.tsx';
import { Picker } from './picker.tsx';
import { PointsEditor } from './points-editor.tsx';
import { TableEditor } from './table-editor.tsx';
import { type EditorProps, TypedInput } from './typed-input.tsx';
import { ValueEditor } from './value-editor.tsx';

interface ArgumentEditorProps extends EditorProps {
  /** All of the tool's parameters and their values so far, since one may depend on another. */
  siblings: ToolParameter[];
  values: Values;
  field?: Field;
}

export function ArgumentEditor({ siblings, values, field, ...editor }: ArgumentEditorProps): JSX.Element {
  const names = useNames();
  const { parameter, value, onChange } = editor;
  const label = local(parameter.title);
  const categories = categoriesFor(parameter, siblings, values);
  const oneOf = (choices: Choice[], chosen = value): JSX.Element => (
    <Picker label={label} choices={choices} chosen={[chosen]} onChoose={onChange} />
  );
  // A tool's rule gives a level or a type by name, and the choices go by id.
  const byId = (kind: 'level' | 'type' | NamedKind): Json | undefined => {
    const [id, ...others] = typeof value === 'string' ? idsNamed(kind, value, names.vocabulary) : [];
    return id !== undefined && others.length === 0 ? { id } : value;
  };
  // A reading may name a parameter by any of its built-in names; the choices use only one.
  const canonical = (key: Json): Json => fieldOf(names, key, categories)?.key ?? key;

  switch (parameter.type) {
    case 'elements':
    case 'host':
      return isListOfLevels(parameter) ? <LevelsEditor {...editor} /> : <ElementsEditor {...editor} />;
    case 'point':
    case 'points':
      return <PointsEditor {...editor} />;
    case 'table':
      return <TableEditor {...editor} />;
    case 'level':
      return oneOf(levelChoices(names), byId('level'));
    case 'type':
      return oneOf(typeChoices(names, categories), byId('type'));
    case 'named':
      return oneOf(namedChoices(names, parameter.kind), byId(parameter.kind ?? 'view'));
    case 'category':
      return oneOf(categoryChoices(names, parameter.categories));
    case 'choice':
      return oneOf(Object.entries(parameter.options ?? {}).map(([key, title]) => ({ value: key, label: title })));
    case 'field': {
      const isForWriting = siblings.some((other) => other.type === 'value' && other.of === parameter.name);
      return oneOf(fieldChoices(names, categories, isForWriting), value && canonical(value));
    }
    case 'fields': {
      const keys = Array.isArray(value) ? value.map(canonical) : [];
      const toggle = (key: Json): void => {
        const next = keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key];
        onChange(next.length > 0 ? next : undefined);
      };
      return (
        <Picker label={label} choices={fieldChoices(names, categories)} chosen={keys} isMultiple onChoose={toggle} />
      );
    }
    case 'value':
      return <ValueEditor {...editor} field={field ?? fieldOf(names, values[parameter.of ?? ''], categories)} />;
    case 'offset':
      return (
        <>
          <p class="fine muted">{t().form.offset}</p>
          <TypedInput {...editor} />
        </>
      );
    default:
      return <TypedInput {...editor} />;
  }
}
