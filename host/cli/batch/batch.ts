import { appendFile, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { causeOf, readUsersFile } from '../read-file.ts';
import { askDocuments } from './ask-documents.ts';
import { buildFloors } from './build-floors.ts';
import { checkScripts } from './check-scripts.ts';
import { failure } from './outcome.ts';
import { readCases } from './read-cases.ts';
import { type Replayed, replay, searchApi } from './replay.ts';
import { type LlmFlags, llmOf, llmSummary, useLlm } from './use-llm.ts';
import { withPane } from './with-pane.ts';

const MAX_CASES_MEGABYTES = 200;

interface Flags extends LlmFlags {
  out: string;
  revit?: string;
}

export async function batch(file: string, flags: Flags): Promise<void> {
  const { out, revit } = flags;
  const llm = llmOf(flags);
  const cases = readCases(await readUsersFile(file, MAX_CASES_MEGABYTES), file, dirname(file));
  const requests = cases.flatMap(({ request }) => request ?? []);
  const clauses = cases.flatMap(({ clause }) => clause ?? []);
  const plans = cases.flatMap(({ plan }) => plan ?? []);
  const documents = [
    ...clauses.flatMap(({ files }) => files.map(({ path }) => path)),
    ...plans.map(({ file }) => file),
  ];
  await checkOutput(out, [file, ...new Set([...requests.map(({ model }) => model), ...documents])]);

  const questions = cases.flatMap(({ question }) => question ?? []);
  const log = console.error;
  const scripts = cases.flatMap(({ script }) => script ?? []);
  const checked = await checkScripts(scripts, revit, log);
  const [quoted, built, replayed, searched] =
    requests.length + questions.length + clauses.length + plans.length === 0
      ? []
      : await withPane({ revitFolder: revit, isLazy: requests.length === 0 }, log, async (pane, host) => {
          // First, while no model is open and no LLM is set up, so that other cases have no bearing on them.
          const quotes = await askDocuments(pane, clauses, log);
          const floors = await buildFloors(host, pane, plans, log);
          if (llm && requests.length > 0) await useLlm(host, pane, llm, log);
          return [
            quotes,
            floors,
            await replay(host, pane, requests, log),
            await searchApi(pane, questions, log),
          ] as const;
        });
  const results = cases.map(({ id, kind, request, script, clause, plan, question = '' }) => ({
    id,
    ...((script && checked.get(script)) ??
      (clause && quoted?.get(clause)) ??
      (plan && built?.get(plan)) ??
      (request ? replayed?.get(request) : searched?.get(question)) ??
      unsupported(kind)),
  }));
  await writeFile(out, results.map((result) => `${JSON.stringify(result)}\n`).join(''));

  const counts = new Map<string, number>();
  for (const outcome of results.map((result) =>
    'outcome' in result
      ? result.outcome
      : 'verdict' in result
        ? `${result.verdict}ed`
        : 'walls' in result
          ? 'traced'
          : 'searched',
  ))
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  console.error(`Wrote ${out}: ${[...counts].map(([outcome, count]) => `${count} ${outcome}`).join(', ')}.`);
  if (llm) console.error(llmSummary([...(replayed?.values() ?? [])]));
}

function unsupported(kind: string): Replayed {
  const message = `Cases of kind ${JSON.stringify(kind)} are not supported. This release replays the kinds "request", "api", "script", "clause" and "drawing".`;
  return { ms: 0, ...failure({ code: 'not-supported', message }) };
}

/** Before the long run, and without emptying the results of an earlier one. */
async function checkOutput(out: string, inputs: string[]): Promise<void> {
  const identityOf = (path: string): Promise<string | undefined> =>
    stat(path, { bigint: true }).then(
      ({ dev, ino }) => `${dev}:${ino}`,
      () => undefined,
    );
  const [output, ...read] = await Promise.all([out, ...inputs].map(identityOf));
  if (output && read.includes(output)) throw new Error(`${out} is one of the batch's inputs. Give --out another file.`);
  await appendFile(out, '').catch((error: unknown) => {
    throw new Error(`Cannot write ${out}: ${causeOf(error)}.`);
  });
}
