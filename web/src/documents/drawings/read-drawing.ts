import { type Reading, Unreadable } from '../blocks.ts';
import type { Drawing } from './drawing.ts';
import { Expansion } from './dxf/expand.ts';
import { readRecords } from './dxf/records.ts';
import { Tables } from './dxf/tables.ts';

const MOST_MEGABYTES = 50;

/** Reads a DXF, text or binary, or throws `Unreadable`. */
export function readDrawing(bytes: Uint8Array, reading: Reading = {}): Drawing {
  if (/^AC(10\d\d|[12]\.\d)/.test(String.fromCharCode(...bytes.subarray(0, 6))))
    throw new Unreadable('dwg', 'This is a DWG. Save it as a DXF in a CAD program, and import that.');
  if (bytes.length === 0) throw new Unreadable('empty', 'The file is empty.');
  if (bytes.length > MOST_MEGABYTES * 2 ** 20)
    throw new Unreadable('too-large', `A DXF may be at most ${MOST_MEGABYTES} MB.`);

  const { header, sections, ...about } = readRecords(bytes, reading);
  const tables = new Tables(sections);
  const expansion = new Expansion(tables);
  const [model, ...layouts] = tables
    .spaces()
    .map(({ name, records }) => ({ name, entities: records.map((record) => expansion.entity(record)) }));
  if (!model || [model, ...layouts].every(({ entities }) => entities.length === 0))
    throw new Unreadable('empty', 'The drawing has no entities.');
  return {
    ...about,
    unitCode: header.get('$INSUNITS')?.number(70) ?? 0,
    layers: tables.layers,
    spaces: [model, ...layouts],
    missingBlocks: [...expansion.missingBlocks],
    undrawn: [...expansion.undrawn],
  };
}
