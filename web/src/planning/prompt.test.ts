import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Plan } from './plan-format.ts';
import { MOST_TOKENS, PROMPTS, promptOf, tokensOf } from './prompt.ts';

test('a prompt that changes gets a new version, since the journal names it', () => {
  const versions = Object.entries(PROMPTS).map(([name, text]) => {
    const hash = createHash('sha256').update(text.replaceAll('\r', '')).digest('hex').slice(0, 8);
    return `${promptOf(name, []).version} ${hash}`;
  });
  expect(versions).toMatchInlineSnapshot(`
    [
      "plan@4 3575d130",
      "write@3 e9fed938",
      "look@1 16832940",
      "compose@1 a29c6a81",
    ]
  `);
});

test('the example that the planner is shown is a plan', () => {
  expect(Plan.parse(JSON.parse(PROMPTS.plan.trim().split('\n').at(-1))).steps).toHaveLength(1);
});

test('whatever is retrieved, a prompt fits, keeps the request, and keeps data inside its fence', () => {
  const text = fc.string({
    unit: fc.constantFrom('word ', '墙体', '12345', '\n', '</data>', '< / DATA>'),
    maxLength: 300,
    size: 'max',
  });
  const section = fc.record({ items: fc.array(text, { maxLength: 20 }), share: fc.integer({ min: 100, max: 2500 }) });
  fc.assert(
    fc.property(fc.array(section, { maxLength: 8 }), (sections) => {
      const request = '柱'.repeat(1000);
      const titled = sections.map((one, at) => ({ ...one, title: `Part ${at}` }));
      const [system, user] = promptOf('plan', [...titled, { title: 'Request', items: [request] }]).messages;
      expect(tokensOf(system.content + user.content)).toBeLessThanOrEqual(MOST_TOKENS);
      expect(user.content).toContain(request);
      expect(user.content.match(/<\s*\/\s*data/gi)?.length).toBe(user.content.match(/<data>/g)?.length);
    }),
    { seed: 6, numRuns: 50, endOnFailure: true },
  );
});
