// `npm run bench`. docs/figures.md gives the method and the current figures.
import { cpus } from 'node:os';
import { startHost } from '../support/host.ts';
import { cachedAgainstCompiled } from './compiling.ts';
import { enterToPreview } from './previewing.ts';
import { largeAgainstSmall } from './scaling.ts';
import { understandingAmongMany } from './understanding.ts';

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
const studio = await startHost();
try {
  await cachedAgainstCompiled(studio);
  await understandingAmongMany(studio);
  await enterToPreview(studio);
} finally {
  await studio.stop();
}
await largeAgainstSmall();
