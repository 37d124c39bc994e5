import type { Answers } from '../documents/answers/answers.ts';
import type { Documents } from '../documents/documents.ts';
import type { Understanding } from '../language/reading.ts';
import type { TurnState } from './turn.ts';

export interface Papers {
  documents?: Promise<Documents>;
  answers?: Promise<Answers>;
}

async function drawingsIn(papers: Papers): Promise<{ name: string }[]> {
  const shelved = (await papers.documents?.catch(() => undefined))?.all.value ?? [];
  return shelved.flatMap(({ format, file }) => (format === 'dxf' ? { name: file } : []));
}

/** Such an order follows up nothing, though its "floor" could be the slab of the request before it. */
export async function ordersFloor(text: string, papers: Papers): Promise<boolean> {
  return (await import('../documents/drawings/question.ts')).asksForFloor(text, await drawingsIn(papers));
}

/** The state of a turn that is not simply the model's. With no documents, only an order to build from a drawing has one. */
export async function toDocuments(
  text: string,
  papers: Papers,
  understand: () => Promise<Understanding | undefined>,
): Promise<TurnState | undefined> {
  const drawings = await drawingsIn(papers);
  if ((await import('../documents/drawings/question.ts')).isAboutDrawing(text, drawings)) return { is: 'drawn' };
  const answers = await papers.answers?.catch(() => undefined);
  if (!answers?.inForce.value.length) return undefined;
  const route = await (await import('./routing.ts')).routeOf(text, answers, understand);
  return route === 'model' ? undefined : { is: route };
}
