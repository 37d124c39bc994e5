import './llm.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LlmStatus } from '../../bridge/llm.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { ForbiddenNote } from '../policy/policy-notes.tsx';
import { rules } from '../policy/rules.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { draftOf, paramsOf } from './draft.ts';
import { LlmForm } from './llm-form.tsx';

export function LlmSettings(): JSX.Element | null {
  const { host, attempt } = useServices();
  const words = t().llm;
  const [status, setStatus] = useState<LlmStatus>();
  const [isSettingUp, setSettingUp] = useState(false);
  const [isForgetting, setForgetting] = useState(false);
  useEffect(() => {
    attempt(host.call('llm.status', {}).then(setStatus));
    return host.on('llm.changed', setStatus);
  }, []);
  if (!status) return null;

  const { setup, problem, refusal } = status;
  const allowed = rules.value?.llmEndpoints;
  const isForbidden = allowed?.length === 0;
  if (isForbidden && !setup) return null;
  const state = !setup ? 'none' : !setup.isOn ? 'off' : setup.strong ? 'on' : 'unfinished';
  const turn = (isOn: boolean): void => attempt(host.call('llm.configure', paramsOf(draftOf(setup), isOn)));
  function forget(): void {
    attempt(host.call('llm.forget', {}));
    setForgetting(false);
    setSettingUp(false);
  }

  return (
    <section class="stack tight llm" aria-label={words.title}>
      <div class="row">
        <h2 class="caption grow">{words.title}</h2>
        {setup && !isForbidden && (
          <Button look="quiet" onClick={() => turn(!setup.isOn)}>
            {setup.isOn ? words.turnOff : words.turnOn}
          </Button>
        )}
        {(setup || problem) && (
          <Button look="quiet" isExpanded={isForgetting} onClick={() => setForgetting(!isForgetting)}>
            {words.forget}
          </Button>
        )}
      </div>
      <div class="card">
        {isForgetting && (
          <div class="section row wrap llm-forgetting">
            <p class="grow">{words.forgetting}</p>
            <Button look="small" onClick={forget}>
              {words.forgetNow}
            </Button>
            <Button look="quiet" icon="close" hint={t().cancel} onClick={() => setForgetting(false)} />
          </div>
        )}
        {problem ? (
          <ProblemNote problem={problem} />
        ) : isForbidden ? (
          <ForbiddenNote>{t().policy.noLlm}</ForbiddenNote>
        ) : refusal && setup?.isOn ? (
          <ProblemNote problem={refusal} />
        ) : (
          <div class="section stack">
            <p role="status">
              <strong class={state === 'on' ? 'success' : undefined}>{words.state[state]}</strong>{' '}
              <span class="muted">{words.about[state]}</span>
            </p>
            {!setup && !isSettingUp && (
              <div>
                <Button onClick={() => setSettingUp(true)}>{words.setUp}</Button>
              </div>
            )}
          </div>
        )}
        {!isForbidden && (setup ? setup.isOn : isSettingUp) && (
          <LlmForm setup={setup} onCancel={() => setSettingUp(false)} />
        )}
      </div>
    </section>
  );
}
