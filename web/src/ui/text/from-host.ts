// The host and the tools write English. What the catalogue knows of it is shown in the pane's language.
import { signal } from '@preact/signals';
import type { Tool } from '../../bridge/tool.ts';
import type { Vocabulary } from '../../language/reading.ts';
import type { Localized } from '../../words/localized.ts';
import { stepName } from './step-name.ts';
import { local, t } from './text.ts';

const BLANK = /\{(\w+)\}/g;
const FILLINGS: Record<string, string> = { count: '[\\d,]+', axis: '[XYZ]', place: '[\\d.]+', round: '[^:]+?' };

/** The host names a chain's step by its tool's English title, which a `{Tool}` blank looks up here. */
export const titledTools = signal<Tool[]>([]);

const compiled = new WeakMap<object, [RegExp, string][]>();

/** The wordiest first, since "{count} elements" would fit many a longer sentence. Before all comes what names a step. */
function patternsOf(table: Record<string, string>): [RegExp, string][] {
  const wording = (english: string): number =>
    english.replace(BLANK, '').length + (english.includes('{place}') ? 1000 : 0);
  const patterns =
    compiled.get(table) ??
    Object.entries(table)
      .filter(([english]) => english.includes('{'))
      .sort(([a], [b]) => wording(b) - wording(a))
      .map(([english, translated]): [RegExp, string] => {
        const source = english
          .replace(/[.*+?^$()[\]\\|]/g, '\\$&')
          .replace(BLANK, (_, name) => `(?<${name}>${FILLINGS[name as string] ?? '.+?'})`);
        return [new RegExp(`^${source}$`, 's'), translated];
      });
  compiled.set(table, patterns);
  return patterns;
}

/** The model's name for a built-in parameter or category is translated by its id. */
function builtInName(name: string, vocabulary: Vocabulary | undefined): string | undefined {
  const { field, category } = t();
  const keys = vocabulary?.fields.filter((one) => one.name === name).map(({ key }) => field[key] ?? name) ?? [];
  // A wall's Width and a door's are two parameters, with two names in Chinese. The name alone does not say which.
  if (new Set(keys).size === 1) return keys[0];
  return category[vocabulary?.categories.find((one) => one.name === name)?.id ?? ''];
}

/** Text that the catalogue does not know comes back as it is. `phrases` are a sequence's own. */
export function fromHost(text: string, vocabulary?: Vocabulary, phrases: Localized[] = []): string {
  const table = t().host;
  const authors = (english: string) => phrases.filter(({ en }) => en === english).map(local)[0];
  const builtIn = builtInName(text, vocabulary);
  // A text note has a parameter called Text, and a list of parameters has that word for their kind.
  const known = (builtIn === undefined || builtIn === text) && Object.hasOwn(table, text) ? table[text] : builtIn;
  const whole = authors(text) ?? known;
  if (whole) return whole;
  for (const [pattern, translated] of patternsOf(table)) {
    const parts = pattern.exec(text)?.groups;
    if (!parts) continue;
    return translated.replace(BLANK, (_, name: string) => {
      const part = parts[name] ?? '';
      if (name === 'Tool') return authors(part) ?? stepName(part, titledTools.value);
      return /^[A-Z]/.test(name) ? fromHost(part, vocabulary, phrases) : part;
    });
  }
  return text;
}
