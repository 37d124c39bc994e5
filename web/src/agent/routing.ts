// Whether a message is for the model, for the documents, or could be for either.
import type { Answers } from '../documents/answers/answers.ts';
import type { Understanding } from '../language/reading.ts';
import { leaningOf } from './leaning.ts';

export type Route = 'model' | 'cited' | 'either';

/** How far Lintel reads it as a request about the model. */
type Grasp = 'whole' | 'change' | 'part' | 'refused' | 'none';

function graspOf(understood: Understanding | undefined): Grasp {
  if (!understood) return 'none';
  if (understood.kind === 'declines') return /off-topic|unclear/.test(understood.boundary) ? 'none' : 'refused';
  const reasons = understood.kind === 'asks' ? understood.questions.map(({ reason }) => reason) : [];
  if (!understood.reading || reasons.includes('no-tool')) return 'none';
  if (reasons.includes('left-over') || reasons.includes('unknown')) return 'part';
  return understood.reading.tool.effect === 'read' ? 'whole' : 'change';
}

/** `understand` gives nothing where no model is open. */
export async function routeOf(
  text: string,
  answers: Pick<Answers, 'find'>,
  understand: () => Promise<Understanding | undefined>,
): Promise<Route> {
  const { isOrder, isQuestion, asksRule, namesDocument, namesModel } = leaningOf(text);
  if (isOrder) return 'model';
  const grasp = graspOf(await understand());
  // A search that fails must not cost the user a request about the model.
  const ifAnswered = async (route: Route): Promise<Route> =>
    (await answers.find(text).catch(() => undefined))?.quotes.length ? route : 'model';

  if (grasp === 'change')
    return isQuestion && (asksRule || namesDocument) && !namesModel ? ifAnswered('either') : 'model';
  if (!asksRule && !namesDocument) {
    if (grasp === 'whole' || grasp === 'refused' || namesModel) return 'model';
    return ifAnswered(grasp === 'none' && isQuestion ? 'cited' : 'either');
  }
  if (grasp === 'whole') return namesModel ? 'model' : ifAnswered('either');
  if (namesModel) return grasp === 'refused' ? 'model' : ifAnswered('either');
  if (namesDocument) return 'cited';
  // Wording alone does not take a statement, or what Lintel refuses on principle, to documents that are silent on it.
  if (!isQuestion) return ifAnswered(grasp === 'none' ? 'cited' : 'either');
  return grasp === 'refused' ? ifAnswered('cited') : 'cited';
}
