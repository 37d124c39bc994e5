import './clauses.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Filters, Quote } from '../../documents/answers/quote.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { nameOf, QuoteView } from './quote-view.tsx';
import { ShortAnswerView } from './short-answer-view.tsx';

interface DocumentAnswerProps {
  question: string;
  filters?: Filters;
  /** Only the latest question is put to the LLM, so that a restored conversation does not ask them all again. */
  isLatest: boolean;
}

export function DocumentAnswer({ question, filters, isLatest }: DocumentAnswerProps): JSX.Element {
  const services = useServices();
  const box = useRef<HTMLDivElement>(null);
  const inForce = useLoaded(() => services.answers, []).value?.inForce.value;
  const { value: found, problem } = useLoaded(
    () => inForce && services.answers.then((answers) => answers.find(question, filters)),
    [question, JSON.stringify(filters), inForce],
  );
  const words = t().clauses;
  // The answer comes after its turn was scrolled to.
  useLayoutEffect(() => {
    if (found && isLatest) box.current?.closest('.turn')?.scrollIntoView({ block: 'start' });
  }, [found !== undefined]);

  if (problem) return <ProblemNote problem={problem} />;
  if (!found) return <p class="muted">{words.searching}</p>;
  // The last result stays while a new one is found, and may cite what has just been superseded.
  const stands = ({ id }: Quote): boolean => inForce?.some((source) => source.id === id) ?? false;
  const [quotes, nearest] = [found.quotes.filter(stands), found.nearest.filter(stands)];
  const [first, ...others] = quotes;
  return (
    <div ref={box} class="document-answer stack">
      {found.unsearched.length > 0 && <p class="caution fine">{words.unsearched(found.unsearched.join(', '))}</p>}
      {first ? (
        <>
          <ShortAnswerView key={quotes.map(keyOf).join()} question={question} quotes={quotes} mayAsk={isLatest} />
          <QuoteView key={keyOf(first)} quote={first} />
          {others.length > 0 && <p class="caption">{words.others}</p>}
          <Folded quotes={others} />
        </>
      ) : (
        <>
          <p class="no-answer">{words.none}</p>
          <p class="muted fine">{words.noneHint}</p>
          {nearest.length > 0 && (
            <details>
              <summary class="fine muted">{words.nearest}</summary>
              <p class="fine muted">{words.nearestHint}</p>
              <Folded quotes={nearest} />
            </details>
          )}
        </>
      )}
    </div>
  );
}

function keyOf({ id, kind, at }: Quote): string {
  return `${id} ${kind} ${at}`;
}

/** Each shows its best sentence, and unfolds to the whole quote. */
function Folded({ quotes }: { quotes: Quote[] }): JSX.Element {
  return (
    <div>
      {quotes.map((quote) => (
        <details key={keyOf(quote)} class="other-quote">
          <summary>
            <span>
              <strong>{nameOf(quote)}</strong> <span class="muted">{quote.metadata.code || quote.metadata.title}</span>
            </span>
            <span class="gist">{quote.table?.caption || quote.text.slice(...(quote.sentence ?? [0]))}</span>
          </summary>
          <QuoteView quote={quote} />
        </details>
      ))}
    </div>
  );
}
