// Storeys said by number or by a common word: 二层, "2nd floor", "L2", "ground floor".
import type { Level } from '../../bridge/model.ts';
import { ORDINALS, STOREYS } from '../../words/glossary/grammar.ts';
import { keysOf } from '../../words/glossary.ts';
import { ENGLISH_NUMBER, numberOf } from '../../words/numbers.ts';
import { type Found, matchAt } from '../../words/quantity.ts';
import { fold, keyOf } from '../../words/tokens.ts';

const NOUN = '(?:level|floor|storey|story|lvl|lv|flr|fl)';
/** A level so described belongs to a storey, and is not the storey. */
const NO_STOREY =
  /\b(ceiling|parapet|top|to|tos|tof|t o|u s|soffit|underside|mezz\w*|landing|roof|footing|foundation|struct\w*|ssl|steel|slab|sill|head|plate|upper|lower|[a-z])\b/;
const ORDINAL = `(?:${ORDINALS.join('|')})`;
const CHINESE =
  '(?<![每哪这那同])(?<below>地下|负)?第?(?<number>-?\\d+|[一二三四五六七八九十]+) ?(?:层楼(?![板梯])|层|楼(?![板梯层]))';

/** A short form could be a mark or a type, so it counts only where it finds a level or the levels are so named. */
const FORMS: [pattern: RegExp, isShort: boolean][] = [
  [new RegExp(CHINESE, 'y'), false],
  [
    new RegExp(`(?:(?<below>basement)(?: ${NOUN})?|${NOUN})\\.? ?#?(?<number>-?\\d+|${ENGLISH_NUMBER})(?!\\.\\d)`, 'y'),
    false,
  ],
  [new RegExp(`(?<number>\\d+(?=st|nd|rd|th)|${ORDINAL})(?:st|nd|rd|th)?[ -]${NOUN}`, 'y'), false],
  [/(?:[lf]|(?<below>b))(?<number>\d{1,2})(?:f|层)?/y, true],
  [/(?<number>-?\d{1,2})f层?/y, true],
  [/(?:标高|楼层) ?(?<number>-?\d+)(?!\.\d)/y, true],
  [/(?:ebene|niveau|nivel|etage|(?:ober)?geschoss) ?(?<number>-?\d+)(?!\.\d)/y, false],
];

const shapeOf = (text = ''): string => text.replace(/\d+/, '0');

function numberIn(match: RegExpExecArray): number {
  const { below, number = '' } = match.groups ?? {};
  const value = ORDINALS.indexOf(number) + 1 || numberOf(number);
  return below ? -value : value;
}

/** A name without the elevation that some offices write in it. */
function withoutElevation(name: string): string {
  return fold(name)
    .replace(/[(_ ]*[-+±]?\d+\.\d{2,3}m?\)?/, '')
    .trim();
}

/** What a name says beside its number: the "entry" of "01 - Entry Level". */
function descriptionOf({ name }: Level): string {
  return keyOf(withoutElevation(name).replace(/^(?:(?:level|l) ?)?-?\d+ ?[-_ ]? ?(?=\D{3})/, '')).replace(
    / (floor|level|层)$/,
    '',
  );
}

/** "Level 2", "2F(4.200)" and "02 - Clinic Level" have a number. "Level 2 Ceiling" has none. */
function numberOfLevel(level: Level): number | undefined {
  const whole = withoutElevation(level.name);
  const plain = whole.replace(/^\d+ ?[-_] ?(?=\D)/, '');
  if (/^\d{1,2}$/.test(plain)) return Number(plain);
  const match = FORMS.map(([pattern]) => matchAt(pattern, plain, 0)).find((found) => found?.[0] === plain);
  if (match) return numberIn(match);
  const leading = /^(?:level |l)(\d{1,2})\b|^(\d\d) ?[-_ ].* (?:level|floor)$/.exec(whole);
  return leading && !NO_STOREY.test(descriptionOf(level)) ? Number(leading[1] ?? leading[2]) : undefined;
}

export class Storeys {
  private readonly numbers: Map<Level, number | undefined>;

  constructor(private readonly levels: Level[]) {
    this.numbers = new Map(levels.map((level) => [level, numberOfLevel(level)]));
  }

  numbered(number: number): Level[] {
    return this.levels.filter((level) => this.numbers.get(level) === number);
  }

  /** The levels that a storey's number at this place in folded text stands for: perhaps none. */
  at(text: string, at: number): Found<Level[]>[] {
    return FORMS.flatMap(([pattern, isShort], form) => {
      const match = matchAt(pattern, text, at);
      if (!match) return [];
      // 一层 is the ground floor, so it is not "Level 1" where an English name counts from a ground floor below.
      const isOffByOne = (level: Level): boolean =>
        form === 0 && /[a-z]{3}/i.test(level.name) && this.ground().some((ground) => this.numbers.get(ground) !== 1);
      const found = this.numbered(numberIn(match)).filter((level) => !isOffByOne(level));
      const isHabit =
        this.levels.some(({ name }) => shapeOf(matchAt(pattern, fold(name), 0)?.[0]) === shapeOf(match[0])) &&
        !match[0].startsWith('标高');
      return isShort && found.length === 0 && !isHabit ? [] : [{ found, end: at + match[0].length }];
    });
  }

  /** The levels for each phrase such as "basement", and for each level's own words: "the entry level". */
  byWord(): [key: string, levels: Level[]][] {
    const common = STOREYS.flatMap(([said, named], row) => {
      const levels = row === 0 ? this.ground() : this.named(named);
      const below =
        row === 1 && levels.length === 0 ? this.levels.filter((level) => (this.numbers.get(level) ?? 0) < 0) : levels;
      return keysOf(said).map((key): [string, Level[]] => [key, below]);
    });
    const own = new Map<string, Level[]>();
    for (const level of this.levels) {
      const words = descriptionOf(level);
      const said = /\d/.test(words) ? [] : ['level', 'floor', '层'].map((noun) => `${words} ${noun}`);
      for (const key of new Set([keyOf(withoutElevation(level.name)), ...said]))
        own.set(key, [...(own.get(key) ?? []), level]);
    }
    return [...own, ...common];
  }

  private named(words: string): Level[] {
    const keys = keysOf(words);
    const exact = this.levels.filter((level) => keys.includes(descriptionOf(level)));
    const isMain = (level: Level): boolean =>
      keys.includes(descriptionOf(level).replace(/^(main|t o|top of) | main$/, ''));
    return exact.length > 0 ? exact : this.levels.filter(isMain);
  }

  private ground(): Level[] {
    const first = this.numbered(1).filter((level) => Math.abs(level.elevation) < 1);
    return [this.named(STOREYS[0]?.[1] ?? ''), this.numbered(0), first].find((levels) => levels.length > 0) ?? [];
  }
}
