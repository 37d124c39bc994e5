import { signal } from '@preact/signals';
import type { FloorJob } from './floor-job.ts';

/** By the id of the turn that previews each. Ask looks here, and loads no more of floors until one is in it. */
export const floorTurns = signal<ReadonlyMap<string, FloorJob>>(new Map());
