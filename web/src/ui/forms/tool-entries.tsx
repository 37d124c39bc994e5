import { isCalledFor } from '../../bridge/needed.ts';
import type { Tool, ToolParameter } from '../../bridge/tool.ts';
import type { Reading, Vocabulary } from '../../language/reading.ts';
import { lackedBy } from '../../tools/lacking.ts';
import { valuesOf } from '../reading/chips.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { ArgumentEditor } from './argument-editor.tsx';
import type { Entry } from './entry-form.tsx';

export function entryOf(tool: Tool, parameter: ToolParameter): Entry {
  const { parameters, oneOf } = tool;
  return {
    id: parameter.name,
    title: local(parameter.title),
    isOptional: parameter.optional && parameter.default === undefined && !parameter.when,
    appliesTo: parameter.when && ((values) => isCalledFor(parameter, tool, values)),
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
  };
}

/** For the levels and types that are written in a sequence's steps, and that this model lacks. */
export function standInEntries(reading: Reading, library: Tool[], vocabulary: Vocabulary | undefined): Entry[] {
  const lacks = vocabulary ? lackedBy(reading.tool, valuesOf(reading), library, vocabulary) : [];
  return lacks
    .filter(({ isWritten }) => isWritten)
    .map(({ argument, name, parameter: { type, title, categories } }) => ({
      ...entryOf(reading.tool, { name: argument, type, title, categories }),
      reason: t().question.reason.unknown(name),
    }));
}
