// What a card of questions and a tool's form share: entries to fill, of which some are alternatives.
import './forms.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Json } from '../../bridge/run.ts';
import { Button } from '../parts/button.tsx';
import { Segments } from '../parts/segments.tsx';
import { t } from '../text/text.ts';
import type { Values } from './choices.ts';

export interface Entry {
  id: string;
  title: string;
  /** Why it is being asked. */
  reason?: string;
  isOptional?: boolean;
  /** It has nothing to offer, so the form may be sent without it. */
  isUnanswerable?: boolean;
  /** Of the entries that share a group, exactly one is filled. */
  group?: string;
  /** The entry whose value decides what this one's may be. A change there empties this one. */
  follows?: string;
  /** It belongs to an option, and is there only while this holds. */
  appliesTo?(values: Values): boolean;
  editor(values: Values, onChange: (value: Json | undefined) => void): JSX.Element;
}

interface EntryFormProps {
  entries: Entry[];
  initial: Values;
  action: string;
  onSubmit(values: Record<string, Json>): void;
  onCancel(): void;
}

export function EntryForm({ entries: all, initial, action, onSubmit, onCancel }: EntryFormProps): JSX.Element {
  const [values, setValues] = useState(initial);
  /** The optional entries that are unfolded, and the chosen one of each group. */
  const [open, setOpen] = useState(() => all.filter(({ id }) => initial[id] !== undefined).map(({ id }) => id));
  const [wasSent, setWasSent] = useState(false);
  const form = useRef<HTMLFormElement>(null);

  // The button that unfolds or folds an entry disappears, so the keyboard moves to the entry that was opened last.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const opened = form.current?.querySelector(`[name="${CSS.escape(open.at(-1) ?? '')}"]`) ?? form.current;
    opened?.querySelector('input')?.focus({ preventScroll: true });
  }, [open]);

  // What was typed into an entry that is now folded away, or into a group's other member, switches nothing on.
  const isPutAway = ({ id, group, isOptional }: Entry): boolean =>
    !open.includes(id) && (group ? all.some((one) => one.group === group && open.includes(one.id)) : !!isOptional);
  // The member on show does, even while it is empty.
  const isOnShow = ({ id, group }: Entry): boolean =>
    !!group && (open.includes(id) || all.find((one) => one.group === group)?.id === id);
  const standing = Object.fromEntries(
    all.map((one) => [one.id, isPutAway(one) ? undefined : (values[one.id] ?? (isOnShow(one) || undefined))]),
  );
  const entries = all.filter((entry) => entry.appliesTo?.({ ...values, ...standing }) ?? true);
  const groupOf = (entry: Entry): Entry[] => entries.filter((other) => entry.group && other.group === entry.group);
  const shown = entries.flatMap((entry) => {
    const group = groupOf(entry);
    if (group.length === 0) return !entry.isOptional || open.includes(entry.id) ? [entry] : [];
    return entry === group[0] ? [group.find(({ id }) => open.includes(id)) ?? entry] : [];
  });
  const folded = entries.filter((entry) => !entry.group && !shown.includes(entry));
  const isMissing = (entry: Entry): boolean =>
    values[entry.id] === undefined && !entry.isUnanswerable && (!entry.isOptional || !!entry.group);

  function change(id: string, value: Json | undefined): void {
    const emptied = entries.filter((entry) => entry.follows === id).map((entry) => [entry.id, undefined]);
    setValues((current) => ({ ...current, ...Object.fromEntries(emptied), [id]: value }));
  }

  function setOpenInstead(closing: Entry[], ...opening: string[]): void {
    setOpen([...open.filter((id) => !closing.some((entry) => entry.id === id)), ...opening]);
  }

  function submit(event: Event): void {
    event.preventDefault();

    setWasSent(true);
    form.current?.checkValidity();
    const unfinished = form.current?.querySelector<HTMLElement>(
      '.filter-editor input, input:invalid, .missing :is(input, button):enabled',
    );
    if (unfinished || shown.some(isMissing)) unfinished?.focus();
    else onSubmit(Object.fromEntries(shown.flatMap(({ id }) => (values[id] === undefined ? [] : [[id, values[id]]]))));
  }

  return (
    <form ref={form} class={wasSent ? 'entries sent' : 'entries'} noValidate onSubmit={submit}>
      {shown.map((entry) => (
        <fieldset
          key={entry.group ?? entry.id}
          class={isMissing(entry) ? 'entry missing' : 'entry'}
          name={entry.id}
          aria-label={entry.title}
        >
          <div class="entry-head">
            {groupOf(entry).length > 1 ? (
              <Segments
                label={t().form.oneOf}
                options={groupOf(entry).map(({ id, title }) => ({ value: id, label: title }))}
                value={entry.id}
                onChange={(id) => setOpenInstead(groupOf(entry), id)}
              />
            ) : (
              <h4>{entry.title}</h4>
            )}
            {entry.isOptional && !entry.group && (
              <Button
                look="quiet"
                icon="close"
                hint={t().remove(entry.title)}
                onClick={() => setOpenInstead([entry])}
              />
            )}
          </div>
          {entry.reason && <p class="caution">{entry.reason}</p>}
          <div key={entry.id} class="stack tight">
            {entry.editor(values, (value) => change(entry.id, value))}
          </div>
          <p class="fine fault needed">{t().form.needed}</p>
        </fieldset>
      ))}
      {folded.length > 0 && (
        <div class="row wrap">
          {folded.map(({ id, title }) => (
            <Button key={id} look="small" icon="plus" onClick={() => setOpenInstead([], id)}>
              {title}
            </Button>
          ))}
        </div>
      )}
      <div class="actions">
        <Button look="primary">{action}</Button>
        <Button onClick={onCancel}>{t().cancel}</Button>
      </div>
    </form>
  );
}
