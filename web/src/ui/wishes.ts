import type { Services } from './services.ts';

/** Finishes the ribbon's clicks that need a form or a preview, those made before this page existed too. */
export function grantWishes(services: Services): void {
  const { host, agent, tab, isOpen, attempt } = services;
  async function collect(): Promise<void> {
    const { wishes, history } = await host.call('pane.wishes', {});
    for (const wish of wishes) {
      tab.value = 'ask';
      isOpen.value = true;
      attempt(agent.grant(wish));
    }
    if (history) (await import('./mcp/show-history.ts')).showHistory(services);
  }
  host.on('pane.wished', () => attempt(collect()));
  attempt(collect());
}
