// Whether a raw entry reached its record. It shares no code with the reader, so that it can catch the reader's faults.
import type { Overload } from './record.ts';

const ENTRY = /<member\s+name\s*=\s*(["'])(.*?)\1\s*(?:\/>|>([\s\S]*?)(?:<\/member\s*>|(?=<member\s)|$))/g;
const MARKUP = /<!\[CDATA\[([\s\S]*?)\]\]>|<!--[\s\S]*?-->|<[/a-zA-Z][^<>]*>/;
const LINK = /<(?:see|seealso|paramref|typeparamref|exception)\s+\w+="(?:.:)?([^"(]*)[^"]*"\s*\/>/g;
const SECTION = /<(summary|returns|value|remarks|since|param|exception)(?:\s[^>]*)?>\s*[^<\s]/g;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

/** The id and inner XML of each entry. */
export function* rawEntries(xml: string): Generator<[id: string, raw: string]> {
  for (const [, , id = '', raw = ''] of xml.matchAll(ENTRY)) yield [unescaped(id), raw];
}

/** From 0 to 1: the share of the entry's words that are in the record, or of its sections if that is less. */
export function scoreEntry(raw: string, overload: Overload, overview = ''): number {
  return Math.min(shareOfWords(raw, `${overview} ${wordsOf(overload)}`), shareOfSections(raw, overload));
}

function wordsOf({ summary, returns, remarks, example, since, parameters = [], exceptions = [] }: Overload): string {
  const listed = [...parameters.map(({ text }) => text), ...exceptions.map(({ type, text }) => `${type} ${text}`)];
  return [summary, returns, remarks, example, since, ...listed].join(' ');
}

function shareOfWords(raw: string, recorded: string): number {
  const text = squeezed(recorded);
  const linked = [...raw.matchAll(LINK)].map(([, target = '']) => /(\w+)(?:`+\d+|\.#ctor|\{.*)?$/.exec(target)?.[1]);
  // Splitting on a pattern with a group puts each CDATA's text at an odd place.
  const runs = raw.split(MARKUP).map((run, place) => (place % 2 === 0 ? unescaped(run) : run));
  let words = 0;
  let found = 0;
  let known: Set<string> | undefined;
  for (const source of [...runs, ...linked]) {
    const run = source && squeezed(source);
    if (!run) continue;
    const parts = run.split(' ');
    words += parts.length;
    if (text.includes(run)) found += parts.length;
    else {
      known ??= new Set(text.split(' '));
      // A run that is not there whole has lost something, even if each word occurs somewhere.
      found += Math.min(parts.length - 1, parts.filter((word) => known?.has(word)).length);
    }
  }
  return words === 0 ? 1 : found / words;
}

function shareOfSections(raw: string, overload: Overload): number {
  const left = { param: overload.parameters?.length ?? 0, exception: overload.exceptions?.length ?? 0 };
  const own = raw.replace(/<overloads>[\s\S]*?<\/overloads>|<!--[\s\S]*?-->/g, '');
  const kept = [...own.matchAll(SECTION)].map(([, tag]) => {
    if (tag === 'param' || tag === 'exception') return left[tag]-- > 0;
    return overload[tag === 'value' ? 'returns' : (tag as keyof Overload)] !== undefined;
  });
  return kept.length === 0 ? 1 : kept.filter(Boolean).length / kept.length;
}

function squeezed(text: string): string {
  return text.trim().replace(/\s{2,}|[^\S ]/g, ' ');
}

function unescaped(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#x([\da-f]+)|#(\d+)|(\w+));/gi, (whole, hex?: string, decimal?: string, name = '') => {
    const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
    if (code <= 0x10ffff) return String.fromCodePoint(code);
    return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] as string) : whole;
  });
}
