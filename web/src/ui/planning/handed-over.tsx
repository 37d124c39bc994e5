import type { JSX } from 'preact';
import type { Turn } from '../../agent/turn.ts';
import type { ToolFile } from '../../bridge/tool.ts';
import { Button } from '../parts/button.tsx';
import { allowsCode } from '../policy/rules.ts';
import { deskOf } from '../script/desk.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { Tries } from './tries.tsx';

/** The new tool that failed, with the last script that was written for it. */
function failedTool({ trace, earlierSteps = [], reading }: Turn): ToolFile | undefined {
  const at = trace?.steps.findIndex(({ state, isNew, isComposed }) => isNew && !isComposed && state === 'failed') ?? -1;
  const tool = [...earlierSteps, reading][at]?.tool;
  const script = trace?.attempts.findLast(({ step, code }) => code && step === at)?.code;
  if (!tool || !script) return undefined;
  const { hash: _hash, origin: _origin, ...file } = tool;
  return { ...file, script };
}

export function HandedOver({ turn, canRetry }: { turn: Turn; canRetry: boolean }): JSX.Element {
  const services = useServices();
  const words = t().planning;
  const tool = failedTool(turn);

  return (
    <>
      <div class="section stack">
        <p>
          {words.handedOver} <span class="muted">{words.next}</span>
        </p>
        <h4 class="caption">{words.tried}</h4>
        <Tries attempts={turn.trace?.attempts ?? []} />
      </div>
      <div class="actions">
        {canRetry && (
          <Button hint={words.lookHint} onClick={() => services.agent.consult(turn.id, 'looking')}>
            {words.look}
          </Button>
        )}
        {tool && allowsCode() && (
          <Button icon="code" onClick={() => deskOf(services).open(tool, turn.id)}>
            {words.edit}
          </Button>
        )}
      </div>
    </>
  );
}
