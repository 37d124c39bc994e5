// A client's code, past the guard and held by the host.
import type { Finding } from '../../../../../web/src/bridge/guard.ts';
import type { Host } from '../../../../../web/src/bridge/host.ts';
import { ProblemError } from '../../../../../web/src/bridge/problem.ts';
import type { Tool, ToolFile } from '../../../../../web/src/bridge/tool.ts';
import { effectOf } from '../../../../../web/src/tools/peers/effect.ts';
import { refusal } from '../../arguments.ts';
import { authorsColumn, scriptOf } from './script-of.ts';
import { toolOf, type Values } from './written.ts';

const MOST_FINDINGS = 12;
const MOST_OVERLOADS = 6;

export interface Code {
  code: string;
  /** Without it, the code's own look decides. A change that is missed runs with no transaction, and fails. */
  effect?: 'read' | 'ui' | 'write';
  parameters?: Values;
}

export async function draftOf(host: Host, { code, effect, parameters = {} }: Code, isReadOnly = false): Promise<Tool> {
  const seen = effectOf({ read_only: isReadOnly }, code);
  const script = scriptOf(code, Object.keys(parameters));
  async function draft(keys: Pick<ToolFile, 'effect' | 'transaction'>) {
    const wording = { title: 'Script', description: 'Code from an MCP client.' };
    const tool = toolOf({ set: 'scripts', name: 'script', script }, { ...wording, ...keys }, parameters);
    return { tool, ...(await host.call('tools.draft', { text: JSON.stringify(tool) })) };
  }

  const wanted = effect ?? (isReadOnly && seen.effect === 'write' ? 'read' : seen.effect);
  let drafted = await draft({ effect: wanted, transaction: wanted === 'write' ? seen.transaction : 'host' });
  // The guard knows a transaction however it is spelt.
  const mayWrite = !isReadOnly && (effect ?? 'write') === 'write' && drafted.tool.transaction === 'host';
  if (mayWrite && drafted.findings.some(({ reason }) => reason === 'transaction'))
    drafted = await draft({ effect: 'write', transaction: 'own' });
  if (drafted.hash) return { ...drafted.tool, hash: drafted.hash, origin: 'draft' };
  throw atAuthorsLines(refused(drafted.findings, isReadOnly), code, script);
}

function refused(findings: Finding[], isReadOnly: boolean): ProblemError {
  const diagnostics = findings.slice(0, MOST_FINDINGS).map(({ line, column, reason, message, fix, overloads = [] }) => {
    const advice = isReadOnly && reason === 'transaction' ? 'This gateway only reads.' : fix;
    return { line, column, id: reason, message: [message, advice, ...overloads.slice(0, MOST_OVERLOADS)].join('\n') };
  });
  const count = findings.length === 1 ? 'a fault' : `${findings.length} faults`;
  const next = 'Correct the code and call again. search_api gives the real signatures.';
  return refusal('compile-error', `The guard found ${count} in the code, so nothing was run.`, next, { diagnostics });
}

export function atAuthorsLines<Thrown>(error: Thrown, code: string, script: string): Thrown | ProblemError {
  if (!(error instanceof ProblemError) || !error.problem.diagnostics) return error;
  const [authors, scripts] = [code.split(/\r\n?|\n/), script.split('\n')];
  const diagnostics = error.problem.diagnostics.map(({ line, column, ...rest }) => ({
    line: Math.min(line, authors.length),
    column: authorsColumn(authors[line - 1] ?? '', scripts[line - 1] ?? '', column),
    ...rest,
  }));
  return new ProblemError({ ...error.problem, diagnostics });
}
