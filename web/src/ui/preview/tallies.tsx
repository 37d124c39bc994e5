import './preview.css';
import type { JSX } from 'preact';
import type { ChangeKind, Tally, Warning } from '../../bridge/run.ts';
import { Icon } from '../parts/icon.tsx';
import type { Names } from '../reading/names.ts';
import { digits } from '../text/digits.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/text.ts';

/** A sign as well as a colour, for those who cannot tell the colours apart. */
export function KindMark({ kind }: { kind: ChangeKind }): JSX.Element {
  return (
    <span class={`kind ${kind}`} title={t().preview.kind[kind]}>
      <Icon name={({ added: 'plus', modified: 'edit', deleted: 'minus' } as const)[kind]} />
    </span>
  );
}

export function Tallies({ tallies, names, isDone }: { tallies: Tally[]; names: Names; isDone?: boolean }): JSX.Element {
  const verbs = isDone ? t().preview.done : t().preview.kind;
  return (
    <ul class="tallies">
      {tallies.flatMap(({ kind, category, categoryName, count, types = 0, isDirect }, index) => {
        const things = names.category(category, category ? categoryName : fromHost(categoryName));
        // With no category, the name already says what kind of type it is.
        const ofTypes = category ? types : 0;
        return [count - ofTypes, ofTypes].map(
          (part, at) =>
            part > 0 && (
              <li key={`${index}.${at}`} class={isDirect ? undefined : 'muted'}>
                <KindMark kind={kind} />
                {t().preview.tally(verbs[kind], at ? t().preview.typesOf(things) : things, digits(part))}
              </li>
            ),
        );
      })}
    </ul>
  );
}

/** Revit repeats a warning for each element, so equal ones are counted. */
export function Warnings({ warnings, names }: { warnings: Warning[]; names: Names }): JSX.Element | null {
  if (warnings.length === 0) return null;
  const counts = new Map<string, number>();
  for (const { message } of warnings) counts.set(message, (counts.get(message) ?? 0) + 1);
  return (
    <div class="note warning">
      <Icon name="warning" />
      <div class="note-body">
        <strong>{t().preview.warnings(warnings.length)}</strong>
        {[...counts].map(([message, count]) => (
          <p key={message}>
            {fromHost(message, names.vocabulary)}
            {count > 1 && ` (${digits(count)}×)`}
          </p>
        ))}
      </div>
    </div>
  );
}
