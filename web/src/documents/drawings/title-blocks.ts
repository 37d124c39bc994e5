import type { Drawing, Entity } from './drawing.ts';
import { blockName, flattened, inserts, middleOf } from './entities.ts';
import { isTitleBlockName, wordsOf } from './names.ts';
import { sheetTitles } from './plans.ts';

/** How people ask for each field, and how its attribute is tagged. */
export const FIELDS = {
  number: /\b(sheet|drawing|dwg|drg|sht) ?(no|num|number|nr)\b|图号|图纸编号/,
  title: /\b(sheet|drawing|dwg) ?(title|name)\b|\btitles?\b(?! ?block)|图名|图纸名称/,
  project: /\b(project|proj|job)\b|项目名|工程名|项目编号|工程编号/,
  client: /\b(client|owner)\b|建设单位|业主/,
  scale: /\bscale\b|比例/,
  date: /\bdated?\b|日期/,
  revision: /\b(rev|revision)\b|版次|版本号/,
  author: /\b(drawn|drew|drafter|designer|designed|author|architect)\b|制图|绘图|设计人|谁画/,
  checker: /\b(checked|checker|approved|chk)\b|审核|校对|审定/,
};
export type Field = keyof typeof FIELDS;

export function fieldNamed(words: string): Field | undefined {
  return (Object.keys(FIELDS) as Field[]).findLast((field) => FIELDS[field].test(words));
}

export interface TitleBlock {
  space: number;
  block: Entity;
  /** Texts that may be its values. Nothing in the file ties them to a field. */
  loose: Entity[];
  /** The texts that are part of the block, such as its labels. */
  fixed: Entity[];
}

function isTitleBlock(block: Entity): boolean {
  const fields = new Set(block.attributes?.flatMap(({ tag }) => fieldNamed(wordsOf(tag)) ?? []));
  if (fields.size >= 3 || isTitleBlockName(blockName(block))) return true;
  // A north arrow or a scale bar may share the layer.
  return isTitleBlockName(block.layer) && flattened([block]).filter(({ text }) => text).length >= 8;
}

function isInside({ box }: Entity, { box: frame }: Entity): boolean {
  if (!box || !frame) return false;
  const [x, y] = middleOf(box);
  return x >= frame.west && x <= frame.east && y >= frame.south && y <= frame.north;
}

export function findTitleBlocks({ spaces }: Drawing): TitleBlock[] {
  return spaces.flatMap(({ entities }, space) => {
    const titles = new Set(sheetTitles(entities));
    // In model space the frame holds the whole plan, with every room's name.
    const texts = entities.filter((one) => one.text && (space > 0 || titles.has(one) || isTitleBlockName(one.layer)));
    return inserts(entities)
      .filter(isTitleBlock)
      .map((block) => ({
        space,
        block,
        loose: texts.filter((text) => isInside(text, block)),
        fixed: flattened([block]).filter(({ text, type }) => text && type !== 'ATTRIB'),
      }));
  });
}
