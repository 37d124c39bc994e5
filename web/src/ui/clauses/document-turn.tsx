import type { JSX } from 'preact';
import type { Turn } from '../../agent/turn.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';

/** In Ask: a question that is, or may be, for the documents. */
export function DocumentTurn({ turn }: { turn: Turn }): JSX.Element {
  const { agent } = useServices();
  const { value, problem } = useLoaded(() => import('./document-answer.tsx'), []);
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
      {problem && <ProblemNote problem={problem} />}
      {value && <value.DocumentAnswer question={turn.text} isLatest={agent.turns.value.at(-1)?.id === turn.id} />}
      <div>
        <Button look="quiet" icon="next" onClick={() => agent.direct(turn.id, 'model')}>
          {words.askModel}
        </Button>
      </div>
    </div>
  );
}
