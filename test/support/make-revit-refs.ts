// `npm test` runs this beside the build, which leaves a core idle. No two tests then make the same year at once.
import { NO_SIGNATURES, revitRefs } from './revit-refs.ts';

if (!NO_SIGNATURES) await revitRefs();
