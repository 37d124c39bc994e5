import { expect, test } from 'vitest';
import { Names, NO_VOCABULARY } from '../reading/names.ts';
import { describeSteps } from './step-words.ts';

const parameter = (name, type) => ({ name, type, title: { en: name } });
const lift = {
  name: 'lift',
  title: { en: 'Lift' },
  parameters: [parameter('elements', 'elements'), parameter('by', 'length'), parameter('note', 'text')],
};

test('a step is said with its values, its parameters and the steps that it uses', () => {
  const steps = [
    { name: 'first', tool: 'lift', arguments: { elements: { filter: { level: { parameter: 'storey' } } }, by: 300 } },
    { tool: 'lift', arguments: { elements: { step: 'first' }, by: { parameter: 'rise' }, note: 'Rejected' } },
    { tool: 'gone', arguments: { by: 1 } },
  ];
  const chain = { steps, parameters: [parameter('storey', 'level'), parameter('rise', 'length')] };
  expect(describeSteps(chain, new Names(NO_VOCABULARY), [lift])).toEqual([
    expect.stringMatching(/^Lift \(.*\[storey\].*300 mm\)$/),
    expect.stringMatching(/^Lift \(.*step 1.*by = \[rise\].*note = Rejected\)$/),
    'gone {"by":1}',
  ]);
});
