// From a peer's parameters to Lintel's, each with the C# that gives its template the value that it would have pasted.
import type { Localized } from '../../words/localized.ts';
import { MM_PER } from '../../words/measure.ts';
import { codeOf } from '../csharp-text.ts';
import { type Meaning, meaningOf, WHOLE, wordsIn } from './meaning.ts';
import type { PeerParameter } from './peer-file.ts';
import { type Binding, markOf } from './placeholders.ts';
import { localName, titleOf } from './wording.ts';

export interface Input extends Binding {
  meaning: Meaning;
  isOptional: boolean;
  /** Lintel's parameter. The coordinates of a point share one. */
  local: string;
  /** Its entry in tool.yaml. */
  written: { type: string; title: Localized } & Record<string, unknown>;
  /** A default that nobody gave, which is asked for instead. */
  guess?: string;
  /** How its text must be written. */
  hint?: string;
}

interface Known {
  parameter: PeerParameter;
  meaning: Meaning;
  isOptional: boolean;
}

const TYPES: Partial<Record<Meaning['is'], string>> = { yesNo: 'choice', number: 'text' };

/** In the order of the parameters, each of which the marked `code` uses. */
export function inputsOf(parameters: PeerParameter[], code: string): Input[] {
  const known = parameters.map((parameter, index): Known => {
    const mayBeEmpty =
      parameter.default === '' || (parameter.default == null && /^(?:false|no)$/i.test(parameter.required));
    // Outside a string, nothing pasted is no C#.
    const isOptional = mayBeEmpty && !codeOf(code).includes(markOf(index));
    return { parameter, meaning: meaningOf(parameter, code, markOf(index)), isOptional };
  });
  const taken = new Set(codeOf(code).match(/(?<![.\w])[a-z]\w*/g));
  const places = new Map<string, string>();
  return known.map((one) => {
    const place = placeOf(one, known);
    if (!place) return single(one, localName(one.parameter.name, taken));
    const local = places.get(place.stem) ?? localName(place.stem || place.type, taken);
    places.set(place.stem, local);
    const written = {
      type: place.type,
      title: titleOf({ name: place.stem || place.type }),
      optional: one.isOptional || undefined,
    };
    const input = single(one, local, `${local}.${place.axis.toUpperCase()}`);
    return { ...input, written, guess: guessOf(one) };
  });
}

function axisOf({ parameter, meaning }: Known): { stem: string; axis: string } | undefined {
  const words = wordsIn(parameter.name).filter((word) => word !== 'mm');
  const [, first, last, delta, number] =
    /^([xyz])_.+$|^.+_([xyz])$|^(d?)[xyz](\d*)$/.exec(words.join('_')) ?? ([] as undefined[]);
  if (meaning.is !== 'length' || (first ?? last ?? delta) === undefined) return undefined;
  if (first) return { axis: first, stem: words.slice(1).join('_') };
  if (last) return { axis: last, stem: words.slice(0, -1).join('_') };
  return { axis: words.join('').replace(/^d|\d/g, ''), stem: delta ? 'offset' : number ? `point_${number}` : '' };
}

/** An X and a Y are one point, which can be picked on the plan. With a Z, and said to be a distance, they are an offset. */
function placeOf(one: Known, all: Known[]): { type: 'point' | 'offset'; stem: string; axis: string } | undefined {
  const own = axisOf(one);
  if (!own) return undefined;
  const fellows = all.filter((other) => axisOf(other)?.stem === own.stem && other.isOptional === one.isOptional);
  const axes = fellows.map((other) => axisOf(other)?.axis).sort();
  const said = [own.stem, ...fellows.map(({ parameter }) => parameter.description)].join(' ');
  if (/spacing|size|width|length|count|间距|尺寸/i.test(said)) return undefined;
  if (/distance|offset|move|vector|shift|delta|距离|偏移|移动/i.test(said)) {
    return axes.join('') === 'xyz' ? { type: 'offset', ...own } : undefined;
  }
  return own.axis !== 'z' && /^xyz?$/.test(axes.join('')) ? { type: 'point', ...own } : undefined;
}

