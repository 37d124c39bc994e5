import { escaped } from '../escaped.ts';
import type { Drawing, DrawingFile } from './drawing.ts';
import { blockName, flattened, ownName } from './entities.ts';
import { wordsOf } from './names.ts';
import { namesFile, normal, stemOf } from './question.ts';
import { FIELDS, type Field, fieldNamed } from './title-blocks.ts';

export const TOPICS = ['layers', 'blocks', 'doors', 'windows', 'texts', 'tags', 'title', 'units', 'changes'] as const;
export type Topic = (typeof TOPICS)[number] | 'entities' | 'layouts' | 'rooms' | 'find';

export interface Question {
  topic: Topic;
  layer?: string;
  block?: string;
  /** An attribute's value, such as a door's mark. */
  tag?: string;
  types?: string[];
  field?: Field;
  /** Texts are looked for in the layouts too, unless the sentence says model space. */
  isModelOnly?: boolean;
  /** The words that are left, which name what to look for or are not understood. */
  rest?: string[];
}

const CHANGES =
  /\b(differ\w*|diff|compar\w+|chang\w+|versus|vs|added|removed|moved|what'?s new)\b|区别|差异|差别|不同|不一样|对比|比较|相比|变化|变更|改动|修改|改了|新增|删除/;
const TOPIC_WORDS: [Topic, RegExp][] = [
  ['title', /\btitle ?blocks?\b|图签|图框|标题栏/],
  [
    'units',
    /\b(units?|metric|imperial|inch(es)?|feet|millimet(re|er)s?|met(re|er)s|mm|extents?|how (big|large))\b|多大|(?<!建设|设计)单位|毫米|英寸|英尺|公制|英制/,
  ],
  ['doors', /\bdoors?\b|门(?![厅卫廊])/],
  ['windows', /\bwindows?\b|窗[户子]?/],
  ['tags', /\b(tags?|tagged|attributes?|marks?)\b|编号|属性|标记|标签/],
  ['texts', /\b(m?texts?|notes?|labels?|annotations?|written|says?|mentions?)\b|文字|文本|注释|说明|写[了着]|提到/],
  ['blocks', /\b(blocks?|inserts?|symbols?)\b|图块|块参照|块/],
  ['layouts', /\b(layouts?|paper ?space|sheets)\b|布局|图纸空间/],
  ['entities', /\b(entit(y|ies)|objects?|elements?)\b|实体|对象|图元/],
  ['layers', /\blayers?\b|图层/],
];
const TYPE_WORDS: [RegExp, string[]][] = [
  [/\b(lw)?polylines?\b|多段线/, ['LWPOLYLINE', 'POLYLINE']],
  [/\bsplines?\b|样条曲?线/, ['SPLINE']],
  [/\blines?\b|直线|线段|(?<=[条根])线/, ['LINE']],
  [/\barcs?\b|圆弧|弧线?/, ['ARC']],
  [/\bellipses?\b|椭圆/, ['ELLIPSE']],
  [/\bcircles?\b|圆(?!柱)/, ['CIRCLE']],
  [/\bhatch(es|ing)?\b|填充/, ['HATCH']],
  [/\bdimensions?\b|尺寸标注|标注/, ['DIMENSION']],
  [/\b(multi)?leaders?\b|引线/, ['LEADER', 'MULTILEADER']],
];
const FILLER = new Set(
  `a about all altogether an and any anything appear appears are at be been between both by cad can consultant contain
  contains containing could count did different distinct do does drawing drawings drawn dwg dxf each earlier every file files find for from
  give got has have highlight how i imported in inserted is it its kind kinds last latest layer layers list look many me
  most much my name named names new newer number of often old older on one or our per placed please previous s search see
  show shown shows tell that the their them there these they this times to total two type types use used uses version
  versions was we were what whats where which who with word you`.split(/\s+/),
);
const CHINESE_FILLER =
  /请问?|帮我|告诉我|一下|[这那该两][张份个版]?|图纸|图层|底图|导入|文件|版本|上一?版|之间|里面|图?[里中上内]|图|有没有|是不是|是否|还是|[一总]?共|多少|数量|个数|总数|几|哪些|哪里|哪儿|哪|什么|列出|显示|统计|查找|搜索|找|包含|含有|所有|全部|分别|各|每|按|使?用|插入|类型|种类?|内容|名称|[个樘扇条根处次的了吗呢有是在和与及都数谁]/g;

/** The longest of the names that stands whole in the words. */
function namedIn(words: string, names: Iterable<string>, isEnough: (name: string) => boolean): [string, string] | [] {
  const spelt = [...new Set(names)].flatMap((name) =>
    [name, ownName(name)].map((one): [string, string] => [name, normal(one)]),
  );
  const found = spelt.filter(([, said]) => said && words.includes(said) && isEnough(said) && whole(said).test(words));
  return found.sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
}

function whole(name: string): RegExp {
  return new RegExp(`(?<![\\w$-])${escaped(name)}(?![\\w$-])`);
}

/** The drawings that the sentence names, best first, by whole name or else by a word that only some have. */
export function filesNamed<File extends Pick<DrawingFile, 'name'>>(say: string, files: File[]): File[] {
  const exact = files.filter(({ name }) => namesFile(say, name));
  if (exact.length > 0) {
    // "plan-a" is in "plan-a-2", and is named only if it is there apart from it.
    const without = (file: File): string =>
      exact.reduce(
        (left, { name }) => (name.length > file.name.length ? left.replace(stemOf(name), ' ') : left),
        normal(say),
      );
    return exact.filter((file) => namesFile(without(file), file.name));
  }
  const score = ({ name }: File): number => wordsOfFile(name).filter((word) => whole(word).test(normal(say))).length;
  const best = Math.max(0, ...files.map(score));
  return best > 0 ? files.filter((file) => score(file) === best) : [];
}

function wordsOfFile(name: string): string[] {
  return wordsOf(stemOf(name))
    .split(' ')
    .filter((word) => /^[a-z]{3}|^\p{sc=Han}{2}/u.test(word) && !FILLER.has(word))
    .filter((word) => !TOPIC_WORDS.some(([, pattern]) => pattern.test(word)));
}

export function asksForChanges(say: string): boolean {
  return CHANGES.test(
    normal(say).replace(
      /\bdifferent (?=\w+s\b)|不同的|["“「].*["”」]|(\b(mentions?|mentioning|says?|saying)\b|提到|写[了着]).*/g,
      '',
    ),
  );
}

/** One question for each thing asked: "doors and windows" is two. */
export function readQuestion(say: string, drawing: Drawing, fileName: string): Question[] {
  let words = normal(say);
  function take(pattern: RegExp): boolean {
    const before = words;
    words = words.replace(new RegExp(pattern, 'g'), ' ');
    return words !== before;
  }
  if (asksForChanges(say)) return [{ topic: 'changes' }];
  if (namesFile(say, fileName)) take(new RegExp(escaped(stemOf(fileName))));
  else {
    const parts = wordsOf(stemOf(fileName)).split(' ').map(escaped).join('|');
    take(
      new RegExp(
        `(?:\\b(?:${parts})[ -])+(?=drawing|dxf|file|cad)|(?<=\\b(?:in|of) (?:the )?)(?:(?:${parts})\\b ?)+\\W*$`,
      ),
    );
    for (const word of wordsOfFile(fileName)) if (/\p{sc=Han}/u.test(word)) take(whole(word));
  }

  const all = drawing.spaces.flatMap(({ entities }) => flattened(entities));
  const given = words;
  /** A layer called DOOR is meant only where the sentence calls it a layer. */
  const isCalled = (kind: string, chinese: string) => (said: string) =>
    /[a-z][-_$]\w|^[$_]/.test(said) ||
    new RegExp(
      `${kind} (named |called )?["“']?${escaped(said)}|${escaped(said)}["”']? ?(${kind}\\b|${chinese})|${chinese} ?["“]?${escaped(said)}`,
    ).test(given);
  const known = (names: string[], isEnough: (said: string) => boolean): string | undefined => {
    const [name, said] = namedIn(words, names, isEnough);
    if (said) take(whole(said));
    return name;
  };
  const layer = known(
    drawing.layers.map(({ name }) => name),
    isCalled('layer', '图层'),
  );
  const block = known(
    all.map(blockName),
    (said) => isCalled('block', '图?块')(said) && !/^(doors?|windows?|title|门|窗)$/.test(said),
  );
  const marks = all.flatMap(({ attributes = [] }) => attributes.map(({ value }) => value));
  const tag = known(marks, (said) => /\d/.test(said) && /[a-z]/.test(said));
  const quoted = /["“「](.*\S.*?)["”」]/.exec(words)?.[1]?.trim();
  take(/["“「].*["”」]/);

  take(/\bdrawn (in|on)\b|\b(per|each|every|by) (floor|plan|level|storey)\b|[每各]个?(楼?层|平面)/);
  const isModelOnly = take(/\bmodel ?space\b|模型空间/);
  const field = layer || block || tag ? undefined : fieldNamed(words);
  if (field) take(FIELDS[field]);
  const said = TOPIC_WORDS.filter(([, pattern]) => take(pattern)).map(([topic]) => topic);
  const types = TYPE_WORDS.flatMap(([pattern, named]) => (take(pattern) ? named : []));
  const left = words
    .replace(CHINESE_FILLER, ' ')
    .split(/[^\p{L}\d.-]+|[.-]+(?!\w)|(?<!\w)[.-]+/u)
    .filter((word) => word && !FILLER.has(word));
  const isCounting = /\b(how many|count)\b|(多少|几)[个樘扇条根处]/.test(given);
  const asked = { layer, block, tag, rest: quoted ? [quoted] : left };

  // In "the doors in the architect's drawing", the architect is not what is asked for.
  if (said[0] === 'title' || (field && said.length + types.length === 0 && !isCounting))
    return [{ topic: 'title', field }];
  if (said[0] === 'units' && !isCounting && !/\d/.test(words)) return [{ topic: 'units' }];
  if (types.length > 0 && !said.includes('texts')) {
    const things = said.filter((topic) => topic === 'doors' || topic === 'windows');
    return [{ ...asked, topic: 'entities', types, rest: [...things, ...asked.rest] }];
  }
  if (!quoted && /^(rooms?|房间)$/.test(left.join(' '))) return [{ topic: 'rooms' }];
  const openings = said.filter((topic) => topic === 'doors' || topic === 'windows');
  if (said.includes('texts') && !said.includes('tags')) {
    const sought = quoted
      ? []
      : TOPIC_WORDS.flatMap(([topic, pattern]) =>
          openings.some((one) => one === topic) ? (pattern.exec(given)?.[0] ?? []) : [],
        );
    return [{ ...asked, topic: 'texts', isModelOnly, rest: [...asked.rest, ...sought] }];
  }
  if (openings.length > 0) return openings.map((topic) => ({ ...asked, topic }));
  if (tag) return [{ ...asked, topic: 'tags' }];
  if (block) return [{ ...asked, topic: 'blocks' }];
  const topic = said.find((one) => one !== 'units');
  if (layer) return [{ ...asked, topic: topic === 'blocks' || topic === 'tags' ? topic : 'entities' }];
  if (asked.rest.length > 0 && (!topic || topic === 'layers' || topic === 'blocks'))
    return [{ ...asked, topic: 'find' }];
  return [{ ...asked, topic: topic === 'entities' || !topic ? 'layers' : topic }];
}
