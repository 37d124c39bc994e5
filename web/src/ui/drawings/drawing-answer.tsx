import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Drawing, DrawingFile } from '../../documents/drawings/drawing.ts';
import { asksForFloor, normal, stemOf } from '../../documents/drawings/question.ts';
import { asksForChanges, filesNamed, readQuestion } from '../../documents/drawings/read-question.ts';
import { FloorView } from '../floors/floor-view.tsx';
import { t } from '../text/later-text.ts';
import { AnsweredDrawing, useBroughtForward, WithDrawing } from './answered-drawing.tsx';

interface DrawingAnswerProps {
  say: string;
  files: DrawingFile[];
}

/** The drawings that the sentence may be about. A superseded one is among them only by its name. */
function candidates({ say, files }: DrawingAnswerProps): { meant: DrawingFile[]; earlier?: DrawingFile } {
  const named = filesNamed(say, files);
  const pool = named.length > 0 ? named : files;
  const inForce = pool.filter(({ isSuperseded }) => !isSuperseded);
  if (!asksForChanges(say) || pool.length !== 2) return { meant: inForce.length > 0 ? inForce : pool };
  // Of two versions the earlier is the superseded one, or else the first by name.
  const [earlier, ...meant] = pool.toSorted(
    (a, b) =>
      Number(b.isSuperseded ?? false) - Number(a.isSuperseded ?? false) ||
      stemOf(a.name).localeCompare(stemOf(b.name), 'en', { numeric: true }),
  );
  return { meant, earlier };
}

export function DrawingAnswer({ say, files }: DrawingAnswerProps): JSX.Element {
  const words = t().drawings;
  const [pickedId, pick] = useState<string>();
  const box = useBroughtForward();
  const { meant, earlier } = candidates({ say, files });
  const file = meant.length === 1 ? meant[0] : meant.find(({ id }) => id === pickedId);
  const others = files.filter((other) => other !== file);
  if (files.length === 0) return <p>{words.none}</p>;
  return (
    <div ref={box} class="stack tight">
      {meant.length > 1 && (
        <fieldset class="drawing-topics" aria-label={words.which}>
          {!file && <p>{words.which}</p>}
          {meant.map(({ id, name }) => (
            <button key={id} type="button" aria-pressed={id === pickedId} onClick={() => pick(id)}>
              {name}
            </button>
          ))}
        </fieldset>
      )}
      {file && meant.length === 1 && <small>{file.name}</small>}
      {file?.isSuperseded && <p class="note warning">{words.superseded}</p>}
      {file && asksForFloor(say, files) && (
        <>
          {/\d|[一二三四五六七八九十首顶]层/.test(normal(say).replace(stemOf(file.name), '')) && (
            <p class="fine caution">{t().floors.wordsUnused}</p>
          )}
          <WithDrawing file={file}>
            {(drawing) => <FloorView key={file.id} file={file} drawing={drawing} />}
          </WithDrawing>
        </>
      )}
      {file && !asksForFloor(say, files) && (
        <WithDrawing file={file}>
          {(drawing) => (
            <Answered
              key={file.id}
              {...{ say, file, drawing, others }}
              earlier={earlier ?? (others.length === 1 ? others[0] : undefined)}
            />
          )}
        </WithDrawing>
      )}
    </div>
  );
}

interface AnsweredProps {
  say: string;
  file: DrawingFile;
  drawing: Drawing;
  others: DrawingFile[];
  earlier?: DrawingFile;
}

function Answered({ say, ...props }: AnsweredProps): JSX.Element {
  const questions = useMemo(() => readQuestion(say, props.drawing, props.file.name), [say, props.drawing]);
  return <AnsweredDrawing {...props} questions={questions} isBrief />;
}
