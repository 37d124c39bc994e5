// What the API's members are used for, in users' words: `Type.Member = job|job`. Each job is searched by keywords
// and embedded, beside the member's own documentation.
import { ANALYSIS } from './analysis.ts';
import { APPLICATION } from './application.ts';
import { ARCHITECTURE } from './architecture.ts';
import { CATEGORIES } from './categories.ts';
import { COMMANDS } from './commands.ts';
import { CORE_A_TO_C } from './core-a-to-c.ts';
import { CORE_D } from './core-d.ts';
import { CORE_E } from './core-e.ts';
import { CORE_F_TO_H } from './core-f-to-h.ts';
import { CORE_I_TO_M } from './core-i-to-m.ts';
import { CORE_N_TO_R } from './core-n-to-r.ts';
import { CORE_S } from './core-s.ts';
import { CORE_T_TO_U } from './core-t-to-u.ts';
import { CORE_V_TO_Z } from './core-v-to-z.ts';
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
  CORE_A_TO_C,
  CORE_D,
  CORE_E,
  CORE_F_TO_H,
  CORE_I_TO_M,
  CORE_N_TO_R,
  CORE_S,
  CORE_T_TO_U,
  CORE_V_TO_Z,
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
