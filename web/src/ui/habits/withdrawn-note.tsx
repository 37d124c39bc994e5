import type { JSX } from 'preact';
import type { Turn } from '../../agent/turn.ts';
import type { Tool } from '../../bridge/tool.ts';
import { Button } from '../parts/button.tsx';
import { HostRemark } from '../parts/host-remark.tsx';
import { Icon } from '../parts/icon.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { useHealth } from './use-health.ts';

/** A tool further down would hardly have been chosen. */
const NEAREST = 3;

/** In place of a result, where the words asked for a withdrawn tool. */
export function Withdrawn({ turn, step, canRun }: { turn: Turn; step: number; canRun: boolean }): JSX.Element | null {
  const { agent, attempt } = useServices();
  const service = useHealth();
  const tool = (turn.earlierSteps?.[step] ?? turn.reading)?.tool;
  if (!tool || !service) return null;
  const words = t().habits;
  const { withdrawn } = service.current.value.of(tool);
  const isReplaced = agent.tools.value.some(({ name, hash }) => name === tool.name && hash !== tool.hash);
  const retry = (): Promise<Turn> => agent.retry(turn.id);
  return (
    <div class="note warning" role="alert">
      <Icon name="warning" />
      <div class="note-body">
        <strong>
          {withdrawn ? words.notRun(local(tool.title), withdrawn.count) : words.wasOut(local(tool.title))}
        </strong>
        {withdrawn && <HostRemark text={withdrawn.message} />}
        <p class="muted">{words.nothingInstead}</p>
        {canRun && (
          <div class="row wrap">
            {withdrawn && !isReplaced ? (
              <>
                <Button look="small" onClick={() => agent.edit(turn.id)}>
                  {words.openAnyway}
                </Button>
                <Button look="small" onClick={() => attempt(service.restore(tool).then(retry))}>
                  {words.putBack}
                </Button>
              </>
            ) : (
              <Button look="small" onClick={retry}>
                {t().problem.retry}
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}

/** Where search or an LLM chose among tools, and a withdrawn one would have been near the top. */
export function LeftOut({ turn: { text, readAs, trace, state } }: { turn: Turn }): JSX.Element | null {
  const { agent } = useServices();
  const healths = useHealth()?.current.value;
  const isChoice = state.is === 'asking' && state.questions.some(({ reason }) => reason === 'no-tool');
  const isPlanned = trace !== undefined && ['asking', 'previewing', 'handed-over'].includes(state.is);
  const isOut = (tool: Tool): boolean => healths?.isWithdrawn(tool) ?? false;
  const mayLack = (isChoice || isPlanned) && agent.tools.value.some(isOut);
  const nearest = useLoaded(() => (mayLack ? agent.findTools(readAs ?? text) : undefined), [mayLack, text]).value;
  const tool = mayLack ? nearest?.slice(0, NEAREST).find(isOut) : undefined;
  const withdrawn = tool && healths?.of(tool).withdrawn;
  if (!tool || !withdrawn) return null;
  const words = t().habits;
  return (
    <div class="note warning">
      <Icon name="warning" />
      <div class="note-body">
        <strong>{words.leftOut(local(tool.title), withdrawn.count)}</strong>
        <HostRemark text={withdrawn.message} />
        <div>
          <Button look="small" onClick={() => agent.openForm(tool.name)}>
            {words.openAnyway}
          </Button>
        </div>
      </div>
    </div>
  );
}
