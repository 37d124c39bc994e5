// What is said of a wrong name or a malformed argument.
import { distance } from 'fastest-levenshtein';
import type { z } from 'zod';
import { type Problem, ProblemError } from '../../../web/src/bridge/problem.ts';

const LONGEST_QUOTED = 80;

export function refusal(code: string, message: string, next: string, more: Partial<Problem> = {}): ProblemError {
  return new ProblemError({ code, message, next, ...more });
}

export const quoted = (text: string): string => JSON.stringify(text.slice(0, LONGEST_QUOTED));

const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** A sentence with a space before it, or nothing if no name is near. */
export function didYouMean(given: string, names: string[]): string {
  const typed = bare(given.slice(0, LONGEST_QUOTED));
  const within = Math.max(1, Math.floor(typed.length / 3));
  const isPart = (part: string, whole: string): boolean => part.length >= 4 && whole.includes(part);
  const [nearest] = names
    .map((name) => ({ name, apart: distance(typed, bare(name)) }))
    .filter(
      ({ name, apart }) =>
        apart <= within + 1 - Number(typed.length < 5) || isPart(typed, bare(name)) || isPart(bare(name), typed),
    )
    .sort((a, b) => a.apart - b.apart);
  return nearest ? ` Did you mean "${nearest.name}"?` : '';
}

export function checkArgumentNames(tool: string, args: object, names: string[]): void {
  const wrong = Object.keys(args).find((name) => !names.includes(name));
  if (wrong === undefined) return;
  const next = names.length > 0 ? `Its arguments are: ${names.join(', ')}.` : 'Call it with no arguments.';
  throw refusal('unknown-argument', `${tool} has no argument ${quoted(wrong)}.${didYouMean(wrong, names)}`, next);
}

export function parseArguments<Schema extends z.ZodObject>(
  tool: string,
  schema: Schema,
  args: Record<string, unknown>,
): z.infer<Schema> {
  checkArgumentNames(tool, args, Object.keys(schema.shape));
  // Some clients send null for what they leave out.
  const given = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0] as z.core.$ZodIssue;
  const parameter = String(path[0]);
  throw parameter in given
    ? refusal('invalid-argument', `${path.join('.')}: ${message}`, `Correct it and call ${tool} again.`, { parameter })
    : refusal('missing-argument', `${tool} needs "${parameter}".`, `Add it and call ${tool} again.`, { parameter });
}
