import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Turn } from '../../agent/turn.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';

/** In Ask: a question that is, or may be, for the documents or a drawing. */
export function DocumentTurn({ turn }: { turn: Turn }): JSX.Element {
  const { agent } = useServices();
  const words = t().clauses;
  if (turn.state.is === 'either')
    return (
      <div class="section stack">
        <p>{words.either}</p>
        <div class="row wrap">
          <Button onClick={() => agent.direct(turn.id, 'model')}>{words.toModel}</Button>
          <Button onClick={() => agent.direct(turn.id, 'documents')}>{words.toDocuments}</Button>
        </div>
      </div>
    );
  return (
    <div class="section stack">
      {turn.state.is === 'drawn' ? <LateDrawing turn={turn} /> : <LateQuotes turn={turn} />}
      <div>
        <Button look="quiet" icon="next" onClick={() => agent.direct(turn.id, 'model')}>
          {words.askModel}
        </Button>
      </div>
    </div>
  );
}

function LateQuotes({ turn }: { turn: Turn }): JSX.Element | undefined {
  const isLatest = useServices().agent.turns.value.at(-1)?.id === turn.id;
  const { value, problem } = useLoaded(() => import('./document-answer.tsx'), []);
  return value ? (
    <value.DocumentAnswer question={turn.text} isLatest={isLatest} />
  ) : (
    problem && <ProblemNote problem={problem} />
  );
}

function LateDrawing({ turn }: { turn: Turn }): JSX.Element | undefined {
  const { documents } = useServices();
  const { value, problem } = useLoaded(
    () =>
      Promise.all([import('../drawings/drawing-answer.tsx'), import('../../documents/drawing-files.ts'), documents]),
    [],
  );
  const files = useMemo(() => value?.[1].drawingFiles(value[2]) ?? [], [value?.[2].all.value]);
  if (!value) return problem && <ProblemNote problem={problem} />;
  const [{ DrawingAnswer }] = value;
  return <DrawingAnswer say={turn.text} files={files} />;
}
