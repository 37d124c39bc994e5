// The lists of a sequence. Their rows stay data in tool.json, so that a long one does not lengthen the script.
import type { Json } from '../../bridge/run.ts';
import type { ToolFile } from '../../bridge/tool.ts';
import type { Fault } from '../folder-error.ts';
import { isMap } from '../json.ts';
import { readMeasure } from '../written.ts';
import type { Column, WrittenList } from './written.ts';

const MOST_ROWS = 10_000;
const MOST_FORMULAS = 200;

const WANTED: Record<Column, string> = {
  length: 'a length, such as 2400 or 2.4 m',
  angle: 'an angle, such as 90',
  number: 'a number',
  count: 'a whole number',
  text: 'text. Put it in quotes',
  yesno: 'true or false',
  point: 'a point, such as [0, 6000]',
  points: 'a list of points',
  offset: 'an offset, such as [0, 0, 300]',
  level: 'the name of a level',
  type: 'the name of a type',
  elements: 'a formula, such as =walls',
};

export interface CheckedList {
  stored: NonNullable<ToolFile['lists']>[string];
  /** Each that differs, where it first stands. */
  formulas: { formula: string; column: Column; key: PropertyKey[] }[];
}

export function isFormula(value: Json | undefined): value is `=${string}` {
  return typeof value === 'string' && value.startsWith('=');
}

/** The text in `{ literal: text }`. */
export function literalIn(value: Json): string | undefined {
  return isMap(value) && Object.keys(value).length === 1 && typeof value.literal === 'string'
    ? value.literal
    : undefined;
}

function plainCell(cell: Json, column: Column): Json | undefined {
  if (column === 'length' || column === 'angle') {
    const measure = readMeasure(cell);
    return typeof cell === 'number'
      ? cell
      : measure?.unit === (column === 'length' ? 'mm' : 'deg')
        ? measure.value
        : undefined;
  }
  const fits = {
    number: typeof cell === 'number',
    count: Number.isInteger(cell),
    yesno: typeof cell === 'boolean',
    elements: false,
  }[column as string];
  return (fits ?? (typeof cell === 'string' || literalIn(cell) !== undefined)) ? cell : undefined;
}

export function checkList(name: string, { columns, rows }: WrittenList, faults: Fault[]): CheckedList {
  const formulas = new Map<string, CheckedList['formulas'][number]>();
  const types = Object.values(columns);
  const refuse = (key: PropertyKey[], cause: string): null => {
    faults.push({ key: ['lists', name, ...key], cause });
    return null;
  };

  function checked(cell: Json, column: Column, key: PropertyKey[]): Json {
    if (isFormula(cell)) {
      const use = `${column}${cell}`;
      if (!formulas.has(use)) formulas.set(use, { formula: cell, column, key: ['lists', name, ...key] });
      return cell;
    }
    if (column !== 'point' && column !== 'offset' && column !== 'points') {
      return plainCell(cell, column) ?? refuse(key, `It must be ${WANTED[column]}.`);
    }
    const fits = Array.isArray(cell) && (column === 'points' || cell.length === (column === 'point' ? 2 : 3));
    if (!fits) return refuse(key, `It must be ${WANTED[column]}.`);
    return cell.map((part, at) => checked(part, column === 'points' ? 'point' : 'length', [...key, at]));
  }

  if (rows.length > MOST_ROWS) refuse(['rows'], `It has more than ${MOST_ROWS} rows.`);
  const cells = rows.map((row, at) =>
    row.length === types.length
      ? types.map((column, place) => checked(row[place] ?? null, column, ['rows', at, place]))
      : refuse(['rows', at], `It has ${row.length} cells, and there are ${types.length} columns.`),
  );
  if (formulas.size > MOST_FORMULAS) refuse(['rows'], `It has more than ${MOST_FORMULAS} different formulas.`);
  return { stored: { columns, rows: JSON.stringify(cells) }, formulas: [...formulas.values()].slice(0, MOST_FORMULAS) };
}
