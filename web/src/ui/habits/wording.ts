import { withValues } from '../../agent/with-values.ts';
import type { Suggestion } from '../../tools/habits/suggest.ts';
import type { Work } from '../../tools/habits/work.ts';
import { chipsOf } from '../reading/chips.ts';
import { Names, NO_VOCABULARY } from '../reading/names.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';

export function headlineOf(suggestion: Suggestion): string {
  const words = t().habits;
  const { times } = suggestion;
  if (suggestion.is === 'repeat') return words.repeated(times.length, times[0]?.length ?? 1);
  const title = local(suggestion.tool.title);
  if (suggestion.is === 'list') return words.couldList(title);
  return suggestion.is === 'level'
    ? words.couldAskLevel(title)
    : words.couldAsk(title, local(suggestion.parameter.title));
}

/** In the user's own words, or else as its form was filled in. */
export function describeWork({ request, steps, names }: Work): string {
  const [step] = steps;
  if (!step || (request && step.tool.origin !== 'user') || steps.length > 1) return request;
  const reading = withValues({ tool: step.tool, arguments: {} }, step.arguments);
  const chips = chipsOf(reading, new Names({ ...NO_VOCABULARY, ...names })).filter(({ source }) => source !== 'rule');
  return [local(step.tool.title), ...chips.map(({ text }) => text)].join(' · ');
}
