import { expose } from 'comlink';
import { KeywordEngine } from './keyword-engine.ts';
import { holdForLife } from './worker-life.ts';

const door = Object.assign(new KeywordEngine(), { holdForLife });
export type KeywordDoor = typeof door;

expose(door);
