import { historyDoor } from '../history/door.ts';
import type { Services } from '../services.ts';

/** Opens History on what MCP clients did. */
export function showHistory({ tab, isOpen }: Pick<Services, 'tab' | 'isOpen'>): void {
  historyDoor.value = 'mcp';
  tab.value = 'history';
  isOpen.value = true;
}
