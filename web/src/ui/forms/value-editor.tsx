import type { JSX } from 'preact';
import type { Field } from '../../bridge/model.ts';
import { local, t } from '../text/text.ts';
import { Picker } from './picker.tsx';
import { type EditorProps, TypedInput } from './typed-input.tsx';

/** A value of one of the model's parameters, whose kind decides how it is entered. */
export function ValueEditor(props: EditorProps & { field?: Field }): JSX.Element {
  if (props.field?.kind !== 'yesno') return <TypedInput {...props} />;
  const choices = [
    { value: true, label: t().yes },
    { value: false, label: t().no },
  ];
  return (
    <Picker label={local(props.parameter.title)} choices={choices} chosen={[props.value]} onChoose={props.onChange} />
  );
}
