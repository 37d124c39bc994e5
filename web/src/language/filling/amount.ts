// The amount by which a request changes a parameter: "lower the sill by 50", "make them 200 taller", 加高200.
import type { ToolParameter } from '../../bridge/tool.ts';
import { COST, type Draft } from '../draft.ts';
import { has, is, signOf } from '../tag.ts';
import { quantityAs } from '../typed-value.ts';
import { isWithin, USUAL_STEP, unusualLength } from './plausible.ts';

export function claimAmount(draft: Draft, parameter: ToolParameter): () => void {
  const { sentence } = draft;
  const amounts = sentence.free('quantity').filter((tag) => {
    const [lead, next] = [sentence.before(tag, 'than', 'is'), sentence.after(tag)];
    return !is(lead, 'comparison') && !is(next, 'category') && !(is(next, 'property') && next.isAdjective);
  });
  const amount = amounts.find((tag) => sentence.before(tag)?.key === 'by') ?? amounts.at(-1);
  // In "200 taller" the comparison has nothing to compare with.
  const comparative = sentence
    .free('comparison')
    .find((tag) => tag.properties && !is(sentence.after(tag, 'than'), 'quantity', 'named'));
  const words = sentence.tags.filter((tag) => signOf(tag) !== undefined && !sentence.isRemark(tag));
  const signs = new Set(comparative ? [comparative.is === '>' ? 1 : -1] : words.map(signOf));
  const lead = sentence.before(amount);
  const isWhole = has(lead, 'to') || lead?.key === 'up to' || (is(lead, 'action') && lead.leads);
  if (signs.size !== 1 || isWhole) draft.isMisread = true;
  if (comparative) draft.implied.field = comparative;
  sentence.take(amount, comparative, ...words, ...(amount ? [] : sentence.cued('vague')));
  return () => {
    const field = draft.fields.get(parameter.of ?? '');
    // "Raise the windows 100" moves them.
    if (!field) draft.cost += COST.unsaid;
    if (!field) return amount && draft.defer(parameter);
    if (['text', 'yesno', 'element'].includes(field.kind)) draft.isMisread = true;
    const about = field.kind === 'length' || field.kind === 'angle' ? field.kind : 'value';
    const sign = [...signs][0] ?? 1;
    const signed = amount && { ...amount.quantity, value: sign * amount.quantity.value };
    const value = signed && quantityAs(field.kind, signed, draft.bareLength);
    const mm = typeof value === 'object' && value?.unit === 'mm' ? Math.abs(value.value) : undefined;
    if (!amount || value === undefined || amount.quantity.value < 0) draft.askFor(parameter, { about, field });
    else if (mm !== undefined && !amount.quantity.unit && !isWithin(mm, USUAL_STEP))
      draft.askFor(parameter, {
        about,
        field,
        ...unusualLength(draft, amount, USUAL_STEP, (step) => ({ value: sign * step, unit: 'mm' })),
      });
    else draft.give(parameter, value);
    return undefined;
  };
}
