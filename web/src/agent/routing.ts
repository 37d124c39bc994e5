// Whether a message is for the model, for the documents, or could be for either.
import type { Answers } from '../documents/answers/answers.ts';
import type { Understanding } from '../language/reading.ts';
import { leaningOf } from './leaning.ts';

export type Route = 'model' | 'cited' | 'either';

/** How far Lintel reads it as a request about the model. */
type Grasp = 'whole' | 'change' | 'unknown-name' | 'part' | 'refused' | 'none';

function graspOf(understood: Understanding | undefined): Grasp {
  if (!understood) return 'none';
  if (understood.kind === 'declines') return /off-topic|unclear/.test(understood.boundary) ? 'none' : 'refused';
  const reasons = understood.kind === 'asks' ? understood.questions.map(({ reason }) => reason) : [];
  if (!understood.reading || reasons.includes('no-tool')) return 'none';
  if (reasons.includes('left-over')) return 'part';
  if (reasons.includes('unknown')) return 'unknown-name';
  return understood.reading.tool.effect === 'read' ? 'whole' : 'change';
}

/** `understand` gives nothing where no model is open. */
export async function routeOf(
  text: string,
  answers: Pick<Answers, 'find'>,
  understand: () => Promise<Understanding | undefined>,
): Promise<Route> {
  const { isOrder, isQuestion, isTopic, asksRule, asksCount, asksFigure, namesDocument, namesModel } = leaningOf(text);
  if (isOrder) return 'model';
  const grasp = graspOf(await understand());
  // A search that fails must not cost the user a request about the model.
  const ifAnswered = async (route: Route): Promise<Route> =>
    (await answers.find(text).catch(() => undefined))?.quotes.length ? route : 'model';

  if (grasp === 'change')
    return isQuestion && (asksRule || namesDocument) && !namesModel ? ifAnswered('either') : 'model';
  if (!asksRule && !namesDocument) {
    if (namesModel || (grasp !== 'part' && grasp !== 'none') || (grasp === 'part' && asksCount)) return 'model';
    if (!isQuestion && !isTopic) return 'model';
    return ifAnswered(grasp === 'none' && isQuestion ? 'cited' : 'either');
  }
  if (grasp === 'whole') return namesModel ? 'model' : ifAnswered('either');
  // Whether this design will do is refused on principle. What a code asks of any design is not.
  if (grasp === 'refused' && (namesModel || !(namesDocument || asksFigure))) return 'model';
  if (namesModel) return ifAnswered('either');
  return namesDocument || isQuestion ? 'cited' : ifAnswered(grasp === 'none' ? 'cited' : 'either');
}
