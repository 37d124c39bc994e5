// A filter that a tool stores, as a parameter, a test and a value. It is said as any condition on elements is.
import type { Filter } from '../../bridge/element-set.ts';
import type { Json } from '../../bridge/run.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { Draft } from '../draft.ts';
import { conditionsByMeasure } from '../elements/by-measure.ts';
import { conditionsByText } from '../elements/by-text.ts';
import { categoriesOf } from '../elements/subject.ts';
import { Sentence } from '../sentence.ts';
import { has, is } from '../tag.ts';
import { leadsTo, plays } from './leads.ts';

/** The keys that a tool's option may have for each of a filter's tests. */
const TESTS: Record<string, string[]> = {
  '=': ['is', 'equals'],
  '!=': ['differs'],
  '>': ['over'],
  '<': ['under'],
  '>=': ['atLeast'],
  '<=': ['atMost'],
  contains: ['contains'],
  starts: ['begins'],
  empty: ['missing', 'empty'],
};

type Rule = { field: string; is: string; value?: Json };

function ruleOf(filter: Filter | undefined): Rule | undefined {
  // "No fire rating" also finds placeholders, which a filter of Revit's cannot.
  const [first] = filter && 'or' in filter ? filter.or.filter((one) => 'is' in one && one.is === 'empty') : [filter];
  if (first && 'not' in first) {
    const rule = ruleOf(first.not);
    return rule?.is === '=' ? { ...rule, is: '!=' } : undefined;
  }
  return first && 'field' in first ? (first as Rule) : undefined;
}

export function fillRule(draft: Draft, test: ToolParameter): void {
  const { sentence, tool } = draft;
  const value = tool.parameters.find(({ type }) => type === 'value');
  const field = tool.parameters.find(({ name }) => name === value?.of);
  if (!test.roles?.includes('test') || !value || !field) return;
  const tags = sentence.remaining().filter((tag) => !is(tag, 'own'));
  const part = new Draft(tool, new Sentence(sentence.text, tags), draft.situation);
  const noun = sentence.free('category').find((tag) => !plays(tag, 'ask'));
  part.categories = noun ? categoriesOf(draft, noun) : draft.categories;
  const [only, ...others] = [...conditionsByMeasure(part), ...conditionsByText(part)];
  const rule = ruleOf(only?.filter);
  const key = TESTS[rule?.is ?? '']?.find((one) => one in (test.options ?? {}));
  // A "not" or "without" before the condition would turn it round.
  const isNegated = part.sentence.remaining().some((tag) => has(tag, 'not', 'without', 'except'));
  if (!rule || !key || others.length > 0 || isNegated) return;
  sentence.take(...tags.filter((tag) => !part.sentence.isFree(tag)), ...leadsTo(sentence, field));
  draft.give(field, rule.field);
  draft.give(test, key);
  if (rule.value !== undefined) draft.give(value, rule.value);
}
