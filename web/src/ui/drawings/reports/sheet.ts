// What a drawing says of itself: its title block and its units.
import type { Entity } from '../../../documents/drawings/drawing.ts';
import { blockName, boxOf } from '../../../documents/drawings/entities.ts';
import { wordsOf } from '../../../documents/drawings/names.ts';
import { sheetTitles } from '../../../documents/drawings/plans.ts';
import { fieldNamed, findTitleBlocks } from '../../../documents/drawings/title-blocks.ts';
import { findUnits, MM_PER_UNIT, swingRadius } from '../../../documents/drawings/units.ts';
import { digits } from '../../text/digits.ts';
import { t } from '../../text/later-text.ts';
import { type Asked, marked, type Report, type Row, rowsBy, spaceName, textOf } from './report.ts';

const figure = (value: number): string => digits(Number(value.toPrecision(4)));

export function titleReport({ drawing, field }: Asked): Report {
  const words = t().drawings;
  const found = findTitleBlocks(drawing);
  if (found.length === 0) {
    const rows = drawing.spaces.flatMap(({ entities }, space) =>
      rowsBy(space > 0 ? entities.filter(({ text }) => text) : sheetTitles(entities), space, textOf),
    );
    return {
      headline: words.titleBlocks(0),
      isDoubtful: true,
      notes: [words.titleHow],
      lists: [{ title: words.layoutTexts, rows }],
    };
  }
  const values = found
    .flatMap(({ block }) => block.attributes ?? [])
    .filter(({ tag }) => field && fieldNamed(wordsOf(tag)) === field);
  const answer = [...new Set(values.map(({ tag, value }) => `${tag}: ${value || words.blank}`))].join(' · ');
  const hasNoFields = found.some(({ block }) => !block.attributes);
  const isMissed = field !== undefined && !answer;
  // In the file's order, in which a label is often next to its value.
  const listed = (texts: Entity[], space: number): Row[] =>
    texts.map((text) => ({ label: textOf(text), marks: marked([text], space) }));
  return {
    headline: answer || (isMissed ? words.noSuchField : words.titleBlocks(found.length)),
    isDoubtful: isMissed,
    notes: [hasNoFields && words.noFields],
    lists: [
      ...found.map(({ block, space }) => ({
        title: `${spaceName(drawing, space)} · ${blockName(block)}`,
        rows: (block.attributes ?? []).map(({ tag, value }) => ({
          label: value || words.blank,
          detail: tag,
          marks: marked(
            block.parts?.filter(({ type, text }) => type === 'ATTRIB' && text?.value === value) ?? [],
            space,
          ),
        })),
      })),
      { title: words.looseTexts, rows: found.flatMap(({ loose, space }) => listed(loose, space)) },
      {
        title: words.fixedTexts,
        rows: found
          .filter(({ block }, index) => found.findIndex((one) => one.block.block === block.block) === index)
          .flatMap(({ fixed, space }) => listed(fixed, space)),
      },
    ],
    marks: found.flatMap(({ block, space }) => marked([block], space)),
  };
}

export function unitsReport({ drawing }: Asked): Report {
  const words = t().drawings;
  const { stated, suggested, swings, radius = 0 } = findUnits(drawing);
  const box = boxOf(drawing.spaces[0].entities);
  const evidence = [...new Set([suggested, stated])].flatMap((unit) =>
    suggested && unit && unit !== 'none' && unit !== 'other'
      ? words.swings(swings.length, figure(radius), figure(radius * MM_PER_UNIT[unit]), words.unit[unit])
      : [],
  );
  const checked = (seen: keyof typeof MM_PER_UNIT): string =>
    seen === stated ? words.unitsAgree(words.unit[seen]) : words.unitsDiffer(words.unit[stated], words.unit[seen]);
  return {
    headline: suggested ? checked(suggested) : words.unitsUnchecked(words.unit[stated]),
    isDoubtful: suggested !== stated,
    notes: [
      ...evidence,
      !suggested && words.noSwings,
      box && words.extent(figure(box.east - box.west), figure(box.north - box.south)),
    ],
    lists: [{ title: words.swingList, rows: rowsBy(swings, 0, (swing) => figure(swingRadius(swing))) }],
    marks: marked(swings, 0),
  };
}
