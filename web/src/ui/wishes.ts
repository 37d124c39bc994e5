import type { Services } from './services.ts';

/** Finishes the ribbon's clicks that need a form or a preview, those made before this page existed too. */
export function grantWishes({ host, agent, tab, isOpen, attempt }: Services): void {
  async function collect(): Promise<void> {
    const { wishes } = await host.call('pane.wishes', {});
    for (const wish of wishes) {
      tab.value = 'ask';
      isOpen.value = true;
      attempt(agent.grant(wish));
    }
  }
  host.on('pane.wished', () => attempt(collect()));
  attempt(collect());
}
