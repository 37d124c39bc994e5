import type { JSX } from 'preact';
import { Icon } from '../parts/icon.tsx';
import { usePaged } from '../parts/use-paged.tsx';
import { digits } from '../text/digits.ts';
import { t } from '../text/later-text.ts';
import type { Report, Row } from './reports/report.ts';

export interface Choosing {
  chosen?: Row;
  hidden: ReadonlySet<string>;
  atFirst: number;
  onChoose(row: Row): void;
  onSwitch(layer: string): void;
}

export function Verdict({ report }: { report: Report }): JSX.Element {
  return (
    <div class={report.isDoubtful ? 'drawing-verdict note warning' : 'drawing-verdict'} role="status">
      {report.isDoubtful && <Icon name="info" />}
      <div class="note-body">
        <strong>{report.headline}</strong>
        {report.notes.map((note) => note && <small key={note}>{note}</small>)}
      </div>
    </div>
  );
}

export function RowList({ title, rows, choosing }: Report['lists'][number] & { choosing: Choosing }): JSX.Element {
  const [shown, more] = usePaged({ first: rows, total: rows.length, atFirst: choosing.atFirst });
  return (
    <section class="drawing-list">
      {title && <h4>{title}</h4>}
      <ul>
        {shown.map((row, index) => (
          <li key={`${index} ${row.label}`}>
            {row.layer !== undefined && (
              <input
                type="checkbox"
                aria-label={t().drawings.showLayer(row.layer)}
                checked={!choosing.hidden.has(row.layer)}
                onChange={() => choosing.onSwitch(row.layer ?? '')}
              />
            )}
            <button
              type="button"
              aria-pressed={row === choosing.chosen}
              disabled={row.marks.length === 0}
              onClick={() => choosing.onChoose(row)}
            >
              <span>
                {row.label}
                {row.detail && <small>{row.detail}</small>}
              </span>
              {row.count !== undefined && <b>{digits(row.count)}</b>}
            </button>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
