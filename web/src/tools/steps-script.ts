// From a chain's steps to the script that runs them. Only checked names become code; all other text becomes a literal.
import type { Json } from '../bridge/run.ts';
import type { WrittenStep } from './written-steps.ts';

/** C# also ends a line at U+0085, U+2028 and U+2029, and what cannot be seen should not hide in code. */
export function quoted(text: string): string {
  const escaped = (character: string): string =>
    character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `"${text.replace(/["\\]/g, '\\$&').replace(/(?! )[\p{C}\p{Z}]/gu, escaped)}"`;
}

function members(map: Record<string, Json>, steps: WrittenStep[]): string[] {
  // With its @, a key such as `is` or `base` is no keyword.
  return Object.entries(map).map(
    ([key, value]) => `@${key} = ${value === null ? '(object?)null' : code(value, steps)}`,
  );
}

export function code(value: Json, steps: WrittenStep[]): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'number') return Number.isInteger(value) && Math.abs(value) < 2 ** 31 ? `${value}` : `${value}d`;
  if (value === null || typeof value === 'boolean') return `${value}`;
  if (Array.isArray(value)) return `new object?[] { ${value.map((item) => code(item, steps)).join(', ')} }`;
  if (typeof value.parameter === 'string') return `context.Argument(${quoted(value.parameter)})`;
  if (typeof value.step === 'string') return `step_${steps.findIndex(({ name }) => name === value.step) + 1}`;
  return `new { ${members(value, steps).join(', ')} }`;
}

export function scriptOfSteps(steps: WrittenStep[]): string {
  const calls = steps.map(({ name, tool, arguments: given }, at) => {
    const lines = members(given, steps).map((member) => `    ${member},\n`);
    // No parameter's name has an underscore.
    const start = at === steps.length - 1 ? 'return ' : name ? `var step_${at + 1} = ` : '';
    return `${start}context.Step(${at + 1}, ${quoted(tool)}, ${lines.length > 0 ? `new\n{\n${lines.join('')}}` : 'new { }'});\n`;
  });
  return `// Made from steps.yaml.\n${calls.join('')}`;
}
