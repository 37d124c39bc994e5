// Word stores no automatic number: it counts them as it lays the text out, and mammoth does not.
import { formatNumber } from './number-formats.ts';
import type { Format, Styles } from './styles.ts';
import { child, type Element, elements, isOn, property } from './xml.ts';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

interface List {
  levels: (Element | undefined)[];
  /** Lists of one definition count on from each other, so they share this. */
  counts: (number | undefined)[];
  /** Where this list restarts a level, until its first paragraph of that level. */
  restarts: (string | undefined)[];
}

const atLevel = (parent: Element | undefined, name: string, level: number) =>
  elements(parent, name).find((element) => Number(element.attribs['w:ilvl'] ?? 0) === level);

export class Numbering {
  private readonly lists = new Map<string | undefined, List>();

  constructor(root: Element | undefined, styles: Styles) {
    const byId = (name: string, id: string) => new Map(elements(root, name).map((one) => [one.attribs[id], one]));
    const definitions = byId('w:abstractNum', 'w:abstractNumId');
    const lists = byId('w:num', 'w:numId');
    const definitionOf = (list?: Element) => definitions.get(property(list, 'w:abstractNumId'));
    const counters = new Map<Element | undefined, List['counts']>();
    for (const [id, list] of lists) {
      const link = property(definitionOf(list), 'w:numStyleLink');
      const definition = definitionOf(link ? lists.get(styles.formatOf(undefined, link).list) : list);
      const counts = counters.get(definition) ?? [];
      counters.set(definition, counts);
      const overrides = LEVELS.map((level) => atLevel(list, 'w:lvlOverride', level));
      this.lists.set(id, {
        levels: LEVELS.map((level) => child(overrides[level], 'w:lvl') ?? atLevel(definition, 'w:lvl', level)),
        restarts: overrides.map((override) => property(override, 'w:startOverride')),
        counts,
      });
    }
  }

  /** Counts the next paragraph, and gives what Word prints before it. */
  next(format: Format): string {
    const list = format.list === '0' ? undefined : this.lists.get(format.list);
    if (!list) return '';
    const { levels, counts, restarts } = list;
    const linked = levels.findIndex((level) => format.ids.includes(property(level, 'w:pStyle') ?? '\n'));
    const at = Number(format.listLevel ?? Math.max(0, linked));
    const level = levels[at];
    if (!level) return '';

    const start = (of: number) => Number(restarts[of] ?? property(levels[of], 'w:start') ?? 0);
    for (const other of LEVELS) {
      if (other > at) {
        if (at < Number(property(levels[other], 'w:lvlRestart') ?? other)) counts[other] = undefined;
        continue;
      }
      const count = restarts[other] === undefined ? counts[other] : undefined;
      counts[other] = count === undefined ? start(other) : count + Number(other === at);
      restarts[other] = undefined;
    }

    if (property(level, 'w:numFmt') === 'bullet') return '•';
    return (property(level, 'w:lvlText') ?? '').slice(0, 100).replace(/%([1-9])/g, (_, digit: string) => {
      const of = Number(digit) - 1;
      const own = property(levels[of], 'w:numFmt') ?? 'decimal';
      return formatNumber(counts[of] ?? start(of), isOn(level, 'w:isLgl') && own !== 'decimalZero' ? 'decimal' : own);
    });
  }
}
