import type { Services } from '../services.ts';

/** Opens History on what MCP clients did. */
export function showHistory({ tab, isOpen }: Pick<Services, 'tab' | 'isOpen'>): void {
  tab.value = 'history';
  isOpen.value = true;
}
