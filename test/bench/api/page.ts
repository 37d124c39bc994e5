import { openRig } from './rig.ts';
import { againstOrama, tenfold } from './speed.ts';
import { stages } from './stages.ts';

Object.assign(window, { bench: { openRig, againstOrama, tenfold, stages } });
