// These run in the page, so each may use nothing else of this file.
import type { Agent } from '../../../web/src/agent/agent.ts';
import type { Answers } from '../../../web/src/documents/answers/answers.ts';
import type { Quote } from '../../../web/src/documents/answers/quote.ts';
import type { Documents } from '../../../web/src/documents/documents.ts';

interface BatchWindow {
  lintel: { agent: Agent; documents: Promise<Documents>; answers: Promise<Answers> };
}

export interface Given {
  name: string;
  base64: string;
  isSuperseded: boolean;
}

export type Shelved = { id: string } | { fault: string };

export async function importDocument({ name, base64, isSuperseded }: Given): Promise<Shelved> {
  const documents = await (window as unknown as BatchWindow).lintel.documents;
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  try {
    const { id } = (await documents.import(new File([bytes], name))).document;
    await documents.edit(id, { status: isSuperseded ? 'superseded' : 'in-force' });
    return { id };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

/** Removes all the others, and waits until these are indexed. */
export async function keepDocuments(ids: string[]): Promise<void> {
  const { lintel } = window as unknown as BatchWindow;
  const documents = await lintel.documents;
  for (const { id } of await documents.refresh()) if (!ids.includes(id)) await documents.remove(id);
  await (await lintel.answers).settled();
}

/** What Ask shows for a typed question, for a user who means the documents. Nothing if Ask takes it elsewhere. */
export async function quotesFor(question: string): Promise<Quote[] | undefined> {
  const { agent, answers } = (window as unknown as BatchWindow).lintel;
  agent.clear();
  let turn = await agent.say(question);
  if (turn.state.is === 'either') turn = await agent.direct(turn.id, 'documents');
  return turn.state.is === 'cited' ? (await (await answers).find(turn.text)).quotes : undefined;
}
