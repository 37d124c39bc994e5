import type { Block } from '../blocks.ts';
import { type Column, columnsOf } from './columns.ts';
import { removeContents, removeFurniture } from './furniture.ts';
import { commonest, type Marks, sizeOf } from './layout.ts';
import { piecesOf } from './paragraphs.ts';
import { takeRegions } from './regions.ts';
import { withWholeTables } from './whole-tables.ts';

/** Uses the pages up. `pause` is awaited before each. */
export async function blocksOf(
  pages: Marks[],
  pause: () => Promise<void>,
): Promise<{ blocks: Block[]; furniture: string[] }> {
  const runs = pages.flatMap((page) => page.runs);
  // Where the running text is in a heavy face, weight marks nothing out.
  if (runs.filter((run) => run.isBold).length > 0.8 * runs.length) for (const run of runs) run.isBold = false;
  const words = new Set(runs.flatMap((run) => run.text.toLowerCase().match(/\p{L}+/gu) ?? []));
  const style = { bodySize: sizeOf(runs), bodyColour: commonest(runs, (run) => run.colour), words };
  const furniture = removeFurniture(pages, style.bodySize);
  const regions = [];
  let inContents = false;
  for (const page of pages) {
    await pause();
    inContents = removeContents(page, inContents, pages.length);
    regions.push(takeRegions(page, style));
  }
  // The tables' smaller print may have outnumbered the running text.
  style.bodySize = sizeOf(pages.flatMap((page) => page.runs));
  const columns: Column[][] = [];
  for (const [at, page] of pages.entries()) {
    await pause();
    columns.push(columnsOf(page, regions[at] ?? [], style));
  }
  return { blocks: withoutIndex(withWholeTables(piecesOf(columns, style))), furniture };
}

/** An index has every word of the document and answers nothing. */
function withoutIndex(blocks: Block[]): Block[] {
  let level: number | undefined;
  return blocks.filter((block) => {
    const isProse = block.kind === 'paragraph' && block.text.length > 60 && /[a-z][.]$|。$/.test(block.text);
    if (block.kind === 'heading' && /^(?:index|索 ?引)$/i.test(block.text)) level = block.level;
    else if (isProse || (block.kind === 'heading' && block.level <= (level ?? 0))) level = undefined;
    return level === undefined;
  });
}
