import { expose } from 'comlink';
import { holdForLife } from '../../search/worker-life.ts';
import { Finder } from './finder.ts';

const door = Object.assign(new Finder(), { holdForLife });
export type FinderDoor = typeof door;

expose(door);
