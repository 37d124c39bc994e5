import * as z from 'zod/mini';
import { ModelSettings, Sha256 } from '../web/src/search/model-card.ts';
import shipped from './manifest.json' with { type: 'json' };

const HubEntry = z.object({ repository: z.string(), revision: z.string(), weights: z.string() });
export type HubEntry = z.infer<typeof HubEntry>;

/** A published package never changes, so a resource inside its DLL is known by its place. */
const Resource = z.object({ offset: z.int(), length: z.int(), sha256: Sha256 });
export type Resource = z.infer<typeof Resource>;

const PackageEntry = z.object({
  id: z.string().check(z.regex(/^[\w.-]+$/)),
  version: z.string().check(z.regex(/^[\w.-]+$/)),
  file: z.string(),
  weights: Resource,
  tokenizer: Resource,
});
export type PackageEntry = z.infer<typeof PackageEntry>;

const ModelEntry = z.object({
  license: z.string(),
  settings: ModelSettings,
  hub: z.optional(HubEntry),
  package: z.optional(PackageEntry),
});
export type Model = z.infer<typeof ModelEntry> & { name: string };

const Manifest = z.object({ format: z.literal(1), default: z.string(), models: z.record(z.string(), ModelEntry) });

/** The model of that name in the manifest, or its default one. */
export function chooseModel(name: string | undefined, manifest: unknown = shipped): Model {
  const { models, default: usual } = Manifest.parse(manifest);
  const chosen = Object.entries(models).find(([key]) => key.toLowerCase() === (name ?? usual).toLowerCase());
  if (!chosen) {
    throw new Error(
      `There is no search model named "${name ?? usual}". Choose from: ${Object.keys(models).join(', ')}.`,
    );
  }
  return { ...chosen[1], name: chosen[0] };
}
