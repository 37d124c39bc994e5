// From a figure in a clause to a skill's check, which the user confirms, runs and may keep.
import '../skills/skills.css';
import './clause-check.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type ClauseLimit, limitsIn } from '../../documents/checks/limits.ts';
import { Button } from '../parts/button.tsx';
import { useServices } from '../services.ts';
import { Choice, Labelled } from '../skills/fields.tsx';
import { t } from '../text/later-text.ts';
import { type ClauseSource, LimitForm } from './limit-form.tsx';

const WORDS_BEFORE = 28;

interface ClauseCheckProps {
  source: ClauseSource;
  /** The clause, or a table's row with `header: cell` for each cell. */
  text: string;
  /** Its headings, outermost first, and a table's caption last. */
  scope: string[];
  /** The figure to start with, as printed. */
  figure?: string;
}

export function ClauseCheck({ source, text, scope, figure }: ClauseCheckProps): JSX.Element | null {
  const vocabulary = useServices().agent.vocabulary.value;
  const limits = useMemo(() => limitsIn(text, scope), [text, scope.join('\n')]);
  const [chosen, setChosen] = useState<number>();
  const words = t().minutes.check;
  const limit = chosen === undefined ? undefined : limits[chosen];
  if (limits.length === 0) return null;

  function open(): void {
    const tests = [
      ({ start, end }: ClauseLimit) => figure?.startsWith(text.slice(start, end)),
      ({ category, direction, heldIn }: ClauseLimit) => category && direction && heldIn.length > 0,
    ];
    setChosen(tests.map((test) => limits.findIndex(test)).find((at) => at >= 0) ?? 0);
  }

  function labelOf({ start, limit }: ClauseLimit): string {
    const before = text.slice(Math.max(0, start - WORDS_BEFORE), start).replace(/^\w*\s/, '');
    return `${limit} · ${start > WORDS_BEFORE ? '…' : ''}${before}`;
  }

  return (
    <div class="stack tight clause-check">
      <div>
        <Button
          look="small"
          icon="test"
          isExpanded={Boolean(limit)}
          onClick={limit ? () => setChosen(undefined) : open}
        >
          {words.open}
        </Button>
      </div>
      {limit && !vocabulary && <p class="muted">{words.noModel}</p>}
      {limit && vocabulary && (
        <fieldset class="stack check-form" aria-label={words.open}>
          {limits.length > 1 && (
            <Labelled label={words.figure}>
              <Choice
                label={words.figure}
                options={limits.map((one, at) => ({ value: String(at), label: labelOf(one) }))}
                value={String(chosen)}
                onChange={(at) => setChosen(Number(at))}
              />
            </Labelled>
          )}
          <LimitForm key={chosen} proposed={limit} source={source} quote={text} vocabulary={vocabulary} />
        </fieldset>
      )}
    </div>
  );
}
