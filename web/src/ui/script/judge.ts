// Puts a script to the guard.
import type { Finding } from '../../bridge/guard.ts';
import type { Params } from '../../bridge/protocol.ts';
import type { ToolFile } from '../../bridge/tool.ts';
import { givenIn } from '../../language/given.ts';
import type { Services } from '../services.ts';
import { misfitIn, withAdvice } from './advice.ts';
import { type Script, toolOf } from './script.ts';

export interface Verdict {
  script: Script;
  findings: Finding[];
  /** The script as it was judged, for `tools.draft`. */
  request: Params<'tools.draft'>;
  ownsTransactions: boolean;
}

/** A change that opens its own transactions, as pasted code does, gets to: the host's group still takes them back. */
export async function judge({ host, agent }: Services, script: Script): Promise<Verdict> {
  const tool = toolOf(script);
  const given = script.purpose.trim() ? givenIn([script.purpose], agent.vocabulary.value?.lengthUnit) : undefined;

  async function check(transaction: ToolFile['transaction']): Promise<Verdict> {
    const request = { text: JSON.stringify({ ...tool, transaction }), given };
    const misfit = misfitIn(tool.script);
    const findings = misfit ? [misfit] : withAdvice((await host.call('script.check', request)).findings, tool.script);
    return { script, findings, request, ownsTransactions: transaction === 'own' };
  }

  // A chain's steps commit one by one.
  if (/\bcontext\.(Step|Sequence)\(/.test(tool.script) && ['write', 'file'].includes(tool.effect)) return check('own');
  const inHosts = await check('host');
  if (tool.effect !== 'write' || aboutTransactions(inHosts) === 0) return inHosts;
  const inOwn = await check('own');
  return aboutTransactions(inOwn) < aboutTransactions(inHosts) ? inOwn : inHosts;
}

export function aboutTransactions({ findings }: Verdict): number {
  return findings.filter(({ reason }) => reason === 'transaction').length;
}
