// Chips are made from the arguments that go to the host, so they cannot say one thing while another runs.
import { ElementSet, Named } from '../../bridge/element-set.ts';
import { Value } from '../../bridge/model.ts';
import type { Json } from '../../bridge/run.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import type { Reading, Source } from '../../language/reading.ts';
import { writeTyped } from '../../language/typed-value.ts';
import { standInOf } from '../../tools/lacking.ts';
import { Vector } from '../../words/measure.ts';
import { local, t } from '../text/text.ts';
import { clausesOf, describeFilter, describeScope } from './clauses.ts';
import { describeTable } from './describe-table.ts';
import { Names } from './names.ts';

const MOST_POINTS_SHOWN = 4;
const SELF_EXPLAINING = ['elements', 'category', 'type', 'level', 'choice', 'offset'];

export interface Chip {
  /** The parameter's title, where the value alone would not say what it is. */
  label?: string;
  text: string;
  source: Source;
}

export function chipsOf({ tool, arguments: given, marks }: Reading, { vocabulary }: Names): Chip[] {
  const names = new Names(vocabulary, marks);
  const own = tool.parameters.flatMap((parameter): Chip[] => {
    const byRule = parameter.default === undefined ? undefined : { value: parameter.default, source: 'rule' as const };
    const argument = given[parameter.name] ?? byRule;
    // Null leaves an argument out, but clears a value.
    if (!argument || (argument.value === null && parameter.type !== 'value')) return [];
    const hasTwin = tool.parameters.some((other) => other !== parameter && other.type === parameter.type);
    const isPlain = SELF_EXPLAINING.includes(parameter.type) && !parameter.of && !hasTwin;
    const label = isPlain ? undefined : local(parameter.title);
    const texts = describeArgument(parameter, argument.value, names) ?? [JSON.stringify(argument.value)];
    return texts.map((text) => ({ label, text, source: argument.source }));
  });
  const standIns = Object.entries(given).flatMap(([argument, { value, source }]): Chip[] => {
    const [lacked, named] = [standInOf(argument), Named.safeParse(value).data];
    return lacked && named ? [{ label: `${lacked.name} →`, text: names[lacked.kind](named), source }] : [];
  });
  return [...own.filter(({ label, text }) => label || !standIns.some((one) => one.text === text)), ...standIns];
}

/** `undefined` for a value that is not of the parameter's type. */
function describeArgument(parameter: ToolParameter, value: Json, names: Names): string[] | undefined {
  switch (parameter.type) {
    case 'elements':
    case 'host': {
      const set = ElementSet.safeParse(value).data;
      if (!set) return undefined;
      const { scope, filters } = clausesOf(set);
      return [...(scope ? [describeScope(scope, names)] : []), ...filters.map((one) => describeFilter(one, names))];
    }
    case 'level':
    case 'type': {
      const named = Named.safeParse(value).data;
      return named ? [names[parameter.type](named)] : undefined;
    }
    case 'named': {
      const set = ElementSet.safeParse(value).data;
      const named = Named.safeParse(value).data;
      if (named) return [names.thing(parameter.kind, named)];
      return set && !('filter' in set) ? [describeScope(set, names)] : undefined;
    }
    case 'table':
      return [describeTable(value)];
    case 'category':
      return [names.category(String(value))];
    case 'field':
    case 'fields': {
      const keys = Array.isArray(value) ? value : [value];
      return keys.length === 0 ? [] : [keys.map((key) => names.field(String(key))).join(t().comma)];
    }
    case 'choice':
      return [local(parameter.options?.[String(value)] ?? String(value))];
    case 'length':
      return [names.length(Number(value))];
    case 'angle':
      return [names.value({ value: Number(value), unit: 'deg' })];
    case 'offset': {
      const offset = Vector.safeParse(value).data;
      return offset && [names.offset(offset)];
    }
    case 'point':
    case 'points':
      if (Array.isArray(value) && value.length > MOST_POINTS_SHOWN) return [t().reading.points(value.length)];
      return [writeTyped(parameter, value, { lengthUnit: names.vocabulary.lengthUnit })];
    default: {
      const plain = Value.safeParse(value).data;
      return plain === undefined ? undefined : [plain === '' || plain === null ? t().noValue : names.value(plain)];
    }
  }
}

export function valuesOf(reading: Reading): Record<string, Json> {
  return Object.fromEntries(Object.entries(reading.arguments).map(([name, { value }]) => [name, value]));
}
