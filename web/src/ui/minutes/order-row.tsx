import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Mention } from '../../documents/minutes/mentions.ts';
import type { WorkOrder } from '../../documents/minutes/work-list.ts';
import { Button } from '../parts/button.tsx';
import { TextField } from '../skills/fields.tsx';
import { t } from '../text/later-text.ts';
import { DayField } from './day-field.tsx';
import { OrderLinks } from './order-links.tsx';

interface OrderRowProps {
  order: WorkOrder;
  number: number;
  mentionsIn(text: string): Mention[];
  onChange(edit: (order: WorkOrder) => Partial<WorkOrder>): void;
  onRemove(): void;
}

export function OrderRow({ order, number, mentionsIn, onChange, onRemove }: OrderRowProps): JSX.Element {
  const words = t().minutes;
  const { columns } = words;
  const text = `${order.place}; ${order.action}`;
  const mentions = useMemo(() => mentionsIn(text), [mentionsIn, text]);
  return (
    <li class="card order" aria-label={words.row(number)}>
      <div class="order-fields">
        <TextField
          label={words.row(number)}
          value={order.action}
          rows={2}
          onText={(action) => onChange(() => ({ action }))}
        />
        <TextField label={columns.owner} value={order.owner} onText={(owner) => onChange(() => ({ owner }))} />
        <DayField label={columns.due} day={order.due} onDay={(due) => onChange(() => ({ due }))} />
        <TextField label={columns.place} value={order.place} onText={(place) => onChange(() => ({ place }))} />
      </div>
      <Button look="quiet" icon="close" hint={words.remove} onClick={onRemove} />
      {order.dueAsWritten && !order.due && <p class="caution fine">{words.asWritten(order.dueAsWritten)}</p>}
      {order.source && (
        <blockquote class="muted fine" title={columns.source}>
          {order.source} {order.page !== undefined && `(${words.page(order.page)})`}
        </blockquote>
      )}
      <OrderLinks
        links={order.links}
        text={text}
        mentions={mentions}
        onChange={(edit) => onChange(({ links }) => ({ links: edit(links) }))}
      />
    </li>
  );
}
