import type { Json } from '../bridge/run.ts';
import type { Argument, Reading, Source } from '../language/reading.ts';

/** A reading with just these values and the tool's rules. One that is as it was keeps its source. */
export function withValues(
  { tool, arguments: before, marks }: Reading,
  values: Record<string, Json>,
  source: Source = 'answer',
): Reading {
  const given = tool.parameters.flatMap(({ name, default: rule }): [string, Argument][] => {
    const value = values[name] === undefined ? rule : values[name];
    if (value === undefined) return [];
    const candidates = [before[name], rule === undefined ? undefined : { value: rule, source: 'rule' as const }];
    const known = candidates.find((argument) => JSON.stringify(argument?.value) === JSON.stringify(value));
    return [[name, known ?? { value, source }]];
  });
  return { tool, arguments: Object.fromEntries(given), ...(marks && { marks }) };
}
