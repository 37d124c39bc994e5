// The words that a tool brings with it: how it is asked for, and what introduces each of its values.
import type { Tool } from '../../bridge/tool.ts';
import { ACTIONS } from '../../words/glossary/actions.ts';
import { SHARED_WORDS } from '../../words/glossary/asking.ts';
import { KIND_NOUNS } from '../../words/glossary/project.ts';
import { glossary } from '../../words/glossary.ts';
import { fold, tokenize, wordsOf } from '../../words/tokens.ts';
import type { Own } from '../tag.ts';
import { titleWordsOf } from '../title-words.ts';
import { isShape, shapesIn } from './shapes.ts';

const LONGEST_PHRASE = 12;
/** `<create>` stands for all the glossary's verbs of that action, and for the shared words of that name. */
const SET = /^<([a-z]+)>$/;
/** Other words may stand between the halves of `take…off`. */
export const GAP = '…';

export interface Part {
  keys: string[];
  actions: string[];
}

export interface Phrases {
  /** Each way of asking, as the parts that must all be said. */
  ways: Part[][];
  idle: Part;
  roles: Map<string, Own[]>;
  /** The options that the glossary's verbs choose, as `<delete>` does. */
  byVerb: { parameter: string; option: string; actions: string[] }[];
}

export interface Stretch {
  start: number;
  end: number;
  key: string;
  /** What a shape such as `<ratio>` holds. */
  value?: string;
}

function singular(word: string): string {
  if (word.length < 4 || /(ss|us|is)$/.test(word)) return word;
  return word.replace(/ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|s$/, '');
}

/** The same for a phrase's singular and plural. */
export function stemOf(phrase: string): string {
  return wordsOf(phrase).map(singular).join(' ');
}

/** The kind of named thing that each noun is for. */
export const NOUNS = new Map(
  Object.entries(KIND_NOUNS).flatMap(([kind, nouns]) => nouns.split('|').map((noun) => [stemOf(noun), kind] as const)),
);

const sharedParts = new Map<string, Part>();

function partOfWord(word: string): Part {
  const set = SET.exec(word)?.[1];
  if (isShape(word)) return { keys: [word], actions: [] };
  if (!set) return { keys: [word.split(GAP).map(stemOf).join(GAP)].filter(Boolean), actions: [] };
  const { keys, actions } = sharedParts.get(set) ?? partOf(Object.hasOwn(SHARED_WORDS, set) ? SHARED_WORDS[set] : '');
  sharedParts.set(set, { keys, actions });
  return { keys, actions: Object.hasOwn(ACTIONS, set) ? [set, ...actions] : actions };
}

function partOf(words = ''): Part {
  const parts = words.split('|').map((one) => partOfWord(one.trim()));
  return { keys: parts.flatMap(({ keys }) => keys), actions: parts.flatMap(({ actions }) => actions) };
}

/** An English title asks for its tool in any order of its words. */
function wayOfTitle(title: string): Part[] {
  return /\p{Script=Han}/u.test(title) ? [partOf(title)] : titleWordsOf(title).map(partOf);
}

const byTool = new WeakMap<Tool, Phrases>();

export function phrasesOf(tool: Tool): Phrases {
  const known = byTool.get(tool);
  if (known) return known;
  const written = (tool.asks ?? []).map((way) => way.split('+').map(partOf));
  const ways = [...written, ...Object.values(tool.title).map(wayOfTitle)].filter(({ length }) => length > 0);
  const phrases: Phrases = { ways, idle: partOf(tool.idle), roles: new Map(), byVerb: [] };
  const add = ({ keys }: Part, role: Own): void => {
    for (const key of keys) phrases.roles.set(key, [...(phrases.roles.get(key) ?? []), role]);
  };
  for (const [way, parts] of ways.entries())
    for (const [part, words] of parts.entries()) add(words, { is: 'ask', way, part });
  add(phrases.idle, { is: 'idle' });
  for (const { name: parameter, words = '', roles, optionWords = {} } of tool.parameters) {
    add(partOf(roles?.includes('scale') ? `${words}|<ratio>` : words), { is: 'lead', parameter });
    // 从201开始 has a word on either side of its value.
    if (words?.includes('从')) add(partOf('开始|起'), { is: 'idle' });
    for (const [option, said] of Object.entries(optionWords)) {
      const part = partOf(said);
      add(part, { is: 'option', parameter, option });
      if (part.actions.length > 0) phrases.byVerb.push({ parameter, option, actions: part.actions });
    }
  }
  byTool.set(tool, phrases);
  return phrases;
}

/** Every run of words that a phrase could be, and every shape. No phrase crosses a comma. */
export function stretchesIn(text: string): Stretch[] {
  const tokens = tokenize(fold(text));
  const runs = tokens.flatMap(({ start, kind }, at) => {
    const found: Stretch[] = [];
    for (const token of kind === 'mark' ? [] : tokens.slice(at, at + LONGEST_PHRASE)) {
      if (/[,，;?!。()"]/.test(token.text)) break;
      if (token.kind === 'mark') continue;
      found.push({ start, end: token.end, key: `${found.at(-1)?.key ?? ''} ${singular(token.text)}`.trim() });
    }
    return found;
  });
  return [...runs, ...shapesIn(text)];
}

/** A question word asks for a list. */
export function actionsOf(key: string): string[] {
  const senses = glossary().get(key) ?? glossary().get(`${key}s`) ?? [];
  return senses.flatMap((verb) => (verb.kind !== 'action' ? [] : verb.actions.length > 0 ? verb.actions : 'list'));
}

const byWord = new WeakMap<Tool[], Map<string, Tool[]>>();

function indexOf(tools: Tool[]): Map<string, Tool[]> {
  const known = byWord.get(tools);
  if (known) return known;
  const index = new Map<string, Tool[]>();
  for (const tool of tools.filter(({ asks }) => asks)) {
    const keys = phrasesOf(tool).ways.flatMap((parts) => parts.flatMap((part) => part.keys));
    for (const key of new Set(keys.map((one) => one.split(GAP)[0] ?? one)))
      if (!index.get(key)?.push(tool)) index.set(key, [tool]);
  }
  byWord.set(tools, index);
  return index;
}

/** The tools that these words may ask for. `implied` are the nouns that the request's names say, as "A101" says "sheet". */
export function toolsPhrased(stretches: Stretch[], tools: Tool[], implied: ReadonlySet<string> = new Set()): Tool[] {
  const said = new Set(stretches.map(({ key }) => key));
  const verbs = new Set(stretches.flatMap(({ key }) => actionsOf(key)));
  const index = indexOf(tools);
  const isSaid = ({ keys, actions }: Part): boolean =>
    keys.some((key) => said.has(key) || (key.includes(GAP) && key.split(GAP).every((half) => said.has(half)))) ||
    actions.some((action) => verbs.has(action)) ||
    keys.some((key) => implied.has(key));
  return [...new Set([...said, ...implied].flatMap((key) => index.get(key) ?? []))].filter((tool) =>
    phrasesOf(tool).ways.some((parts) => parts.every(isSaid)),
  );
}

/** Where a request has a word that asks for a tool, or chooses one of its options. */
export function ownWordsIn(text: string, tools: Tool[]): Stretch[] {
  const stretches = stretchesIn(text);
  const phrases = toolsPhrased(stretches, tools).map(phrasesOf);
  return stretches.filter(({ key }) =>
    phrases.some(({ roles }) => roles.get(key)?.some(({ is }) => is === 'ask' || is === 'option')),
  );
}
