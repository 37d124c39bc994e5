import './habits.css';
import type { JSX } from 'preact';
import type { Tool } from '../../bridge/tool.ts';
import type { Health } from '../../tools/habits/health.ts';
import { Button } from '../parts/button.tsx';
import { HostRemark } from '../parts/host-remark.tsx';
import { Icon } from '../parts/icon.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { useHealth } from './use-health.ts';

function figuresOf({ uses, worked, meanMs, idleDays }: Health): string {
  const words = t().habits;
  const counts =
    uses === 0
      ? [words.neverUsed]
      : // Rounded down, so that 100% means that it never failed.
        [words.uses(uses), words.worked(Math.floor((100 * worked) / uses)), words.each(meanMs)];
  return [...counts, ...(idleDays === undefined ? [] : [words.idle(idleDays)])].join(' · ');
}

/** Most of Lintel's own tools are never used, and a line under each would only make the list longer. */
export function ToolHealth({ tool }: { tool: Tool }): JSX.Element | null {
  const { attempt } = useServices();
  const service = useHealth();
  if (!service || service.fault.value) return null;
  const words = t().habits;
  const health = service.current.value.of(tool);
  const { withdrawn, rejected } = health;
  const isBuiltIn = tool.origin === 'built-in';
  if (isBuiltIn && health.uses === 0 && !rejected) return null;
  return (
    <div class="tool-health stack tight">
      <p class="muted fine">{figuresOf(health)}</p>
      {(withdrawn || rejected) && (
        <div class="note warning">
          <Icon name="warning" />
          <div class="note-body">
            {withdrawn && (
              <>
                <strong>{words.withdrawn(withdrawn.count)}</strong>
                <HostRemark text={withdrawn.message} />
                <p class="muted">{words.comesBack}</p>
              </>
            )}
            {!withdrawn && rejected && (
              <>
                <strong>{words.rejected(rejected.count, rejected.of)}</strong>
                <p class="muted">{isBuiltIn ? words.openInstead : words.checkIt}</p>
              </>
            )}
            <div>
              <Button look="small" onClick={() => attempt(service.restore(tool))}>
                {withdrawn ? words.putBack : words.unflag}
              </Button>
            </div>
          </div>
        </div>
      )}
    </div>
  );
}
