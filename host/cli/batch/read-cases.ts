import { resolve } from 'node:path';
import { z } from 'zod';

export const MAX_CASES = 100_000;
const FAULTS_SHOWN = 20;

const Text = z.string('must be text in double quotes');
const AnyCase = z.object(
  {
    id: z.union([z.string().min(1, 'is empty'), z.number()], 'must be text or a number'),
    kind: Text.trim().toLowerCase(),
  },
  'a case must be a JSON object',
);
const RequestFields = z.object({
  model: Text.min(1, 'is empty'),
  say: Text.regex(/\S/, 'is empty'),
  // biome-ignore lint/suspicious/noThenProperty: the case format names it.
  then: z.array(Text, 'must be a list of texts').nullish(),
});

const ScriptFields = RequestFields.pick({ say: true }).extend({ code: Text });

const Paths = z.array(Text.min(1, 'is empty'), 'must be a list of files');
const ClauseFields = RequestFields.pick({ say: true }).extend({
  files: Paths.min(1, 'is empty'),
  superseded: Paths.nullish(),
});

const LayerNames = z.array(Text, 'must be a list of layers').optional();
const DrawingFields = z.object({
  file: Text.min(1, 'is empty'),
  unit: z.enum(['mm', 'cm', 'm', 'in', 'ft'], 'must be mm, cm, m, in or ft').optional(),
  layers: z
    .object(
      {
        walls: LayerNames,
        doors: LayerNames,
        windows: LayerNames,
        columns: LayerNames,
        grids: LayerNames,
        rooms: LayerNames,
      },
      'must be lists of layers by their role',
    )
    .optional(),
});

/** `file` is an absolute path. */
export type Plan = z.infer<typeof DrawingFields>;

export interface ClauseQuestion {
  /** Each once, in the order of their absolute paths. `name` is as the case has it. */
  files: { name: string; path: string; isSuperseded: boolean }[];
  say: string;
}

export interface Request {
  /** An absolute path. */
  model: string;
  /** `say`, and then `then`. */
  messages: string[];
}

export interface Script {
  say: string;
  code: string;
}

export interface Case {
  id: string | number;
  kind: string;
  /** Of the kind `request`. */
  request?: Request;
  /** Of the kind `api`. */
  question?: string;
  /** Of the kind `script`. */
  script?: Script;
  /** Of the kind `clause`. */
  clause?: ClauseQuestion;
  /** Of the kind `drawing`. */
  plan?: Plan;
}

/** Throws with the faulty lines, so that a long run never starts on a file that has to be mended. */
export function readCases(bytes: Uint8Array, fileName: string, folder: string): Case[] {
  const cases: Case[] = [];
  const faults: string[] = [];
  const lineOfId = new Map<Case['id'], number>();

  for (const [index, line] of decode(bytes, fileName)
    .split(/\r\n?|\n/)
    .entries()) {
    const text = line.trim();
    if (!text) continue;
    if (cases.length === MAX_CASES) throw new Error(`${fileName} has more than ${MAX_CASES} cases. Split it.`);
    try {
      const read = readCase(text, folder);
      const earlier = lineOfId.get(read.id);
      if (earlier) throw new Error(`the id ${JSON.stringify(read.id)} is already on line ${earlier}`);
      lineOfId.set(read.id, index + 1);
      cases.push(read);
    } catch (error) {
      if (faults.push(`  line ${index + 1}: ${(error as Error).message}`) === FAULTS_SHOWN) break;
    }
  }

  if (faults.length > 0) throw new Error([`${fileName} must hold one JSON case a line.`, ...faults].join('\n'));
  if (cases.length === 0) throw new Error(`${fileName} has no cases.`);
  return cases;
}

function decode(bytes: Uint8Array, fileName: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${fileName} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}

function readCase(line: string, folder: string): Case {
  const json: unknown = JSON.parse(line);
  const { id, kind } = check(AnyCase, json);
  if (kind === 'api') return { id, kind, question: check(RequestFields.pick({ say: true }), json).say };
  if (kind === 'script') return { id, kind, script: check(ScriptFields, json) };
  if (kind === 'clause') return { id, kind, clause: clauseQuestionOf(check(ClauseFields, json), folder) };
  if (kind === 'drawing') {
    const plan = check(DrawingFields, json);
    return { id, kind, plan: { ...plan, file: pathOf(plan.file, folder) } };
  }
  if (kind !== 'request') return { id, kind };
  const { model, say, then } = check(RequestFields, json);
  const request = { model: pathOf(model, folder), messages: [say, ...(then ?? [])] };
  return { id, kind, request };
}

/** A file written on Windows is replayed on a build server too. */
function pathOf(name: string, folder: string): string {
  return resolve(folder, name.replaceAll('\\', '/'));
}

function clauseQuestionOf({ files, superseded, say }: z.infer<typeof ClauseFields>, folder: string): ClauseQuestion {
  const names = new Map(files.map((name) => [pathOf(name, folder), name]));
  const stray = superseded?.find((name) => !names.has(pathOf(name, folder)));
  // A misspelt name would leave the old edition in force.
  if (stray) throw new Error(`"superseded" has ${JSON.stringify(stray)}, which is not among "files"`);
  const old = new Set(superseded?.map((name) => pathOf(name, folder)));
  const sorted = [...names].sort(([one], [other]) => (one < other ? -1 : 1));
  return { files: sorted.map(([path, name]) => ({ name, path, isSuperseded: old.has(path) })), say };
}

function check<Shape>(schema: z.ZodType<Shape>, json: unknown): Shape {
  const { data, error } = schema.safeParse(json, { reportInput: true });
  if (!error) return data;
  const faults = error.issues.slice(0, 3).map(({ path, input, message }) => {
    if (path.length === 0) return message;
    return `"${z.core.toDotPath(path)}" ${input === undefined ? 'is missing' : message}`;
  });
  throw new Error(faults.join('; '));
}
