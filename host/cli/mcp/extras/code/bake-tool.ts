import { createHash } from 'node:crypto';
import { parse } from 'yaml';
import { z } from 'zod';
import type { Host } from '../../../../../web/src/bridge/host.ts';
import { ProblemError } from '../../../../../web/src/bridge/problem.ts';
import type { Tool, ToolFile } from '../../../../../web/src/bridge/tool.ts';
import { withCalled } from '../../../../../web/src/tools/bake.ts';
import { freeName } from '../../../../../web/src/tools/bake-store.ts';
import { askedEachTime, BAKED_SET } from '../../../../../web/src/tools/baked.ts';
import { chainFolder } from '../../../../../web/src/tools/chain-folder.ts';
import { compileToolFolder } from '../../../../../web/src/tools/compile-folder.ts';
import { filesOf } from '../../../../../web/src/tools/folder-files.ts';
import { folderOf } from '../../../../../web/src/tools/folder-of.ts';
import { keyOf } from '../../../../../web/src/words/tokens.ts';
import { didYouMean, quoted, refusal } from '../../arguments.ts';
import { type Call, defineTool, type GatewayTool, type Reply } from '../../gateway-tool.ts';
import { type Code, draftOf } from './draft.ts';
import { pinsCalling } from './pinned-callers.ts';
import { runDraft } from './run-code.ts';
import { scriptOf } from './script-of.ts';
import { toolOf, Values } from './written.ts';

/** A longer one would be cut short on its button. */
const Title = z
  .string()
  .max(40)
  .refine((title) => keyOf(title) !== '', 'It needs a word.');

const OF_STEPS = {
  title: Title,
  description: z.string(),
  titleZh: Title.optional(),
  examples: z.array(z.string()).optional().describe('Requests that should find it'),
  parameters: Values.optional().describe(
    'As {"by":{"type":"length","title":"Raise by","default":"300 mm"}}. With a default for each, its button runs in one click',
  ),
  steps: z
    .array(Values)
    .optional()
    .describe('As for run_tools, with no ids; {"parameter":"by"} may stand for any value'),
  tryWith: Values.optional().describe('Arguments for a trial run, which is taken back. If it fails, nothing is saved'),
  replace: z.string().optional().describe("The name of the user's tool to replace, only if they asked"),
};
const OF_CODE = { code: z.string().optional(), effect: z.enum(['read', 'ui', 'write']).optional() };
type Recipe = z.infer<z.ZodObject<typeof OF_STEPS & typeof OF_CODE>>;

const Steps = z.array(z.strictObject({ tool: z.string(), arguments: Values.default({}) }));

export function bakeTool(takesCode: boolean): GatewayTool {
  return defineTool({
    name: 'bake_tool',
    title: 'Save as a tool',
    description:
      `Saves ${takesCode ? 'code (as for run_code) or steps' : 'steps'} that have worked as an editable tool. ` +
      "The user finds it in Lintel's Tools tab, types its title, or pins it to the ribbon.",
    effect: 'save',
    input: takesCode ? { ...OF_STEPS, ...OF_CODE } : OF_STEPS,
    run: bake,
  });
}

