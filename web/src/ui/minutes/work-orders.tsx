// The actions of a set of minutes, to edit, link and export.
import '../skills/skills.css';
import './minutes.css';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Contents } from '../../documents/blocks.ts';
import { isDay } from '../../documents/minutes/days.ts';
import { findActions } from '../../documents/minutes/find-actions.ts';
import { mentionFinder } from '../../documents/minutes/mentions.ts';
import { passedOver } from '../../documents/minutes/passed-over.ts';
import { redated } from '../../documents/minutes/revise.ts';
import { openWorkList, orderOf, pathOf, type WorkList, type WorkOrder } from '../../documents/minutes/work-list.ts';
import { Button } from '../parts/button.tsx';
import { download } from '../parts/download.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { DayField } from './day-field.tsx';
import { exportOrders, FORMATS } from './export-orders.ts';
import { OrderRow } from './order-row.tsx';
import { PassedOver } from './passed-over.tsx';

interface WorkOrdersProps {
  document: { id: string; title: string };
  contents: Contents;
}

export function WorkOrders({ document, contents }: WorkOrdersProps): JSX.Element {
  const { host } = useServices();
  const { value: list, problem } = useLoaded(
    () =>
      openWorkList(host, document.id, () => {
        const { meeting, actions } = findActions(contents);
        return { meeting, orders: actions.map(orderOf) };
      }),
    [document.id],
  );
  if (problem) return <ProblemNote problem={problem} />;
  if (!list) return <span class="spinner" />;
  if (list === 'unreadable') return <p class="fault">{t().minutes.unreadable(pathOf(document.id))}</p>;
  return <OrderList list={list} title={document.title} contents={contents} />;
}

interface OrderListProps {
  list: WorkList;
  title: string;
  contents: Contents;
}

function OrderList({ list, title, contents }: OrderListProps): JSX.Element {
  const { agent, attempt } = useServices();
  const view = useRef<HTMLDivElement>(null);
  const [removed, setRemoved] = useState<{ order: WorkOrder; at: number }>();
  const words = t().minutes;
  const { meeting, orders } = list.current.value;
  const unsaved = list.unsaved.value;
  const { levels, rooms } = agent.vocabulary.value ?? {};
  const mentionsIn = useMemo(() => mentionFinder(levels ?? [], rooms ?? []), [levels, rooms]);

  function change(edit: (orders: WorkOrder[]) => WorkOrder[]): void {
    void list.change((now) => ({ orders: edit(now.orders) }));
  }

  function setMeeting(day: string): void {
    if (!isDay(day)) return;
    // A sentence that the user made an action follows too.
    const readOn = (meeting: string) => passedOver(contents, meeting)([]);
    void list.change((now) => ({ meeting: day, orders: redated(now.orders, readOn(now.meeting), readOn(day)) }));
  }

  function add(): void {
    change((all) => [...all, orderOf()]);
    requestAnimationFrame(() => view.current?.querySelector<HTMLElement>('.order:last-of-type textarea')?.focus());
  }

  const undo = removed && (
    <li key="removed" class="row removed">
      <span class="muted grow">{words.removed}</span>
      <Button
        look="small"
        icon="undo"
        onClick={() => {
          change((all) => all.toSpliced(removed.at, 0, removed.order));
          setRemoved(undefined);
        }}
      >
        {words.putBack}
      </Button>
    </li>
  );
  const rows = orders.map((order, at) => (
    <OrderRow
      key={order.id}
      order={order}
      number={at + 1}
      mentionsIn={mentionsIn}
      onChange={(edit) => change((all) => all.map((one) => (one.id === order.id ? { ...one, ...edit(one) } : one)))}
      onRemove={() => {
        change((all) => all.filter(({ id }) => id !== order.id));
        setRemoved({ order, at });
      }}
    />
  ));

  return (
    <div ref={view} class="stack work-orders">
      <div class="row wrap">
        <strong class="grow">{words.count(orders.length)}</strong>
        <span class="muted fine">{words.export}</span>
        {FORMATS.map((format) => (
          <Button
            key={format}
            look="small"
            isDisabled={orders.length === 0}
            // Saving fixes the orders' ids, by which a later BCF file updates this one's topics.
            onClick={() =>
              attempt(
                list
                  .save()
                  .then(() => exportOrders(format, orders, title))
                  .then(download),
              )
            }
          >
            {words.formats[format]}
          </Button>
        ))}
      </div>
      <p class="muted fine">{orders.length > 0 || removed ? words.about : words.none}</p>
      <div class="meeting">
        <DayField label={words.meeting} day={meeting} onDay={setMeeting} />
      </div>
      {!meeting && <p class="caution fine">{words.noMeeting}</p>}
      {unsaved && (
        <div class="stack tight unsaved" role="alert">
          <div class="row">
            <p class="fault grow">{unsaved === 'overtaken' ? words.overtaken : words.notSaved}</p>
            <Button look="small" onClick={() => list.save({ overwrites: unsaved === 'overtaken' })}>
              {words.saveMine}
            </Button>
          </div>
          {unsaved !== 'overtaken' && <ProblemNote problem={unsaved} />}
        </div>
      )}
      <ul class="stack">{removed && undo ? rows.toSpliced(removed.at, 0, undo) : rows}</ul>
      <div>
        <Button icon="plus" onClick={add}>
          {words.add}
        </Button>
      </div>
      <PassedOver
        contents={contents}
        meeting={meeting}
        orders={orders}
        onAdd={(action) => {
          change((all) => [...all, orderOf(action)]);
          if (action.source === removed?.order.source) setRemoved(undefined);
        }}
      />
    </div>
  );
}
