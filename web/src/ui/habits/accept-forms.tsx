// What accepting a suggestion opens. It brings in the YAML library, so it loads only then.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import { saveFolder } from '../../tools/bake-store.ts';
import { folderOf } from '../../tools/folder-of.ts';
import type { Suggestion } from '../../tools/habits/suggest.ts';
import type { Widening } from '../../tools/habits/too-narrow.ts';
import { widened } from '../../tools/habits/widen.ts';
import { BakeForm, type Saved } from '../bake/bake-form.tsx';
import { describeTool } from '../bake/describe-tool.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useNames } from '../reading/use-names.ts';
import { useRibbon } from '../ribbon/use-ribbon.ts';
import { useServices } from '../services.ts';
import { loadEveryLanguage } from '../text/languages.ts';
import { t } from '../text/later-text.ts';
import { inEveryLanguage, local } from '../text/text.ts';

interface FormProps<Of> {
  suggestion: Of;
  onSaved(saved: Saved): void;
  onCancel(): void;
}

export function AcceptForm({ suggestion, ...props }: FormProps<Suggestion>): JSX.Element {
  if (suggestion.is !== 'repeat') return <WidenForm suggestion={suggestion} {...props} />;
  return <BakeForm runs={suggestion.times.at(-1) ?? []} alike={suggestion.times.slice(0, -1)} {...props} />;
}

function WidenForm({ suggestion, onSaved, onCancel }: FormProps<Widening>): JSX.Element {
  const { host, agent } = useServices();
  const names = useNames();
  const words = t().habits;
  const box = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<'saving' | Problem>();
  const { tool } = suggestion;
  const isPinned = useRibbon().value?.pins.some((pin) => pin.tool === tool.name);
  const wider = widened(suggestion);
  const describe = (): string => describeTool(wider, agent.tools.value, names);
  useLayoutEffect(() => box.current?.querySelector('button')?.focus(), []);

  async function save(): Promise<void> {
    setStage('saving');
    try {
      await loadEveryLanguage();
      const { name } = await saveFolder(host, folderOf({ ...wider, description: inEveryLanguage(describe) }));
      onSaved({ name, title: local(tool.title), isPinned: false });
    } catch (error) {
      setStage(asProblem(error));
    }
  }

  return (
    <div ref={box} class="section stack">
      <dl class="facts">
        <dt>{words.now}</dt>
        <dd>{local(tool.description)}</dd>
        <dt>{words.after}</dt>
        <dd>{describe()}</dd>
      </dl>
      <p class="muted fine">{isPinned ? words.keepsPin : words.keepsOld}</p>
      {typeof stage === 'object' && <ProblemNote problem={stage} />}
      <div class="row wrap">
        <Button look="primary" isDisabled={stage === 'saving'} onClick={save}>
          {stage === 'saving' ? t().ribbon.saving : words.widen}
        </Button>
        <Button isDisabled={stage === 'saving'} onClick={onCancel}>
          {t().cancel}
        </Button>
      </div>
    </div>
  );
}
