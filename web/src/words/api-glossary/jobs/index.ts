// What the API's members are used for, in users' words: `Type.Member = job|job`. They are searched beside its documentation.
import { ANALYSIS } from './analysis.ts';
import { APPLICATION } from './application.ts';
import { ARCHITECTURE } from './architecture.ts';
import { CATEGORIES } from './categories.ts';
import { COMMANDS } from './commands.ts';
import { DB_A } from './db-a.ts';
import { DB_B } from './db-b.ts';
import { DB_C } from './db-c.ts';
import { DB_C2 } from './db-c2.ts';
import { DB_D } from './db-d.ts';
import { DB_E } from './db-e.ts';
import { DB_F } from './db-f.ts';
import { DB_F2 } from './db-f2.ts';
import { ELECTRICAL } from './electrical.ts';
import { FAILURES } from './failures.ts';
import { MEP } from './mep.ts';
import { MEP_PARAMETERS } from './mep-parameters.ts';
import { PARAMETERS } from './parameters.ts';
import { REBAR } from './rebar.ts';
import { STRUCTURE } from './structure.ts';
import { UI } from './ui.ts';
import { UNITS } from './units.ts';

export const API_JOBS: string = [
  ANALYSIS,
  APPLICATION,
  ARCHITECTURE,
  CATEGORIES,
  COMMANDS,
  DB_A,
  DB_B,
  DB_C,
  DB_C2,
  DB_D,
  DB_E,
  DB_F,
  DB_F2,
  ELECTRICAL,
  FAILURES,
  MEP_PARAMETERS,
  MEP,
  PARAMETERS,
  REBAR,
  STRUCTURE,
  UI,
  UNITS,
].join('\n');
