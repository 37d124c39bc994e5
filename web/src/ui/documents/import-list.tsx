import type { JSX } from 'preact';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { t } from '../text/later-text.ts';
import { dismiss, type Import, imports } from './imports.ts';
import { pageRanges } from './wording.ts';

export function ImportList(): JSX.Element {
  return (
    <ul class="stack tight imports">
      {imports.value.map((each) => (
        <li key={each.cancelling}>
          <ImportRow {...each} />
        </li>
      ))}
    </ul>
  );
}

function ImportRow({ file, stage, cancelling }: Import): JSX.Element {
  const words = t().documents;
  const onDismiss = (): void => dismiss(cancelling);
  if (stage.is === 'failed')
    return <ProblemNote problem={stage.problem} title={words.notImported(file)} onDismiss={onDismiss} />;

  if (stage.is === 'waiting' || stage.is === 'reading') {
    const label = stage.is === 'waiting' ? words.waiting(file) : words.reading(file);
    return (
      <div class="card section stack tight">
        <div class="row">
          <span class="grow">{label}</span>
          <Button look="quiet" onClick={onDismiss}>
            {t().cancel}
          </Button>
        </div>
        {stage.is === 'reading' && <progress aria-label={label} value={stage.done} max={stage.total} />}
      </div>
    );
  }

  const isRefused = stage.is === 'unreadable';
  return (
    <div class={isRefused ? 'note problem' : 'note warning'} role="alert">
      <Icon name={isRefused ? 'warning' : 'info'} />
      <div class="note-body">
        <strong>{isRefused ? words.notImported(file) : file}</strong>
        {stage.is === 'known' && <p>{words.known(stage.document.metadata.title)}</p>}
        {stage.is === 'partly-read' && <p>{words.unread(pageRanges(stage.unread))}</p>}
        {isRefused && (
          <>
            <p>{words.causes[stage.cause].what}</p>
            <p class="muted">{words.causes[stage.cause].next}</p>
            <details class="original">
              <summary>{words.detail}</summary>
              <div lang="en">{stage.detail}</div>
            </details>
          </>
        )}
      </div>
      <Button look="quiet" icon="close" hint={t().dismiss} onClick={onDismiss} />
    </div>
  );
}
