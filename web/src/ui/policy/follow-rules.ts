import type { Services } from '../services.ts';
import { rules } from './rules.ts';

export function followRules({ host, notice }: Services): void {
  let latest = 0;
  async function ask(): Promise<void> {
    const mine = ++latest;
    // A host that cannot answer has its trouble shown elsewhere.
    const now = await host.call('policy.status', {}).catch(() => undefined);
    if (!now || mine !== latest || JSON.stringify(now) === JSON.stringify(rules.value)) return;
    if (now.problem || notice.value?.code === 'policy-unreadable') notice.value = now.problem ?? undefined;
    rules.value = now;
  }
  host.on('policy.changed', ask);
  host.on('tools.changed', ask);
  void ask();
}
