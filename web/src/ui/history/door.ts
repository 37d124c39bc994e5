import { signal } from '@preact/signals';
import type { Door } from '../../bridge/journal.ts';

/** History shows only what came through this door. The activity card sets it too. */
export const historyDoor = signal<Door>();
