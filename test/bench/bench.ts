// `npm run bench [-- PART…]`. docs/figures.md and docs/api-search.md give the methods and the current figures.
import { cpus } from 'node:os';
import { startHost } from '../support/host.ts';
import { apiSearch } from './api/api.ts';
import { cachedAgainstCompiled } from './compiling.ts';
import { importingDocuments } from './documents.ts';
import { longHistory } from './history.ts';
import { matchingAmongMany } from './matching.ts';
import { modelling } from './modelling.ts';
import { enterToPreview } from './previewing.ts';
import { largeAgainstSmall } from './scaling.ts';
import { skillMatching } from './skills.ts';
import { understandingAmongMany } from './understanding.ts';

const PARTS = {
  async requests() {
    const studio = await startHost();
    try {
      await cachedAgainstCompiled(studio);
      await understandingAmongMany(studio);
      await enterToPreview(studio);
    } finally {
      await studio.stop();
    }
  },
  tools: matchingAmongMany,
  scale: largeAgainstSmall,
  history: longHistory,
  skills: skillMatching,
  modelling,
  documents: importingDocuments,
  api: apiSearch,
  'api-stages': apiSearch,
  'api-tenfold': apiSearch,
};

const asked = process.argv.slice(2);
if (asked.some((part) => !(part in PARTS))) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[part](part);
