// Files before they are written, and after.
import './files.css';
import type { JSX } from 'preact';
import type { Turn } from '../../agent/turn.ts';
import type { Applied, OutputFile, Rehearsal, Result } from '../../bridge/run.ts';
import { AnswerView } from '../answers/answer-view.tsx';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { usePaged } from '../parts/use-paged.tsx';
import { ConfirmationNote } from '../policy/policy-notes.tsx';
import { isStale } from '../preview/staleness.ts';
import type { Names } from '../reading/names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';

function FileList({ files }: { files: OutputFile[] }): JSX.Element {
  const [shown, more] = usePaged({ first: files, total: files.length, atFirst: 10 });
  const words = t().files;
  return (
    <>
      {[...new Set(shown.map(({ folder }) => folder))].map((folder) => (
        <div key={folder} class="stack tight">
          <p class="fine">
            <span class="muted">{words.folder} </span>
            <span class="folder">{folder}</span>
          </p>
          <ul class="files">
            {shown
              .filter((file) => file.folder === folder)
              .map(({ name, rows, inPlaceOf }) => (
                <li key={name}>
                  <span class="row">
                    <strong class="grow file-name">{name}</strong>
                    {rows !== null && <span class="muted fine">{words.rows(rows)}</span>}
                  </span>
                  {inPlaceOf && <span class="muted fine">{words.inPlaceOf(inPlaceOf)}</span>}
                </li>
              ))}
          </ul>
        </div>
      ))}
      {more}
    </>
  );
}

/** With a change to the model, that change's preview follows and has the buttons. */
export function ExportPreview(props: { turn: Turn; rehearsal: Rehearsal; names: Names }): JSX.Element | null {
  const { turn, rehearsal, names } = props;
  const { agent } = useServices();
  const { files = [], results, total } = rehearsal;
  if (files.length === 0) return null;
  const stale = isStale(turn, agent.status.value?.document);
  return (
    <>
      <div class="section stack">
        <p class="caption">{t().files.toWrite(files.length)}</p>
        <FileList files={files} />
      </div>
      {total === 0 && (
        <div class="preview exported">
          <AnswerView result={results.at(-1) as Result} names={names} isSelectable />
          <div class="actions">
            {stale && <p class="caution full">{t().preview.stale}</p>}
            {!stale && <ConfirmationNote rehearsal={rehearsal} />}
            <Button look="primary" onClick={() => (stale ? agent.retry(turn.id) : agent.apply(turn.id))}>
              {stale ? t().preview.again : t().preview.apply}
            </Button>
            <Button onClick={() => agent.discard(turn.id)}>{t().preview.discard}</Button>
            <p class="muted fine aside">{t().files.unwritten}</p>
          </div>
        </div>
      )}
    </>
  );
}

export function Exported({ applied: { files = [] } }: { applied: Applied }): JSX.Element | null {
  if (files.length === 0) return null;
  return (
    <div class="section stack">
      <strong class="row success">
        <Icon name="check" />
        {t().files.written(files.length)}
      </strong>
      <FileList files={files} />
    </div>
  );
}
