import '../ribbon/ribbon.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Turn } from '../../agent/turn.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { t } from '../text/later-text.ts';
import type { Saved } from './bake-form.tsx';
import { TurnsForm } from './turns-form.tsx';

/** The foot of a run that worked: the offer to save it, then the form, then what was saved. */
export function SaveAsTool({ turn }: { turn: Turn }): JSX.Element {
  const [step, setStep] = useState<'offer' | 'form' | Saved>('offer');
  const words = t().ribbon;
  const offer = (): void => setStep('offer');
  if (step === 'form') return <TurnsForm turn={turn} onSaved={setStep} onCancel={offer} />;
  if (step === 'offer') {
    return (
      <div class="save-offer">
        <Button look="quiet" icon="pin" onClick={() => setStep('form')}>
          {words.saveAs}
        </Button>
      </div>
    );
  }
  if (step.notPinned) return <ProblemNote title={words.notPinned} problem={step.notPinned} onDismiss={offer} />;
  return (
    <div class="save-offer">
      <span class="row success">
        <Icon name="check" />
      </span>
      <p class="grow" role="status">
        {(step.isPinned ? words.savedAndPinned : words.saved)(step.title)}
      </p>
      <Button look="quiet" icon="close" hint={t().dismiss} onClick={offer} />
    </div>
  );
}
