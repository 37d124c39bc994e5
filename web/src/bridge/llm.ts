import { z } from 'zod';
import { key as exchange, nothing, timeout } from './params.ts';
import { Problem } from './problem.ts';

const text = z.string();
const optional = text.optional();
/** Left out, the stored key stays if it is for the same origin. `null` drops it. */
const key = text.nullish();
const hasKey = z.boolean();

const LlmSetup = z.object({
  endpoint: text,
  hasKey,
  /** Until it is chosen, the server can be asked only for its models. */
  strong: optional,
  light: optional,
  /** With no endpoint of its own, it is a model of the main one. */
  fallback: z.object({ model: text, endpoint: optional, hasKey }).optional(),
  /** How long the server may be silent, in ms. */
  timeout: z.int(),
  isOn: z.boolean(),
});
export type LlmSetup = z.infer<typeof LlmSetup>;

/** `problem` says why llm.json cannot be read, and `refusal` why office rules forbid the set-up. */
const LlmStatus = z.object({ setup: LlmSetup.optional(), problem: Problem.optional(), refusal: Problem.optional() });
export type LlmStatus = z.infer<typeof LlmStatus>;

export const llmMethods = {
  'llm.status': { params: nothing, result: LlmStatus },
  /** Replaces the whole set-up. It contacts nothing. */
  'llm.configure': {
    params: z.object({
      endpoint: text,
      key,
      strong: optional,
      light: optional,
      fallback: z.object({ model: text, endpoint: optional, key }).optional(),
      timeout,
      isOn: z.boolean().optional(),
    }),
    result: LlmStatus,
  },
  'llm.forget': { params: nothing, result: LlmStatus },
  /** Answers once the server's headers have come. The caller names the exchange. */
  'llm.send': {
    params: z.object({
      exchange,
      to: z.enum(['main', 'fallback']),
      path: z.enum(['chat/completions', 'models']),
      body: optional,
    }),
    result: z.object({ status: z.int(), headers: z.record(text, text) }),
  },
  /** Waits for the next part of the reply. */
  'llm.read': { params: z.object({ exchange }), result: z.object({ text, isDone: z.boolean() }) },
  'llm.cancel': { params: z.object({ exchange }), result: nothing },
} as const;

export const llmNotifications = { 'llm.changed': LlmStatus } as const;
