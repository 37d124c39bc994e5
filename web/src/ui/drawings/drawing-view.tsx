import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Drawing, DrawingFile } from '../../documents/drawings/drawing.ts';
import { type Question, readQuestion, TOPICS } from '../../documents/drawings/read-question.ts';
import { FloorView } from '../floors/floor-view.tsx';
import { Button } from '../parts/button.tsx';
import { t } from '../text/later-text.ts';
import { AnsweredDrawing, WithDrawing } from './answered-drawing.tsx';

interface DrawingViewProps {
  file: DrawingFile;
  others: DrawingFile[];
}

export function DrawingView(props: DrawingViewProps): JSX.Element {
  return (
    <WithDrawing file={props.file}>
      {(drawing) => <Opened key={props.file.id} {...props} drawing={drawing} />}
    </WithDrawing>
  );
}

function Opened({ file, others, drawing }: DrawingViewProps & { drawing: Drawing }): JSX.Element {
  const words = t().drawings;
  const [typed, setTyped] = useState('');
  const [questions, setQuestions] = useState<Question[]>([{ topic: 'layers' }]);
  const [isBuilding, setBuilding] = useState(false);
  if (isBuilding)
    return (
      <div class="drawing-view">
        <FloorView file={file} drawing={drawing} onClose={() => setBuilding(false)} />
      </div>
    );
  return (
    <div class="drawing-view">
      <AnsweredDrawing {...{ file, others, drawing, questions }} earlier={others.length === 1 ? others[0] : undefined}>
        <Button onClick={() => setBuilding(true)}>{t().floors.build}</Button>
        <form
          class="drawing-question"
          onSubmit={(event) => {
            event.preventDefault();
            setQuestions(readQuestion(typed, drawing, file.name));
          }}
        >
          <input
            type="text"
            aria-label={words.ask}
            placeholder={words.askHint}
            maxLength={500}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Button icon="send" hint={words.ask} />
        </form>
        <fieldset class="drawing-topics" aria-label={words.list}>
          {TOPICS.map((topic) => (
            <button
              key={topic}
              type="button"
              aria-pressed={questions.some((question) => question.topic === topic)}
              onClick={() => {
                setTyped('');
                setQuestions([{ topic }]);
              }}
            >
              {words.topic[topic]}
            </button>
          ))}
        </fieldset>
      </AnsweredDrawing>
    </div>
  );
}
