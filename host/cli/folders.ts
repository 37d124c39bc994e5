import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

// The source (host/cli) and the bundle (dist/cli) both lie two folders below the package's root.
export const packageFolder = resolve(fileURLToPath(import.meta.url), '../../..');
const dist = join(packageFolder, 'dist');

/** What `npm run build` makes. */
export const built = {
  web: join(dist, 'web'),
  /** The pane without Studio, for Revit. */
  pane: join(dist, 'pane'),
  cli: join(dist, 'cli'),
  tools: join(dist, 'tools'),
  skills: join(dist, 'skills'),
  studio: join(dist, 'host/studio/Lintel.Studio.dll'),
  compiler: join(dist, 'host/compiler/Lintel.Compiler.dll'),
};

const perUser = envPaths('lintel', { suffix: '' });

/** The user's tools, skills, settings and journal. */
export function dataFolder(): string {
  return resolve(process.env.LINTEL_DATA_DIR || perUser.data);
}

/** What can be made or fetched again. */
export function cacheFolder(kind: 'models' | 'compiled' | 'packs' | 'vectors' | 'documents'): string {
  return resolve(process.env.LINTEL_CACHE_DIR || perUser.cache, kind);
}