function single(one: Known, local: string, coordinate?: string): Input {
  const { parameter, meaning, isOptional } = one;
  const isStruct = ['length', 'angle', 'count', 'category'].includes(meaning.is);
  const { text, value } = expressionsOf(one, coordinate ?? (isOptional && isStruct ? `${local}.Value` : local));
  const rule = ruleOf(one);
  const options =
    meaning.is === 'choice' ? Object.fromEntries(meaning.options.map((key) => [key.trim(), key])) : undefined;
  return {
    name: parameter.name,
    meaning,
    isOptional,
    local,
    text: isOptional ? `(${local} is null ? "" : ${text})` : text,
    value,
    written: {
      type: TYPES[meaning.is] ?? meaning.is,
      title: titleOf(parameter),
      category: 'category' in meaning ? meaning.category : undefined,
      options: meaning.is === 'yesNo' ? yesOrNo(titleOf(parameter)) : options,
      optional: isOptional || undefined,
      default: rule,
    },
    guess: rule === undefined ? guessOf(one) : undefined,
    hint: meaning.is === 'text' || meaning.is === 'number' ? parameter.description : undefined,
  };
}

/** A run shows a choice without its title, where a bare "No" would say nothing. */
function yesOrNo({ en, zh = en }: Localized): Record<string, Localized> {
  return { yes: { en: `${en}: yes`, zh: `${zh}：是` }, no: { en: `${en}: no`, zh: `${zh}：否` } };
}

function expressionsOf({ parameter, meaning }: Known, local: string): Omit<Binding, 'name'> {
  const numeric = (number: string): Omit<Binding, 'name'> => ({ value: number, text: `Imported.Text(${number})` });
  const measure = (number: string) => numeric(WHOLE.test(parameter.type) ? `Imported.Whole(${number})` : number);
  switch (meaning.is) {
    case 'length':
      return measure(
        meaning.unit === 'mm' ? `Imported.Mm(${local})` : `(Imported.Mm(${local}) / ${MM_PER[meaning.unit]})`,
      );
    case 'angle':
      return measure(meaning.unit === 'deg' ? `Imported.Degrees(${local})` : local);
    case 'count':
      return numeric(local);
    case 'number':
      return numeric(`Imported.Number(${local})`);
    case 'host':
      return numeric(`Imported.Id(${local})`);
    case 'level':
    case 'type':
      return wordsIn(parameter.name).at(-1) === 'id' ? numeric(`Imported.Id(${local})`) : { text: `${local}.Name` };
    case 'yesNo':
      return { value: `(${local} == "yes")`, text: `(${local} == "yes" ? "true" : "false")` };
    case 'elements':
    case 'points':
      return { text: `Imported.Text(${local})` };
    case 'category':
      return { text: `${local}.ToString()` };
    default:
      return { text: local };
  }
}

/** A default stays only where it invents nothing about the building: a switch, a mode, a cap on rows, or no offset. */
function ruleOf({ parameter: { name, default: given }, meaning }: Known): string | number | undefined {
  if (!given) return undefined;
  const words = wordsIn(name);
  switch (meaning.is) {
    case 'yesNo':
      return /^(?:true|yes|on|1)$/i.test(given) ? 'yes' : 'no';
    case 'choice':
      return meaning.options.includes(given) ? given.trim() : undefined;
    case 'count':
      return /^\d{1,9}$/.test(given) && words.some((word) => /^(?:limit|max|skip|offset)$/.test(word))
        ? Number(given)
        : undefined;
    case 'length':
      return Number(given) === 0 && words.includes('offset') ? '0 mm' : undefined;
    case 'angle':
      return Number(given) === 0 ? '0 deg' : undefined;
    default:
      return undefined;
  }
}

function guessOf({ parameter, meaning }: Known): string | undefined {
  if (!parameter.default) return undefined;
  return 'unit' in meaning ? `${parameter.default} ${meaning.unit}` : parameter.default;
}
