import { effect } from '@preact/signals';
import type { Agent } from '../../agent/agent.ts';
import type { DocumentInfo } from '../../bridge/model.ts';
import type { Rehearsal } from '../../bridge/run.ts';

const rehearsedOn = new WeakMap<Rehearsal, DocumentInfo>();

/** Notes the revision at which each preview arrives. The host refuses a stale ticket anyway; this tells the user first. */
export function watchRehearsals(agent: Agent): void {
  effect(() => {
    const document = agent.status.peek()?.document;
    for (const { state } of agent.turns.value) {
      if (document && state.is === 'previewing' && !rehearsedOn.has(state.rehearsal)) {
        rehearsedOn.set(state.rehearsal, document);
      }
    }
  });
}

export function isStale(rehearsal: Rehearsal, document: DocumentInfo | null | undefined): boolean {
  const then = rehearsedOn.get(rehearsal) ?? document;
  return then?.token !== document?.token || then?.revision !== document?.revision;
}
