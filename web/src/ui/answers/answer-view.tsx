import './answers.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Value } from '../../bridge/model.ts';
import type { Result, Row } from '../../bridge/run.ts';
import type { Reading } from '../../language/reading.ts';
import { usePaged } from '../parts/use-paged.tsx';
import type { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/text.ts';
import { Sources } from './sources.tsx';
import { barLabelOf, cellOf, headingOf } from './wording.ts';

/** A longer text gets a wide column, even if the table must then scroll sideways. */
const LONG_TEXT = 40;
/** Chinese may break after any character, and would be squeezed to one a line. */
const HAN = /\p{Script=Han}/u;
const SHORT_HAN = 4;

interface AnswerProps {
  result: Result;
  names: Names;
  /** False once another model is open. */
  isSelectable: boolean;
  reading?: Reading;
}

type RowsProps = AnswerProps & { rows: Row[] };

export function AnswerView(props: AnswerProps): JSX.Element {
  const { result, names } = props;
  const { host } = useServices();
  const [rows, more] = usePaged({
    first: result.rows,
    total: result.total,
    atFirst: 10,
    pageAt: (offset) => host.call('results.page', { result: result.id, offset }),
  });
  const { figure } = result;
  const isEmpty = figure === undefined && result.total === 0 && result.elements === 0 && result.notes.length === 0;

  return (
    <div class="section stack answer">
      {figure !== undefined && (
        <Selects {...props} class="figure">
          {figureText(figure, props)}
        </Selects>
      )}
      {figure === undefined && result.elements > 0 && (
        <Selects {...props} class="count">
          {t().elements(result.elements)}
        </Selects>
      )}
      {isEmpty && <p>{t().answer.nothing}</p>}
      <Sources {...props} />
      {rows.length > 0 &&
        (result.layout === 'groups' ? <Bars {...props} rows={rows} /> : <List {...props} rows={rows} />)}
      {more}
      {result.notes.map((note) => (
        <p key={note} class="muted fine">
          {fromHost(note, names.vocabulary)}
        </p>
      ))}
    </div>
  );
}

function figureText(figure: Value, { names, reading }: AnswerProps): string {
  if (reading?.tool.effect === 'ui' && typeof figure === 'number') return t().status.selected(figure);
  return figure === null ? t().noValue : names.value(figure);
}

/** A figure or row that selects the elements behind it, if there are any. */
function Selects(
  props: AnswerProps & { class: string; row?: [Row, number]; children: ComponentChildren },
): JSX.Element {
  const { agent, attempt } = useServices();
  const { result, row, children } = props;
  const count = (row?.[0] ?? result).elements;
  if (count === 0 || !props.isSelectable) return <span class={props.class}>{children}</span>;
  const set = row ? { result: result.id, row: row[1] } : { result: result.id };
  return (
    <button
      type="button"
      class={props.class}
      title={t().answer.select(count)}
      // One stop a row is enough for the keyboard.
      tabIndex={props.class === 'row-figure' ? -1 : 0}
      onClick={() => attempt(agent.select(set))}
    >
      {children}
    </button>
  );
}

function magnitude(value: Value | undefined): number | undefined {
  if (typeof value === 'number') return value;
  return value && typeof value === 'object' ? value.value : undefined;
}

function Bars(props: RowsProps): JSX.Element {
  const { result, names, rows } = props;
  const sizes = rows.map((row) => Math.abs(magnitude(row.cells.at(-1)) ?? 0));
  const greatest = sizes.reduce((most, size) => Math.max(most, size), 0) || 1;
  return (
    <ul class="bars">
      {rows.map((row, index) => (
        <li key={index}>
          <Selects {...props} class="bar" row={[row, index]}>
            <span class="bar-label">{barLabelOf(result, row, names)}</span>
            <span class="bar-figure">{names.cell(row.cells.at(-1) ?? null, undefined)}</span>
            <span class="bar-fill" style={{ width: `${(100 * (sizes[index] ?? 0)) / greatest}%` }} />
          </Selects>
        </li>
      ))}
    </ul>
  );
}

function List(props: RowsProps): JSX.Element {
  const { result, names, rows } = props;
  const isOneElement = result.elements === 1 && result.total > 1;
  const widthOf = (row: Row, column: number): string | undefined => {
    const text = typeof row.cells[column] === 'string' ? cellOf(result, row, column, names) : '';
    return text.length > LONG_TEXT
      ? 'long'
      : HAN.test(text)
        ? text.length > SHORT_HAN
          ? 'han'
          : 'unbroken'
        : undefined;
  };
  const alignments = result.columns.map((_, column) => {
    const filled = rows.map((row) => row.cells[column]).filter((cell) => cell !== null);
    return filled.length > 0 && filled.every((cell) => magnitude(cell) !== undefined) ? 'numeric' : undefined;
  });
  return (
    <div class="table-scroller">
      <table class="list">
        <thead>
          <tr>
            {result.columns.map((column, index) => (
              <th key={index} scope="col" class={alignments[index]}>
                {headingOf(column, names)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.cells.map((cell, column) => (
                <td key={column} class={widthOf(row, column) ?? alignments[column]}>
                  {!isOneElement && (column === 0 || magnitude(cell) !== undefined) ? (
                    <Selects {...props} class={column === 0 ? 'row-name' : 'row-figure'} row={[row, index]}>
                      {cellOf(result, row, column, names)}
                    </Selects>
                  ) : (
                    cellOf(result, row, column, names)
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
