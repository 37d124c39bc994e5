import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Quote } from '../../documents/answers/quote.ts';
import { type ShortAnswer, shortAnswer } from '../../documents/answers/short-answer.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { nameOf } from './quote-view.tsx';

interface ShortAnswerProps {
  question: string;
  quotes: Quote[];
  mayAsk: boolean;
}

/** Nothing without an LLM. The quotes never wait for it. */
export function ShortAnswerView({ question, quotes, mayAsk }: ShortAnswerProps): JSX.Element | null {
  const services = useServices();
  const [answer, setAnswer] = useState<ShortAnswer | { is: 'failed' }>({ is: 'none' });
  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    setAnswer({ is: 'none' });
    services.llm
      .then(async (llm) => mayAsk && llm.isSetUp.value && setAnswer(await shortAnswer(llm, question, quotes, signal)))
      .catch(() => signal.aborted || setAnswer({ is: 'failed' }));
    return () => stopper.abort();
  }, [question]);

  const words = t().clauses;
  if (answer.is === 'none') return null;
  if (answer.is !== 'shown')
    return <p class="fine muted">{answer.is === 'dropped' ? words.dropped : words.llmFailed}</p>;
  return (
    <div class="short-answer">
      <p>{answer.text}</p>
      <p class="fine muted">{words.byLlm(answer.cited.map((quote) => nameOf(quote) || quote.file).join(', '))}</p>
    </div>
  );
}
