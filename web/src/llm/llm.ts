import type { ReadonlySignal } from '@preact/signals';
import type { z } from 'zod';

export type Role = 'light' | 'strong';

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface LlmRequest {
  role: Role;
  messages: Message[];
  signal: AbortSignal;
  /** How many characters of the present try have arrived. */
  onProgress?(characters: number): void;
  /** Told of each call to the server as it ends, the last one too. */
  onTry?(one: Try): void;
}

export interface Try {
  model: string;
  ms: number;
  /** Why its reply was not used, if so. */
  fault?: string;
}

/** A failure rejects with a `ProblemError`: `cancelled`, or one of the `llm-` codes. */
export interface Llm {
  readonly isSetUp: ReadonlySignal<boolean>;
  /** A reply that fits the schema. `name` tells the server, and a reader of its log, what is asked for. */
  ask<Value>(request: LlmRequest & { name: string; schema: z.ZodType<Value> }): Promise<Value>;
  /** By default C#, without the fence, reasoning or prose round it. */
  write(request: LlmRequest, language?: 'C#' | 'YAML'): Promise<string>;
}
