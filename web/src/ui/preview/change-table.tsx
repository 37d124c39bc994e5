import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Change, ChangedValue, Rehearsal } from '../../bridge/run.ts';
import { Button } from '../parts/button.tsx';
import { usePaged } from '../parts/use-paged.tsx';
import type { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/text.ts';
import { KindMark } from './tallies.tsx';

const VALUES_AT_FIRST = 4;

interface ChangeTableProps {
  rehearsal: Rehearsal;
  /** The part of the rehearsal's changes to show. */
  from: number;
  to: number;
  names: Names;
}

export function ChangeTable({ rehearsal, from, to, names }: ChangeTableProps): JSX.Element {
  const { host } = useServices();
  const [changes, more] = usePaged({
    first: rehearsal.changes.slice(from, to),
    total: to - from,
    atFirst: 3,
    pageAt: (offset) => host.call('change.page', { ticket: rehearsal.ticket ?? '', offset: from + offset }),
  });
  return (
    <div>
      <ChangeList changes={changes} names={names} before={t().preview.before} />
      {more}
    </div>
  );
}

/** What a preview and the journal both know of a change. */
type Listed = Omit<Change, 'before' | 'after'>;

export function ChangeList({
  changes,
  names,
  before,
}: {
  changes: Listed[];
  names: Names;
  before: string;
}): JSX.Element {
  const hasBefore = changes.some((change) => change.kind === 'modified' && change.values.length > 0);
  return (
    <table class="changes">
      {hasBefore && (
        <thead>
          <tr>
            <td />
            <th scope="col">{before}</th>
            <th scope="col">{t().preview.after}</th>
          </tr>
        </thead>
      )}
      {changes.map((change, index) => (
        <ChangeRows key={index} change={change} names={names} hasBefore={hasBefore} />
      ))}
    </table>
  );
}

/** Of all that a new element has, its sizes say most about whether it is the one that was meant. */
function interest({ after }: ChangedValue): number {
  if (after === null || typeof after !== 'object' || after.value === 0) return 0;
  return after.unit === 'mm' ? 2 : 1;
}

/** The host names in English the facts that only a view has. */
function headingOf(value: ChangedValue, names: Names): string {
  const name = names.column(value);
  return value.key.startsWith('@') ? fromHost(name) : name;
}

function ChangeRows({ change, names, hasBefore }: { change: Listed; names: Names; hasBefore: boolean }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { kind, id, name, type, level, offset } = change;
  const values = kind === 'added' ? change.values.toSorted((a, b) => interest(b) - interest(a)) : change.values;
  const shown = showsAll || kind === 'modified' ? values : values.slice(0, VALUES_AT_FIRST);
  const details = [
    names.category(change.category, change.category ? change.categoryName : fromHost(change.categoryName)),
    type !== name && type,
    level !== name && level,
    id && `#${id}`,
  ];
  const width = hasBefore ? 3 : 2;

  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={width}>
          <div class="row top">
            <KindMark kind={kind} />
            <span class="grow">
              {name} <small>{details.filter(Boolean).join(' · ')}</small>
            </span>
          </div>
        </th>
      </tr>
      {offset && (
        <tr>
          <th scope="row">{t().preview.moved}</th>
          <td colSpan={width - 1}>{names.offset(offset)}</td>
        </tr>
      )}
      {shown.map((value) => (
        <tr key={value.key}>
          <th scope="row">{headingOf(value, names)}</th>
          {hasBefore && <td class="muted">{names.cell(value.before, value)}</td>}
          <td class={kind === 'modified' ? 'after' : undefined}>
            {names.cell(kind === 'deleted' ? value.before : value.after, value)}
          </td>
        </tr>
      ))}
      {shown.length < values.length && (
        <tr>
          <td colSpan={width} class="more-values">
            <Button look="quiet" onClick={() => setShowsAll(true)}>
              {t().preview.moreValues(values.length - shown.length)}
            </Button>
          </td>
        </tr>
      )}
    </tbody>
  );
}
