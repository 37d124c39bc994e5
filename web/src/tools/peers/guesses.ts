// What a template decides without asking. It matches the usual spellings, and so works on code that Studio cannot compile.
import { codeOf } from '../csharp-text.ts';
import { categoryCalled } from './category-called.ts';
import { MARK } from './placeholders.ts';
import type { Chosen, Remark } from './remark.ts';

const PICK = /\.(First|Last)(?:OrDefault|Element|ElementId)?\(|\.ElementAt(?:OrDefault)?\(0\)|\[0\]/g;
const REASON = new RegExp(String.raw`\.(?:Name|Number|SheetNumber|Id)\b(?!\))|DistanceTo|${MARK}`);
const DEFAULT_TYPE =
  /\bGetDefault(?:Element|Family)TypeId\(|\bWall\.Create\((?:(?:[^,;()]|\([^;()]*\))+,){3}[^,;()]+\)/;
const MM_PER_DIVISOR: Record<string, number> = { '304.8': 1, '0.3048': 1000 };

/** `template` is marked. */
export function guessesIn(template: string): Remark[] {
  const code = codeOf(template);
  const names = [
    ...template.matchAll(
      new RegExp(String.raw`\.(?:Family)?Name *(?:==?|\.Equals\(|\.Contains\() *"((?:(?!${MARK})[^"\\\n])+)"`, 'g'),
    ),
  ]
    .filter(({ index }) => code[index] === '.')
    .map(([, name = '']) => name);
  const sizes = [...code.matchAll(/(?<![\w.])(\d+(?:\.\d+)?) *\/ *(304\.8|0\.3048)\b/g)]
    .map(([, size, divisor = '']) => Math.round(Number(size) * (MM_PER_DIVISOR[divisor] ?? 0)))
    // Less is a tolerance.
    .filter((mm) => mm > 1)
    .map((mm) => `${mm} mm`);
  const remarks: Remark[] = [...picksIn(code)];
  if (DEFAULT_TYPE.test(code)) remarks.push({ kind: 'defaultType' });
  if (names.length > 0) remarks.push({ kind: 'fixedNames', items: [...new Set(names)] });
  if (sizes.length > 0) remarks.push({ kind: 'fixedSizes', items: [...new Set(sizes)] });
  return [...new Map(remarks.map((remark) => [JSON.stringify(remark), remark])).values()];
}

function* picksIn(code: string): Generator<Remark> {
  /** The query behind each variable that holds several of the model's elements. */
  const lists = new Map<string, string>();
  const sought = new Set<string>();
  for (const statement of code.split(';')) {
    const variable = /\b(\w+)\s*(?:\?\?)?=(?![=>])/.exec(statement)?.[1] ?? '';
    for (const [turn, part] of statement.split(/\?\?(?!=)/).entries()) {
      const [pick] = part.matchAll(PICK);
      const source = [...part.slice(0, pick?.index).matchAll(/(?<![\w.])\w+(?=\s*\.|$)/g)].find(([name]) =>
        lists.has(name),
      )?.[0];
      const start = part.indexOf('FilteredElementCollector');
      if (start < 0 && !source) continue;
      const query = start < 0 ? `${lists.get(source ?? '')?.slice(0, 2000)} ${part}` : part.slice(start);
      if (!pick) {
        if (variable) lists.set(variable, query);
        continue;
      }
      const isCounted =
        source && new RegExp(String.raw`\b${source}\.Count(?:\(\))? *(?:!= *1|== *1|> *1)\b`).test(code);
      if (!REASON.test(query) && !isCounted)
        yield remarkOn(query, turn > 0 || sought.has(variable), pick[1] === 'Last');
      else sought.add(variable);
    }
  }
}

function remarkOn(query: string, isFallback: boolean, isLast: boolean): Remark {
  const chosen = chosenBy(query);
  if (isFallback) return { kind: 'fallback', ...chosen };
  const [order] = /OrderBy(?:Descending)?(?=\([^()]*Elevation\))/.exec(query) ?? [];
  if (chosen.thing === 'level' && order)
    return { kind: (order === 'OrderBy') === isLast ? 'highestLevel' : 'lowestLevel' };
  return { kind: 'first', ...chosen };
}

function chosenBy(query: string): Chosen {
  const [, kind = ''] = /(?:typeof\(|Cast<|OfType<)(?:\w+\.)*(\w+)/.exec(query) ?? [];
  const category = /\bOST_\w+/.exec(query)?.[0] ?? categoryCalled(kind.replace(/Type$/, ''));
  if (/(?:Type|Symbol)$/.test(kind) || query.includes('WhereElementIsElementType')) return { thing: 'type', category };
  if (kind === 'Level' || category === 'OST_Levels') return { thing: 'level' };
  return kind.startsWith('View') ? { thing: 'view' } : { thing: 'element', category };
}
