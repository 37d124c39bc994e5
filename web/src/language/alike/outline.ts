// What a sequence's folder says of it: what asks for it, what it builds, and what each parameter is.
import type { Tool, ToolParameter } from '../../bridge/tool.ts';
import { keysOf } from '../../words/glossary.ts';
import { type Item, type Lexicon, sensesIn, thingOfCategory } from './items.ts';

export interface Outline {
  /** The ways to ask for it. All parts of one must be said, each by any of its marks. */
  ways: string[][][];
  /** The marks of what it builds or is about, and of its idle words. */
  marks: Set<string>;
  /** By name, and by what their types and titles say that they are. */
  slots: Map<string, ToolParameter>;
  own: Lexicon;
}

type Meant = Partial<Item> & { key: string };

export const capital = (word = ''): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Words that mean the same share a mark, so a folder need list only one of them. */
export function markOf({ thing, option, aspect, link, key }: Meant): string {
  return thing ?? option?.join(' ') ?? aspect ?? link ?? key;
}

const spaced = (name: string): string => name.replace(/[A-Z]/g, ' $&');
const marksIn = (words: string): string[] => words.split('|').flatMap((one) => sensesIn(one).slice(0, 1).map(markOf));

/** The names that the shipped sequences would give a parameter. */
function aliasesOf(parameter: ToolParameter, { parameters }: Tool): string[] {
  const { name, type, title, categories = [], roles = [] } = parameter;
  const senses = [...sensesIn(title.en), ...sensesIn(spaced(name))];
  const [thing, aspect, axis] = (['thing', 'aspect', 'axis'] as const).map(
    (part) => senses.find((one) => one[part])?.[part],
  );
  const way = axis === 'x' || axis === 'y' ? capital(axis) : '';
  const isOnly = parameters.filter((other) => other.type === type).length === 1;
  const isOfPart = ['door', 'window', 'corridor', 'chair', 'beam', 'slab', 'roof'].includes(thing ?? '');
  switch (type) {
    case 'type':
      return /^(chair|table)Type$/.test(name) ? [] : categories.map((one) => `${thingOfCategory(one)}Type`);
    case 'level':
      return roles.includes('top') || aspect === 'top' ? ['top'] : isOnly || aspect === 'base' ? ['level'] : [];
    case 'point':
      return isOnly && name !== 'centre' ? ['origin'] : [];
    case 'points':
      return isOnly ? ['outline'] : [];
    case 'count':
      if (thing === 'bay') return [`bays${way}`];
      return thing === 'door' || thing === 'window' ? [`${thing}s`] : isOnly || way ? [`count${way}`] : [];
    case 'length':
      if (!aspect) return roles;
      return aspect === 'sill' || !isOfPart ? [`${aspect}${way}`] : [`${thing}${capital(aspect)}`];
    default:
      return [];
  }
}

function slotsOf(tool: Tool): Map<string, ToolParameter> {
  const named = tool.parameters.filter(({ type }) => tool.origin !== 'built-in' || type === 'type');
  const aliases = named.flatMap((one) => aliasesOf(one, tool).map((alias) => [alias, one] as const));
  const clear = aliases.filter(([alias, one]) => aliases.every(([same, other]) => same !== alias || other === one));
  return new Map([...clear, ...tool.parameters.map((one) => [one.name, one] as const)]);
}

/** A parameter's `words` lead to its value, and so does a title that the shared words do not explain. */
function ownWordsOf(tool: Tool): Lexicon {
  const own: Lexicon = new Map();
  const isNew = (words: string): boolean => sensesIn(words).some(({ kind }) => kind === 'unknown');
  const isOwn = tool.origin !== 'built-in';
  const titles = isOwn
    ? Object.values(tool.title)
        .flatMap(sensesIn)
        .map(({ key }) => key)
    : [];
  for (const key of [...titles, ...keysOf(tool.idle ?? '')].filter(isNew)) own.set(key, { kind: 'idle' });
  for (const { name, type, title, words = '', options = {}, optionWords = {} } of tool.parameters) {
    const leads = isOwn && type !== 'type' && type !== 'level' ? Object.values(title).filter(isNew) : [];
    for (const key of keysOf([words, ...leads].join('|'))) own.set(key, { kind: 'word', parameter: name });
    for (const [option, label] of Object.entries(options)) {
      const labels = isOwn && option !== 'yes' && option !== 'no' ? Object.values(label).filter(isNew) : [];
      for (const key of keysOf([optionWords[option], ...labels].join('|')))
        own.set(key, { kind: 'word', option: [name, option] });
    }
  }
  return own;
}

const outlines = new WeakMap<Tool, Outline>();

function outline(tool: Tool): Outline {
  const titled = Object.values(tool.title).map((title) =>
    sensesIn(title).filter(({ kind, thing }) => kind === 'unknown' || thing),
  );
  const typed = tool.parameters.flatMap(({ type, categories = [] }) => (type === 'type' ? categories : []));
  const built = [...typed, ...tool.creates].map(thingOfCategory);
  const asked = tool.asks?.map((line) => line.split('+').map(marksIn));
  // With no `asks`, any telling word of the title will do, or else all that it has types for.
  const ways = asked ?? [[titled.flat().map(markOf)], ...(built.length > 1 ? [built.map((thing) => [thing])] : [])];
  const marks = new Set([...ways.flat(2), ...titled.flat().map(markOf), ...built, ...marksIn(tool.idle ?? '')]);
  return { ways, marks, slots: slotsOf(tool), own: ownWordsOf(tool) };
}

export function outlineOf(tool: Tool): Outline {
  const known = outlines.get(tool) ?? outline(tool);
  outlines.set(tool, known);
  return known;
}