async function bake(recipe: Recipe, call: Call): Promise<Reply> {
  const { host } = await call.revit();
  const library = await call.library();
  const replaced = recipe.replace === undefined ? undefined : usersTool(recipe.replace, library);
  const titles = [recipe.title, recipe.titleZh].flatMap((title) => (title === undefined ? [] : keyOf(title)));
  const namesake = library.find(
    (tool) => tool !== replaced && Object.values(tool.title).some((title) => titles.includes(keyOf(title))),
  );
  const own = replaced ?? (namesake?.origin === 'user' ? namesake : undefined);
  const name = own?.name ?? (await freeName(host, recipe.title, library));

  const tool = await toolFrom(recipe, name, call, library);
  const folder = folderOf(tool);
  const text = compileToolFolder(folder);
  // The same call again, as after a timeout, finds its own work.
  const isSaved = own?.hash === createHash('sha256').update(text).digest('hex');
  if (namesake && !(isSaved && namesake === own)) throw titleTaken(namesake);

  const { pins, problem } = await host.call('ribbon.list', {});
  if (problem && replaced) throw new ProblemError(problem);
  const [caller] = isSaved ? [] : await pinsCalling(host, pins, name, library);
  if (caller) {
    const message = `The pinned button ${quoted(caller.title.en)} calls ${name}, so this would change what it runs.`;
    throw refusal('name-taken', message, 'Bake it under another title.');
  }
  const trial = recipe.tryWith && (await tried(host, call, tool, text, recipe.tryWith));
  if (!isSaved) await host.call('tools.save', { text, files: filesOf(folder), replaces: replaced?.hash });

  const pin = pins.find((one) => one.tool === name);
  const pinning = pin
    ? "Its button runs the version that was pinned, until the user approves another in Lintel's Tools tab."
    : "Only the user can pin it to the ribbon, in Lintel's Tools tab.";
  return {
    name,
    effect: tool.effect,
    folder: `${BAKED_SET}/${name}`,
    outcome: isSaved ? 'saved already' : replaced ? 'replaced; the earlier version is kept' : 'saved',
    trial: trial ?? 'It compiles. It was not run.',
    asksFor: askedEachTime(tool).map((parameter) => parameter.name),
    next: `To use it, call run_tools with the tool ${name}. ${pinning}`,
  };
}

function usersTool(name: string, library: Tool[]): Tool {
  const own = library.filter(({ origin }) => origin === 'user');
  const found = own.find((tool) => tool.name === name);
  if (found) return found;
  const hint = didYouMean(
    name,
    own.map((tool) => tool.name),
  );
  throw refusal('unknown-tool', `The user has no tool named ${quoted(name)}.${hint}`, 'Leave out "replace".');
}

function titleTaken({ name, origin }: Tool): ProblemError {
  const or = origin === 'user' ? ` If the user wants that tool replaced, add "replace": "${name}".` : '';
  return refusal('name-taken', `The tool ${name} has that title. Nothing was saved.`, `Choose another title.${or}`);
}

async function toolFrom(recipe: Recipe, name: string, call: Call, library: Tool[]): Promise<ToolFile> {
  const { code, steps, description, examples, parameters } = recipe;
  const wording = { title: { en: recipe.title, zh: recipe.titleZh }, description, examples };
  if ((code === undefined) === (steps === undefined)) {
    throw refusal('invalid-argument', 'bake_tool needs either "steps" or "code".', 'Give exactly one of them.');
  }
  if (code !== undefined) {
    const { effect, transaction } = await draftOf((await call.revit()).host, recipe as Code);
    const script = scriptOf(code, Object.keys(parameters ?? {}), '\n');
    const tool = toolOf({ set: BAKED_SET, name, script }, { ...wording, effect, transaction }, parameters);
    return withCalled(tool, library, [name]);
  }

  const read = Steps.safeParse(steps).data;
  if (!read) throw refusal('invalid-argument', 'Each step is {"tool", "arguments"}.', 'Correct the steps.');
  const called = [];
  for (const step of read) {
    const { tool, arguments: given } = await call.step(step.tool, step.arguments);
    called.push({ tool: withCalled(library.find((one) => one.name === tool) as Tool, library), arguments: given });
  }
  const { yaml, ...folder } = chainFolder(
    { steps: called, values: [] },
    { name, title: name, description: { en: name } },
  );
  return toolOf(folder, { ...parse(yaml), ...wording }, parameters);
}

/** Without the ticket: what is saved is applied by its own name. */
async function tried(host: Host, call: Call, tool: ToolFile, text: string, values: Values): Promise<Reply> {
  const { hash, findings } = await host.call('tools.draft', { text });
  if (!hash) throw refusal('compile-error', findings[0]?.message ?? '', findings[0]?.fix ?? '');
  const {
    ticket: _,
    next: __,
    more: ___,
    ...outcome
  } = await runDraft(call, { ...tool, hash, origin: 'draft' }, values, tool.title.en);
  return outcome.state === 'previewed'
    ? { ...outcome, note: 'The trial was taken back: nothing has changed.' }
    : outcome;
}
