import { ElementSet, type Filter } from '../../bridge/element-set.ts';
import type { Reading, Vocabulary } from '../../language/reading.ts';
import { clausesOf, setOf } from '../reading/clauses.ts';

/**
 * The elements that had no value in one of an answer's parameters. The host gives only their number, so they are
 * described again here, and not at all where the description might fit others.
 */
export function lacking(
  { tool, arguments: given }: Reading,
  key: string,
  { fields }: Vocabulary,
): ElementSet | undefined {
  const parameter = tool.parameters.find(({ type }) => type === 'elements');
  const { scope, filters } = clausesOf(ElementSet.safeParse(parameter && given[parameter.name]?.value).data);
  const isOfOneCategory = filters.some((filter) => 'category' in filter);
  if (!isOfOneCategory || (scope && !('result' in scope)) || key.startsWith('@')) return undefined;

  const keys = [key, ...(fields.find((field) => field.key === key)?.builtIn ?? [])];
  function testsIt(filter: Filter): boolean {
    if ('or' in filter) return filter.or.every(testsIt);
    return 'not' in filter ? testsIt(filter.not) : 'field' in filter && keys.includes(filter.field);
  }
  const mentionsIt = (filter: Filter): boolean =>
    keys.some((one) => JSON.stringify(filter).includes(JSON.stringify(one)));
  // The host counts among the elements that the tests before this one left.
  const at = filters.findIndex(mentionsIt);
  const [before, test] = [at < 0 ? filters : filters.slice(0, at), filters[at]];
  if (test && !(testsIt(test) && before.some((filter) => 'category' in filter))) return undefined;
  // Of a list that is cut to its first few, the host may have counted only those.
  const isCut = tool.parameters.some(({ name, roles }) => roles?.includes('limit') && name in given);
  if (!test && isCut) return undefined;
  return setOf({ scope, filters: [...before, { field: key, is: 'empty' }] });
}
