import { basename } from 'node:path';
import { asProblem } from '../../../web/src/bridge/problem.ts';
import { readUsersFile } from '../read-file.ts';
import type { BatchPane } from './batch-pane.ts';
import { failure, type Outcome } from './outcome.ts';
import type { ClauseQuestion } from './read-cases.ts';
import type { Log } from './with-pane.ts';

const MAX_DOCUMENT_MEGABYTES = 100;

interface Hits {
  hits: { document: string; clause: string; text: string }[];
  /** Ask did not take the question to the documents. */
  isMisrouted?: true;
}

export type Quoted = { ms: number } & (Hits | Outcome);

/** Asks the questions set by set, so that each set of files is imported once. It leaves Library empty. */
export async function askDocuments(
  pane: BatchPane,
  questions: ClauseQuestion[],
  log: Log,
): Promise<Map<ClauseQuestion, Quoted>> {
  const quoted = new Map<ClauseQuestion, Quoted>();
  if (questions.length === 0) return quoted;
  const sets = new Map<string, ClauseQuestion[]>();
  for (const question of questions) {
    const key = JSON.stringify(question.files);
    sets.set(key, sets.get(key) ?? []);
    sets.get(key)?.push(question);
  }

  for (const its of sets.values()) {
    const files = its[0]?.files ?? [];
    log(`${files.map(({ name }) => name).join(', ')}: ${its.length} ${its.length === 1 ? 'case' : 'cases'}`);
    const names = await shelve(pane, files).catch((error: unknown) => {
      const { message } = asProblem(error);
      log(message);
      return message;
    });
    for (const question of its) {
      if (typeof names === 'string')
        quoted.set(question, { ms: 0, ...failure({ code: 'bad-document', message: names }) });
      else quoted.set(question, await askOne(pane, question.say, names));
    }
  }
  await shelve(pane, []);
  return quoted;
}

/** Makes these files all that Library holds, and gives each document's name in the case file by its id. */
async function shelve(pane: BatchPane, files: ClauseQuestion['files']): Promise<Map<string, string>> {
  if (!pane.isLoaded) await pane.load();
  const names = new Map<string, string>();
  for (const { name, path, isSuperseded } of files) {
    const base64 = (await readUsersFile(path, MAX_DOCUMENT_MEGABYTES)).toString('base64');
    const imported = await pane.importDocument({ name: basename(path), base64, isSuperseded });
    if ('fault' in imported) throw new Error(`Cannot import ${path}: ${imported.fault}`);
    names.set(imported.id, name);
  }
  await pane.keepDocuments([...names.keys()]);
  return names;
}

async function askOne(pane: BatchPane, say: string, names: Map<string, string>): Promise<Quoted> {
  if (!pane.isLoaded) {
    await pane.load();
    await pane.keepDocuments([...names.keys()]);
  }
  const started = performance.now();
  const elapsed = (): number => Math.round(performance.now() - started);
  try {
    const quotes = await pane.askDocuments(say);
    if (!quotes) return { ms: elapsed(), hits: [], isMisrouted: true };
    return {
      ms: elapsed(),
      hits: quotes.map(({ id, clause, text }) => ({ document: names.get(id) ?? id, clause, text })),
    };
  } catch (error) {
    return { ms: elapsed(), ...failure(asProblem(error)) };
  }
}
