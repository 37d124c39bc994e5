import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Block, Table } from '../../documents/blocks.ts';
import { Button } from '../parts/button.tsx';
import { t } from '../text/later-text.ts';
import type { Located } from './locate.ts';

/** A code has thousands of blocks, so they are shown a stretch at a time. */
const STRETCH = 150;
const BEFORE = 20;

export function TextView({ blocks, located }: { blocks: Block[]; located: Located }): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  const marked = new Set(located.blocks);
  const first = located.blocks[0] ?? blocks.findIndex(({ page = 0 }) => page >= (located.page ?? 0));
  const [from, setFrom] = useState(Math.max(0, first - BEFORE));
  const [to, setTo] = useState(Math.max(first, ...located.blocks) + STRETCH);
  const words = t().documents;

  useLayoutEffect(() => {
    const target = sheet.current?.querySelector('tr.marked') ?? sheet.current?.children[first - from];
    if (first > 0 || marked.size > 0) target?.scrollIntoView({ block: 'start' });
  }, []);

  return (
    <>
      {from > 0 && <Button onClick={() => setFrom(Math.max(0, from - STRETCH))}>{words.earlier}</Button>}
      <div ref={sheet} class="card section stack document-text">
        {blocks.slice(from, to).map((block, offset) => (
          <div key={from + offset} class={marked.has(from + offset) ? 'marked' : undefined}>
            <BlockView block={block} cells={marked.has(from + offset) ? located.cells : undefined} />
          </div>
        ))}
      </div>
      {to < blocks.length && <Button onClick={() => setTo(to + STRETCH)}>{words.later}</Button>}
    </>
  );
}

function BlockView({ block, cells }: { block: Block; cells?: string[] }): JSX.Element {
  if (block.kind === 'heading') return <h3>{block.text}</h3>;
  if (block.kind === 'table') return <TableView table={block} cells={cells} />;
  const { text, bold = '', isFigure } = block;
  return (
    <p class={isFigure ? 'prose muted fine' : 'prose'}>
      {bold && <strong>{bold}</strong>}
      {text.slice(bold.length)}
    </p>
  );
}

function TableView({ table, cells }: { table: Table; cells?: string[] }): JSX.Element {
  const isMarked = (row: string[]): boolean => row.join('\t') === cells?.join('\t');
  return (
    <div class="stack tight">
      {table.caption && <strong>{table.caption}</strong>}
      <div class="sideways">
        <table>
          <tbody>
            {table.rows.map((row, index) => {
              const Cell = index < table.headerRows ? 'th' : 'td';
              return (
                <tr key={index} class={isMarked(row) ? 'marked' : undefined}>
                  {row.map((cell, column) => (
                    <Cell key={column}>{cell}</Cell>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {table.notes.map((note) => (
        <p key={note} class="muted fine">
          {note}
        </p>
      ))}
    </div>
  );
}
