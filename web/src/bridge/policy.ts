// The office's rules. The host enforces them; a page asks only so as not to offer what would be refused.
import { z } from 'zod';
import { nothing } from './params.ts';
import { Problem } from './problem.ts';

const texts = z.array(z.string());
const caption = z.object({ en: z.string(), zh: z.string() });

export const PolicyStatus = z.object({
  /** Empty where there is no policy. */
  files: texts,
  /** A file cannot be read, and so nothing is allowed. */
  problem: Problem.nullable(),
  contact: z.string().nullable(),
  isReadOnly: z.boolean(),
  allowsExports: z.boolean(),
  allowsCode: z.boolean(),
  allowsMcp: z.boolean(),
  /** `null` for any. */
  llmEndpoints: texts.nullable(),
  /** Those of the policy's groups that the user is in. */
  groups: texts,
  /** `null` for all. */
  toolSets: texts.nullable(),
  documentFolders: texts,
  mayImportDocuments: z.boolean(),
  warningsRollBack: z.boolean(),
  confirm: z.object({ deletingOver: z.int().nullable(), modelExports: z.boolean(), mcpWrites: z.boolean() }),
  /** The names in `tools.list` that would be refused. */
  forbiddenTools: texts,
});
export type PolicyStatus = z.infer<typeof PolicyStatus>;

export const policyMethods = {
  'policy.status': { params: nothing, result: PolicyStatus },

  // Studio alone has these: they are its frame's stand-in for a dialog of Revit's.

  'studio.confirmation': {
    params: nothing,
    result: z.object({
      question: z
        .object({ id: z.string(), heading: caption, lines: z.array(caption), secondsLeft: z.number() })
        .nullable(),
    }),
  },
  /** `found` is false if that question no longer waits. */
  'studio.confirm': {
    params: z.object({ id: z.string(), isConfirmed: z.boolean() }),
    result: z.object({ found: z.boolean() }),
  },
} as const;

export const policyNotifications = {
  'policy.changed': nothing,
  /** The rules, or what an office's folder of documents holds, are others. */
  'documents.changed': nothing,
  /** A question has been put, or has ended. */
  'studio.confirming': nothing,
} as const;
