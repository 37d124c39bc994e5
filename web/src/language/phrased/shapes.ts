// Values that are known by their look, such as 1:50 or D:\Issue. A tool's `<ratio>` or `<folder>` stands for them.
import { COLOURS, COLOURS_ZH } from '../../words/glossary/asking.ts';
import { ORDINALS } from '../../words/glossary/grammar.ts';
import { quantityAt } from '../../words/quantity.ts';

export interface Shaped {
  start: number;
  end: number;
  key: string;
  value: string;
}

const CODE = String.raw`[A-Za-z]{1,3}-?\d(?:\.?\d+)[a-z]?`;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const ROOT = String.raw`(?:(?<![A-Za-z])[A-Za-z]:[\\/]|\\\\)`;
const IN_PATH = String.raw`[^\\/,，;；"“”。?？]`;
const EXTENSION = String.raw`\.(?:xlsx?|csv|pdf|ifc|nwc|dwg|dxf|png|jpe?g)\b`;
const BLANK = String.raw`(?:\{[a-z]+\}|[#@]+(?![\d ]?\d))`;
const LISTED = `${CODE} [^,，;；、]+?`;

type Reader = (match: RegExpMatchArray) => string | number | undefined;

const whole: Reader = ([text]) => text;
const figure: Reader = (match) => match.slice(1).find(Boolean);

const SHAPES: Record<string, [RegExp, Reader][]> = {
  ratio: [
    [/(?<![\d:.])1 ?[:：比] ?(\d+)(?![\d:])|(?<![\d/])1\/(\d+0|25|75)(?![\d/"])/g, figure],
    // 1/8" = 1'-0" is 1:96.
    [
      /(?<![\d/])(?:(\d) )?(\d+)(?:\/(\d+))?(?:["”″]|[ -]?inch)(?: ?= ?1['’′](?: ?-? ?0["”″])?|(?= scale))/g,
      ([, inches = 0, over, under = 1]) => 12 / (Number(inches) + Number(over) / Number(under)),
    ],
  ],
  percent: [[/(?<![\d.])(\d+) ?(?:[%％]|per ?cent)|百分之(\d+)/g, figure]],
  pixels: [[/(?<![\d.x×])(\d+) ?(?:px|pixels?|像素)/g, figure]],
  layer: [
    [/第 ?([一二三四五六七八九十\d]+) ?[层道]/g, ([, number = '']) => quantityAt(number, 0)?.found.value],
    [new RegExp(`\\b(${ORDINALS.join('|')})(?= layer)`, 'g'), ([word]) => ORDINALS.indexOf(word) + 1],
    [/\b(\d+)(?:st|nd|rd|th)(?= layer)/g, figure],
    [/\b(?:top|topmost|outer|outermost|outside)(?= layer)|最[外上]面?一?层/g, () => 1],
  ],
  colour: [
    // With a capital, it is part of a name such as Blue Glass.
    [
      new RegExp(`\\b(?:${COLOURS})\\b|[${COLOURS_ZH}]色|(?<=[标涂成变为])[${COLOURS_ZH}]|#[\\da-fA-F]{6}\\b`, 'g'),
      whole,
    ],
  ],
  date: [
    [/\d{4} ?[-/.年] ?\d{1,2} ?[-/.月] ?\d{1,2}(?: ?[日号])?|\b\d{1,2}[-/.]\d{1,2}[-/.]\d{2,4}\b/g, whole],
    [new RegExp(`\\b(?:${DAY} ${MONTH}|${MONTH} ${DAY}),? \\d{4}\\b`, 'gi'), whole],
  ],
  folder: [
    [
      new RegExp(
        // The last name may have spaces only before a capital or a digit. A file's name is not part of it.
        `${ROOT}(?:${IN_PATH}{1,100}[\\\\/])*(?:(?!${IN_PATH}*${EXTENSION})(?:(?![下里]|文件夹|目录|\\s|\\.$)${IN_PATH}| (?=[A-Z\\d]))*)?`,
        'g',
      ),
      whole,
    ],
  ],
  file: [[new RegExp(`(?:(?<=[\\\\/])${IN_PATH}+?|(?<![\\w-])[\\w-]+)(?=${EXTENSION})`, 'gi'), whole]],
  pattern: [
    [
      new RegExp(
        `(?:(?<=. )[A-Z][a-z]+ (?=[#{]))?(?<![\\w.-])[\\w.-]*${BLANK}(?:[\\w#@*-]|\\.(?=\\S)|${BLANK}| [-_] (?=\\{))*`,
        'g',
      ),
      whole,
    ],
  ],
  number: [[new RegExp(`(?<![\\w-])${CODE}(?!\\w)`, 'g'), whole]],
  /** The end of "A301 to A305" says how many. */
  through: [
    [
      /(?<=\b([A-Za-z]{1,3}-?)(\d+) ?)(?:to|through|thru|到|至|[-–~～]) ?\1(\d+)\b/g,
      ([, , first, last]) => (Number(last) > Number(first) ? Number(last) - Number(first) + 1 : undefined),
    ],
  ],
  sheets: [
    [new RegExp(`(?<![\\w-])${CODE}(?: [A-Z][a-z]+)+(?=$|[.?]| (?:on|with|using) |, (?!${CODE}|and))`, 'g'), whole],
    [
      new RegExp(
        `(?<![\\w-])${LISTED}(?:(?:[,，;；、] ?(?:and )?| and )${LISTED})+(?=$|[,，;；.。?]| (?:on|with|using) )`,
        'g',
      ),
      ([text]) => text.split(new RegExp(`(?:[,，;；、] ?(?:and )?| and )(?=${CODE} )`)).join('; '),
    ],
  ],
};

export const isShape = (word: string): boolean => /^<[a-z]+>$/.test(word) && word.slice(1, -1) in SHAPES;

export function shapesIn(text: string): Shaped[] {
  return Object.entries(SHAPES).flatMap(([name, spellings]) =>
    spellings.flatMap(([pattern, read]) =>
      [...text.matchAll(pattern)].flatMap((match) => {
        const value = read(match);
        const [start, end] = [match.index, match.index + match[0].length];
        const isRead = typeof value === 'number' ? Number.isInteger(value) : value !== undefined;
        return isRead ? [{ start, end, key: `<${name}>`, value: String(value) }] : [];
      }),
    ),
  );
}
