import * as z from 'zod/mini';

export const CARD_FILE = 'model.json';
export const WEIGHTS_FILE = 'model.onnx';

export const Sha256 = z.string().check(z.regex(/^[0-9a-f]{64}$/));

/** All that differs between one sentence model and another, apart from its files. */
export const ModelSettings = z.object({
  tokenizer: z.enum(['vocab.txt', 'tokenizer.json']),
  /** For a vocab.txt, which cannot say so itself. */
  lowercase: z.optional(z.boolean()),
  dimensions: z.int().check(z.positive()),
  maxTokens: z.int().check(z.minimum(3)),
  pooling: z.enum(['mean', 'cls']),
  /** Some models are trained with a fixed phrase before each query, or before each text to be found. */
  queryPrefix: z.optional(z.string()),
  textPrefix: z.optional(z.string()),
});
export type ModelSettings = z.infer<typeof ModelSettings>;

export const ModelSource = z.enum(['folder', 'hub', 'package']);
export type ModelSource = z.infer<typeof ModelSource>;

/** What set-up writes beside a model's files, and the page reads first. */
export const ModelCard = z.object({
  format: z.literal(1),
  name: z.string(),
  /** Changes with the files and the settings, so that vectors of two models never meet. */
  id: z.string(),
  source: ModelSource,
  origin: z.string(),
  settings: ModelSettings,
  sha256: z.object({ weights: Sha256, tokenizer: Sha256 }),
});
export type ModelCard = z.infer<typeof ModelCard>;

export interface ModelFiles {
  weights: Uint8Array;
  tokenizer: Uint8Array;
}
