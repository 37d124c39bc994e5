// From a step's arguments to C#.
import type { Json } from '../../bridge/run.ts';
import { ParameterName } from '../../bridge/tool.ts';
import { isMap } from '../json.ts';
import { code } from '../steps-script.ts';
import { isFormula, literalIn } from './lists.ts';

const DEEPEST = 20;

interface Compiling {
  formula(text: string, key: PropertyKey[]): string;
  refuse(key: PropertyKey[], cause: string): void;
}

function valueCode(value: Json, key: PropertyKey[], depth: number, compiling: Compiling): string {
  const refused = (at: PropertyKey[], cause: string): string => {
    compiling.refuse(at, cause);
    return '';
  };
  if (isFormula(value)) return compiling.formula(value, key);
  if (typeof value !== 'object' || value === null) return code(value, []);
  if (depth > DEEPEST) return refused(key.slice(0, -DEEPEST), 'It is nested too deeply.');
  if (Array.isArray(value)) {
    return `new object?[] { ${value.map((item, at) => valueCode(item, [...key, at], depth + 1, compiling)).join(', ')} }`;
  }
  const literal = literalIn(value);
  if (literal !== undefined) return code(literal, []);
  for (const [name, inner] of Object.entries(value)) {
    const at = [...key, name];
    if (['id', 'ids', 'result'].includes(name)) {
      return refused(at, 'Ids and results mean nothing in another model. Use a name, a filter or an earlier step.');
    }
    if (name !== 'parameter' && name !== 'step') continue;
    if (!ParameterName.safeParse(inner).success) return refused(at, 'It must be a name.');
    if (Object.keys(value).length > 1) return refused(at, 'It must be the only key between its braces.');
    return compiling.formula(`${inner}`, at);
  }
  return argumentsCode(value, key, compiling, depth + 1);
}

export function argumentsCode(given: Json, key: PropertyKey[], compiling: Compiling, depth = 0): string {
  const members = Object.entries(isMap(given) ? given : {}).map(([name, value]) => {
    if (!ParameterName.safeParse(name).success) {
      compiling.refuse([...key, name], 'There is no such key. Between { }, a formula that has a comma needs quotes.');
    }
    return `@${name} = ${value === null ? '(object?)null' : valueCode(value, [...key, name], depth, compiling)}`;
  });
  return `new { ${members.join(', ')} }`;
}
