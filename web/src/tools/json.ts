import type { Json } from '../bridge/run.ts';

export function isMap(value: Json | undefined): value is Record<string, Json> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value with each part that `replace` has something for replaced. */
export function rewritten(value: Json, replace: (part: Json, key?: string) => Json | undefined, key?: string): Json {
  const replaced = replace(value, key);
  if (replaced !== undefined) return replaced;
  if (Array.isArray(value)) return value.map((item) => rewritten(item, replace));
  if (!isMap(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, rewritten(inner, replace, name)]));
}
