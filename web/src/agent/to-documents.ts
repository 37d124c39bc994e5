import type { Answers } from '../documents/answers/answers.ts';
import type { Documents } from '../documents/documents.ts';
import type { Understanding } from '../language/reading.ts';
import type { TurnState } from './turn.ts';

export interface Papers {
  documents?: Promise<Documents>;
  answers?: Promise<Answers>;
}

/** The state of a turn that is not simply the model's. With no documents, only an order to build from a drawing has one. */
export async function toDocuments(
  text: string,
  papers: Papers,
  understand: () => Promise<Understanding | undefined>,
): Promise<TurnState | undefined> {
  const shelved = (await papers.documents?.catch(() => undefined))?.all.value ?? [];
  const drawings = shelved.flatMap(({ format, file }) => (format === 'dxf' ? { name: file } : []));
  if ((await import('../documents/drawings/question.ts')).isAboutDrawing(text, drawings)) return { is: 'drawn' };
  const answers = await papers.answers?.catch(() => undefined);
  if (!answers?.inForce.value.length) return undefined;
  const route = await (await import('./routing.ts')).routeOf(text, answers, understand);
  return route === 'model' ? undefined : { is: route };
}
