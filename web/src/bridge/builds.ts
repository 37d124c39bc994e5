// What the host remembers of sequences, parts and requests of several steps, so that they can be reopened.
import { z } from 'zod';
import { document, offset, page } from './params.ts';
import { Step } from './run.ts';

const named = { build: z.string(), label: z.string() };
const OpenedBuild = z.object({ ...named, time: z.string(), steps: z.array(Step) });

/** `names` has the levels and types that its arguments give by id. */
export const PastBuild = OpenedBuild.extend({ names: z.record(z.string(), z.string()) });
export type PastBuild = z.infer<typeof PastBuild>;

export const buildMethods = {
  /** Of every model, newest first. */
  'builds.list': { params: z.object({ offset }), result: page(PastBuild) },
  /** The version that this model has, with today's ids. */
  'builds.open': { params: z.object({ document, build: z.string() }), result: OpenedBuild },
  'builds.ofSelection': { params: z.object({ document }), result: z.object({ found: z.object(named).nullable() }) },
} as const;
