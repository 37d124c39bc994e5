import type { ComponentChildren, JSX } from 'preact';
import { editionOf, rowText } from '../../documents/answers/citing.ts';
import type { Quote, QuotedRow, Span } from '../../documents/answers/quote.ts';
import { ClauseCheck } from '../clause-check/clause-check.tsx';
import { openDocument } from '../documents/open-document.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';

export function nameOf({ kind, clause, table }: Quote): string {
  // A table may be captioned as a diagram, and another table have the same number.
  const isDiagram = /^(?:diagram|figure|图)/i.test(table?.caption ?? '');
  return t().clauses.name[isDiagram ? 'figure' : kind](clause).trim();
}

export function QuoteView({ quote }: { quote: Quote }): JSX.Element {
  const services = useServices();
  const { id, at, page, table, text, headings, figures } = quote;
  const words = t().clauses;
  const [title, edition, clause] = [quote.metadata.title || quote.file, editionOf(quote), nameOf(quote)];
  // Where the question singles out no row, the first is no more its answer than another.
  const row = table?.rows.find(({ marked }, _, all) => marked.length > 0 || all.length === 1);
  const figure = row ? row.cells[row.marked[0] ?? -1] : figures[0] && text.slice(...figures[0]);
  return (
    <figure class="quote stack tight">
      <figcaption>
        <button
          type="button"
          class="citation"
          title={words.open}
          onClick={() =>
            openDocument(services, { id, page, ...(table ? { table: at, row: row?.at } : { passage: at }) })
          }
        >
          <strong>{clause}</strong> {[title, edition, page && words.page(page)].filter(Boolean).join(' · ')}
        </button>
        {headings.length > 0 && <p class="fine muted">{headings.slice(-3).join(' › ')}</p>}
      </figcaption>
      <blockquote>{table ? <Rows table={table} /> : <Passage quote={quote} />}</blockquote>
      <ClauseCheck
        source={{ document: id, title, edition, clause, page }}
        text={table && row ? rowText(table.columns, row) : text}
        scope={table ? [...headings, table.caption] : headings}
        figure={figure}
      />
    </figure>
  );
}

function withMarks(text: string, [start, end]: Span, marks: Span[]): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let at = start;
  for (const mark of marks) {
    parts.push(text.slice(at, mark[0]), <mark>{text.slice(...mark)}</mark>);
    at = mark[1];
  }
  return [...parts, text.slice(at, end)];
}

function Passage({ quote: { text, sentence, figures } }: { quote: Quote }): JSX.Element {
  if (!sentence) return <p>{text}</p>;
  return (
    <p>
      {text.slice(0, sentence[0])}
      <span class="fitting">{withMarks(text, sentence, figures)}</span>
      {text.slice(sentence[1])}
    </p>
  );
}

function Rows({ table }: { table: NonNullable<Quote['table']> }): JSX.Element {
  const { caption, columns, rows, rowsInAll, notes } = table;
  return (
    <div class="stack tight">
      {caption && <strong>{caption}</strong>}
      {rows.map((row) => (
        <Row key={row.at} columns={columns} row={row} />
      ))}
      {rows.length < rowsInAll && <p class="fine muted">{t().clauses.someRows(rows.length, rowsInAll)}</p>}
      {notes.map((note) => (
        <p key={note} class="fine">
          {note}
        </p>
      ))}
    </div>
  );
}

/** A row stands upright, each cell beside its header, since a code's table is wider than the pane. */
function Row({ columns, row: { cells, group, marked } }: { columns: string[]; row: QuotedRow }): JSX.Element {
  const isRepeat = (at: number): boolean => cells[at] === cells[at - 1] && columns[at] === columns[at - 1];
  return (
    <dl class={marked.length > 0 ? 'quoted-row fitting' : 'quoted-row'}>
      {group && <dt class="group">{group}</dt>}
      {cells.map(
        (cell, at) =>
          cell &&
          !isRepeat(at) && (
            <div key={at}>
              <dt>{columns[at]}</dt>
              <dd>{marked.includes(at) ? <mark>{cell}</mark> : cell}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
