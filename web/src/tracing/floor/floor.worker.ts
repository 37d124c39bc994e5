import { expose } from 'comlink';
import { holdForLife } from '../../search/worker-life.ts';
import { agreementOf } from './agreement.ts';
import { readFloor } from './read-floor.ts';
import { proposeRoles } from './roles.ts';
import { proposePlans, proposeUnit } from './survey.ts';

const door = { holdForLife, proposeUnit, proposeRoles, proposePlans, readFloor, agreementOf };
export type FloorDoor = typeof door;

expose(door);
