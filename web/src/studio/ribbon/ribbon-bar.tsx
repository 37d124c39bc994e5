// Revit's Lintel tab. A click runs the same host code as the add-in's button, and the pane plays no part in it.
import '../../ui/ribbon/ribbon.css';
import './ribbon-bar.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pin } from '../../bridge/ribbon.ts';
import { useMcp } from '../../ui/mcp/use-mcp.ts';
import { Icon } from '../../ui/parts/icon.tsx';
import { ProblemNote } from '../../ui/parts/problem-note.tsx';
import { Picture, pictureFor } from '../../ui/ribbon/pictures.tsx';
import { useRibbon } from '../../ui/ribbon/use-ribbon.ts';
import { useServices } from '../../ui/services.ts';
import { t } from '../../ui/text/later-text.ts';
import { language, local } from '../../ui/text/text.ts';
import { ClickReport, type Report } from './click-report.tsx';
import { SelfTestDialog } from './self-test-dialog.tsx';

const PLUG = 'M6 2v3M10 2v3M4 5h8v2.5a4 4 0 0 1-8 0zM8 11.5V14';

export function RibbonBar(): JSX.Element {
  const { host, agent, isOpen, attempt } = useServices();
  const words = t().studio.ribbon;
  const { value: ribbon, problem } = useRibbon();
  const mcp = useMcp().value;
  const [running, setRunning] = useState<string>();
  const [report, setReport] = useState<Report>();
  const [isTesting, setTesting] = useState(false);

  async function click({ id }: Pin): Promise<void> {
    // In Revit the ribbon takes no click while a command runs.
    if (running) return;
    setRunning(id);
    setReport(undefined);
    try {
      const clicked = await host.call('ribbon.click', { id, key: crypto.randomUUID(), language: language.value });
      // The pane opens on the form or the preview, which says the rest, unless something went wrong.
      if (clicked.problem || !clicked.outcome.startsWith('needs'))
        setReport({ clicked, document: agent.status.value?.document });
    } finally {
      setRunning(undefined);
    }
  }

  function togglePane(): void {
    isOpen.value = !isOpen.value;
  }

  function tooltipOf(pin: Pin): string {
    const lines = [local(pin.title), local(pin.description), pin.isOutdated && t().ribbon.outdated, pin.problem];
    return lines.filter(Boolean).join('\n');
  }

  return (
    <div class="ribbon-place">
      <nav class="ribbon" aria-label={words.label}>
        <h2 class="ribbon-tab">Lintel</h2>
        <div class="ribbon-group">
          <RibbonButton label={words.pane} hint={words.paneHint} isPressed={isOpen.value} onClick={togglePane}>
            <Icon name="pane" />
          </RibbonButton>
          <RibbonButton label={words.selfTest} hint={words.selfTestHint} onClick={() => setTesting(true)}>
            <Icon name="test" />
          </RibbonButton>
          <RibbonButton
            label="MCP"
            hint={mcp?.forbidden ? t().mcp.forbidden : t().mcp.hint}
            isPressed={mcp?.isOn ?? false}
            onClick={() => attempt(host.call('mcp.switch', { isOn: !mcp?.isOn }))}
          >
            <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
              <path d={PLUG} />
            </svg>
          </RibbonButton>
        </div>
        <div class="ribbon-group pins">
          {ribbon?.pins.map((pin) => (
            <RibbonButton
              key={pin.id}
              label={local(pin.title)}
              hint={tooltipOf(pin)}
              onClick={() => attempt(click(pin))}
            >
              {running === pin.id ? <span class="spinner" /> : <Picture name={pictureFor(pin.icon, pin.effect)} />}
            </RibbonButton>
          ))}
          {ribbon?.pins.length === 0 && <p class="muted fine">{words.empty}</p>}
        </div>
      </nav>
      {problem && problem.code !== 'disconnected' && <ProblemNote problem={problem} />}
      {report && <ClickReport {...report} onDismiss={() => setReport(undefined)} />}
      {isTesting && <SelfTestDialog onClose={() => setTesting(false)} />}
    </div>
  );
}

interface RibbonButtonProps {
  label: string;
  hint: string;
  isPressed?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function RibbonButton({ label, hint, isPressed, onClick, children }: RibbonButtonProps): JSX.Element {
  return (
    <button type="button" class="ribbon-button" title={hint} aria-pressed={isPressed} onClick={onClick}>
      <span class="ribbon-picture">{children}</span>
      <span class="ribbon-label">{label}</span>
    </button>
  );
}
