// What an MCP client is doing. It shows by the rules of the add-in's card, in Lintel.Host/Pipe/ActivityCard.cs.
import './activity-card.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { showHistory } from '../../ui/mcp/show-history.ts';
import { useMcp } from '../../ui/mcp/use-mcp.ts';
import { Button } from '../../ui/parts/button.tsx';
import { useServices } from '../../ui/services.ts';
import { t } from '../../ui/text/later-text.ts';
import { local } from '../../ui/text/text.ts';

const STAY_MS = 15_000;

export function ActivityCard(): JSX.Element | null {
  const services = useServices();
  const { host, attempt } = services;
  const status = useMcp().value;
  const activity = status?.activity;
  const latest = JSON.stringify(activity);
  const [faded, setFaded] = useState<string>();

  useEffect(() => {
    const fading = setInterval(() => {
      if (!document.querySelector('.activity-card:is(:hover, :has(:focus-visible))')) setFaded(latest);
    }, STAY_MS);
    return () => clearInterval(fading);
  }, [latest]);

  if (!activity || !status.showsCard) return null;
  const isRunning = activity.running > 0;
  if (!isRunning && (!status.isOn || faded === latest)) return null;
  const words = t().mcp;
  return (
    <section class="activity-card" aria-label={words.card}>
      <div class="row">
        <strong class="grow">
          MCP · <bdi>{activity.client}</bdi>
        </strong>
        <Button
          look="quiet"
          icon="close"
          hint={words.hideCard}
          onClick={() => attempt(host.call('mcp.card', { isShown: false }))}
        />
      </div>
      <p>{isRunning ? words.running(local(activity.tool)) : local(activity.tool)}</p>
      <p class="muted fine">{words.counts(activity.successes, activity.failures)}</p>
      <div class="row wrap">
        <Button look="small" onClick={() => showHistory(services)}>
          {t().tabs.history}
        </Button>
        <Button look="small" hint={words.stopHint} onClick={() => attempt(host.call('mcp.switch', { isOn: false }))}>
          {words.stop}
        </Button>
      </div>
    </section>
  );
}
