import './mcp.css';
import type { JSX } from 'preact';
import type { McpStatus } from '../../bridge/mcp.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { Segments } from '../parts/segments.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { useMcp } from './use-mcp.ts';

/** The add-in brings no `lintel` command. */
const INSTALLED = 'node "%LocalAppData%\\Lintel\\lintel-mcp.mjs"';

export function McpSettings(): JSX.Element {
  const { value: status, problem } = useMcp();
  const words = t().mcp;
  return (
    <section class="stack tight mcp-settings">
      <h2 class="caption">{words.title}</h2>
      {problem && <ProblemNote problem={problem} />}
      {status?.forbidden && <ProblemNote title={words.forbidden} problem={status.forbidden} />}
      {status && !status.forbidden && <Allowed status={status} />}
    </section>
  );
}

function Allowed({ status }: { status: McpStatus }): JSX.Element {
  const { host, agent, attempt } = useServices();
  const words = t().mcp;
  const isInRevit = agent.status.value?.environment === 'revit';
  return (
    <>
      <OnOff label={words.title} isOn={status.isOn} onChange={(isOn) => attempt(host.call('mcp.switch', { isOn }))} />
      {status.fault && <ProblemNote title={words.cannotListen} problem={status.fault} />}
      <p class="muted fine">{words.allows}</p>
      {status.isOn && (
        <div class="card section stack">
          <div class="stack tight">
            <h3>{words.connected}</h3>
            <Clients clients={status.clients} />
          </div>
          <div class="stack tight">
            <h3>{words.setUp}</h3>
            <p class="muted fine">{isInRevit ? words.howInWindows : words.howToSetUp}</p>
            <code>{isInRevit ? INSTALLED : 'lintel mcp'} --print-config CLIENT</code>
            <p class="muted fine">{words.whichClients}</p>
            {isInRevit && <p class="muted fine">{words.extension}</p>}
          </div>
          <div class="stack tight">
            <h3>{words.card}</h3>
            <OnOff
              label={words.card}
              isOn={status.showsCard}
              onChange={(isShown) => attempt(host.call('mcp.card', { isShown }))}
            />
          </div>
        </div>
      )}
    </>
  );
}

function Clients({ clients }: Pick<McpStatus, 'clients'>): JSX.Element {
  const words = t().mcp;
  if (clients.length === 0) return <p class="muted">{words.nobody}</p>;
  return (
    <ul aria-label={words.connected}>
      {clients.map(({ name, isReadOnly }, index) => (
        <li key={index}>
          <bdi>{name}</bdi> <span class="muted fine">{isReadOnly ? words.readOnly : words.mayChange}</span>
        </li>
      ))}
    </ul>
  );
}

function OnOff({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): JSX.Element {
  return (
    <Segments
      label={label}
      options={(['off', 'on'] as const).map((value) => ({ value, label: t().mcp[value] }))}
      value={isOn ? 'on' : 'off'}
      onChange={(chosen) => onChange(chosen === 'on')}
    />
  );
}
