// The ribbon: the tools that the user pinned, what a click on one did, and what it leaves for the pane to do.
import { z } from 'zod';
import { Localized } from '../words/localized.ts';
import { Problem } from './problem.ts';
import { Result, Tally } from './run.ts';
import { ToolFile, ToolHash, ToolName } from './tool.ts';

export const PinId = z.string().min(1).max(100);

/** The name of a picture. A window that has none of that name draws the one for the tool's effect. */
export const IconName = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/);

export const Pin = z.object({
  id: PinId,
  /** Which of the ribbon's buttons it has, from 0. */
  slot: z.int(),
  tool: ToolName,
  /** The version that the user approved, which is the one that a click runs. */
  hash: ToolHash,
  title: Localized,
  description: Localized,
  effect: ToolFile.shape.effect,
  /** As it was pinned, or else the tool's effect. */
  icon: IconName,
  /** It asks for no value. */
  isOneClick: z.boolean(),
  /** The tool's current version is another one. */
  isOutdated: z.boolean(),
  /** Why the approved version cannot be run. */
  problem: z.string().optional(),
});
export type Pin = z.infer<typeof Pin>;

export const Ribbon = z.object({
  pins: z.array(Pin),
  slots: z.int(),
  /** Why ribbon.json cannot be read. Until it can, nothing is pinned or unpinned. */
  problem: Problem.optional(),
});
export type Ribbon = z.infer<typeof Ribbon>;

export const Clicked = z.object({
  /** Only `applied` has changed the model. The two `needs` leave a wish. */
  outcome: z.enum(['applied', 'answered', 'nothing', 'needs-values', 'needs-approval', 'failed']),
  /** The tool's title and a few lines on what happened, both in the user's language. */
  title: z.string(),
  message: z.string(),
  /** After `applied`: what `change.undo` takes. */
  revision: z.int().optional(),
  /** What was changed, or for `needs-approval` what would be. */
  tallies: z.array(Tally),
  /** After `applied` and `answered`. */
  results: z.array(Result),
  /** What stopped it. */
  problem: Problem.optional(),
  /** As in the reply of an apply. */
  unrecorded: z.string().optional(),
});
export type Clicked = z.infer<typeof Clicked>;

/** A click that the pane must finish: by opening the tool's form, or by previewing it with its fixed values. */
export const Wish = z.object({ tool: ToolName, hash: ToolHash, as: z.enum(['form', 'preview']) });
export type Wish = z.infer<typeof Wish>;
