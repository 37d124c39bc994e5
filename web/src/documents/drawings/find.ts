import type { Entity } from './drawing.ts';
import { blockName, flattened, inserts } from './entities.ts';
import { wordsOf } from './names.ts';
import { normal } from './question.ts';

/** Layers are named in English abbreviations even where the texts are Chinese. */
const SAME_THINGS = [
  'wall 墙 墙体',
  'column col colu 柱 柱子',
  'grid axis dote 轴线 轴网',
  'stair strs staircase 楼梯',
  'beam 梁',
  'toilet wc 马桶 坐便器',
  'sink basin lavatory 洗手盆 水槽',
  'furniture furn 家具',
  'railing handrail hral 栏杆 扶手',
  'lift elevator evtr 电梯',
  'roof 屋顶 屋面',
  'parking prkg 车位 停车位',
].map((words) => words.split(' '));

/** Whether a name or a text has every one of the words, in the singular or plural or the other language. */
export function matcher(words: string[]): (text: string) => boolean {
  const wanted = words.map((word) => {
    const stems = /^[a-z]{3,}s$/.test(word) ? [word, word.slice(0, -1), word.replace(/(?<=[sxh])es$/, '')] : [word];
    return [...new Set([...stems, ...(SAME_THINGS.find((same) => stems.some((stem) => same.includes(stem))) ?? [])])];
  });
  return (text) => {
    const [plain, spaced] = [normal(text), ` ${wordsOf(text)} `];
    const has = (form: string): boolean =>
      /^([a-z]+|\d+)$/.test(form)
        ? spaced.includes(` ${form} `) || spaced.includes(` ${form}s `)
        : plain.includes(form);
    return wanted.every((forms) => forms.some(has));
  };
}

/** What is written on the drawing, in blocks too, without the figures of dimensions. */
export function textsOf(entities: Entity[], into: Entity[] = []): Entity[] {
  for (const entity of entities) {
    if (entity.text) into.push(entity);
    if (entity.parts && !entity.type.endsWith('DIMENSION')) textsOf(entity.parts, into);
  }
  return into;
}

/** The blocks at any depth, without the arrowheads of dimensions. */
export function blocksOf(entities: Entity[]): Entity[] {
  return inserts(flattened(inserts(entities)));
}

export interface Found {
  blocks: Entity[];
  onLayers: Entity[];
  texts: Entity[];
}

export function find(entities: Entity[], words: string[]): Found {
  const matches = matcher(words);
  const matching = (names: string[]): Set<string> => new Set([...new Set(names)].filter(matches));
  const blocks = blocksOf(entities);
  const [names, layers] = [matching(blocks.map(blockName)), matching(entities.map(({ layer }) => layer))];
  return {
    blocks: blocks.filter((block) => names.has(blockName(block))),
    onLayers: entities.filter(({ layer }) => layers.has(layer)),
    texts: textsOf(entities).filter(({ text }) => matches(text?.value ?? '')),
  };
}
