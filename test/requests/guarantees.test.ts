// What holds of every request: no word is lost, and no value comes from nowhere.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const { agent, argumentsOf } = useAgent();

/** `…` stands for the elements. */
const FRAMES = {
  en: [
    'count …',
    'list …',
    'select …',
    'delete …',
    'set the comments of … to seen',
    'move … 200 mm east',
    'total area of …',
  ],
  zh: ['统计…的数量', '列出…', '选中…', '删除…', '把…的注释改成已查', '把…向东移动200毫米'],
};
const NOUNS = { en: ['doors', 'windows', 'walls', 'rooms', 'columns'], zh: ['门', '窗', '墙', '房间', '柱'] };
/** `…` stands for the noun. The model has no elements for some of these, and no such parameter or name for others. */
const FILTERS = {
  en: [
    '… on level 2',
    'level 3 …',
    '… on level 9',
    '… in the Cafe',
    '… wider than 900',
    '… over 2 m high',
    '… between 1 and 2 m long',
    '… with no comments',
    '… with a placeholder mark',
    '… with a blank fire rating',
    '… whose mark starts with D2',
    '… where Finish is matt',
    'exterior …',
    'selected …',
    'oak …',
    '… except those on level 1',
    '… near the stairs',
  ],
  zh: [
    '二层的…',
    '九层的…',
    '宽度大于900的…',
    '没有注释的…',
    '标记是占位符的…',
    '除了一层以外的…',
    '选中的…',
    '东侧的…',
  ],
};
/** Ways to turn a whole request or a filter round. */
const DENIALS = {
  en: [(text) => `do not ${text}`, (text) => `never ${text}`, (text) => `don't ${text}`],
  zh: [(text) => `不要${text}`, (text) => `别${text}`, (text) => `不用${text}`],
};
const OPPOSITES = [
  [
    'en',
    '… on level 2',
    ['… not on level 2', '… that are not on level 2', '… except on level 2', "… that aren't on level 2"],
  ],
  ['en', '… wider than 900', ['… not wider than 900', '… no wider than 900', '… that are not wider than 900']],
  ['en', '… with a fire rating', ['… without a fire rating', '… with no fire rating', '… not with a fire rating']],
  ['en', 'exterior …', ['non-exterior …', 'not exterior …']],
  ['en', '… whose mark is D101', ['… whose mark is not D101', "… whose mark isn't D101", '… whose mark != D101']],
  ['zh', '在二层的…', ['不在二层的…', '不是二层的…', '二层以外的…', '非二层的…']],
  ['zh', '宽度大于900的…', ['宽度不大于900的…', '宽度没有大于900的…']],
];

const anyOf = (items) => fc.constantFrom(...items);
const sentenceIn = (language) =>
  fc.record({ language: fc.constant(language), frame: anyOf(FRAMES[language]), noun: anyOf(NOUNS[language]) });
const sentences = fc.oneof(sentenceIn('en'), sentenceIn('zh'));
const textOf = ({ frame, noun }, filter = '…') => frame.replace('…', filter.replace('…', noun));

/** What Lintel would do with no question put. */
async function actionOf(text) {
  agent.clear();
  const turn = await agent.say(text);
  return /answered|previewing/.test(turn.state.is)
    ? JSON.stringify([turn.reading.tool.name, argumentsOf(turn)])
    : undefined;
}

/** Most of the plain requests must be understood, or the property would hold of nothing. */
async function expectDifferent(pairs) {
  let [tried, understood] = [0, 0];
  await fc.assert(
    fc.asyncProperty(pairs, async ([plain, added]) => {
      const action = await actionOf(plain);
      tried++;
      if (!action) return;
      understood++;
      expect(await actionOf(added), added).not.toBe(action);
    }),
    { seed: 4, numRuns: 200 },
  );
  expect(understood / tried).toBeGreaterThan(0.5);
}

test('a filter that is added is never lost', () =>
  expectDifferent(
    sentences.chain((sentence) =>
      anyOf(FILTERS[sentence.language]).map((filter) => [textOf(sentence), textOf(sentence, filter)]),
    ),
  ));

test('a request that is denied is never carried out', () =>
  expectDifferent(
    sentences.chain((sentence) =>
      anyOf(DENIALS[sentence.language]).map((deny) => [textOf(sentence), deny(textOf(sentence))]),
    ),
  ));

test('a filter that is denied never picks the same elements', () =>
  expectDifferent(
    anyOf(OPPOSITES).chain(([language, filter, opposites]) =>
      fc
        .tuple(sentenceIn(language), anyOf(opposites))
        .map(([sentence, opposite]) => [textOf(sentence, filter), textOf(sentence, opposite)]),
    ),
  ));

/** A verb, and the words that give each argument, with the value that they give. */
const ORDERS = [
  [
    'draw a wall',
    {
      type: ['of type Core - Concrete 200mm', 'Core - Concrete 200mm'],
      path: [
        'from (0,-3000) to (4000,-3000)',
        [
          [0, -3000],
          [4000, -3000],
        ],
      ],
      level: ['on Level 2', 'Level 2'],
      height: ['2700 high', 2700],
    },
  ],
  [
    'add a column',
    {
      type: ['of type 400 x 400mm', '400 x 400mm'],
      points: ['at (0,-2000)', [[0, -2000]]],
      level: ['on Level 1', 'Level 1'],
      top: ['up to Level 3', 'Level 3'],
    },
  ],
  ['add a level', { name: ['called "Plant"', 'Plant'], elevation: ['at 20 m', 20000] }],
  ['copy the sofa', { offset: ['2 m north', [0, 2000, 0]], count: ['3 times', 3] }],
  ['rotate the sofa', { angle: ['by 30 degrees', 30] }],
  [
    '加一根柱',
    {
      type: ['，类型400 x 400mm', '400 x 400mm'],
      points: ['，位置(0,-2000)', [[0, -2000]]],
      level: ['，在一层', 'Level 1'],
    },
  ],
];

test('an argument is what its words say, a written rule, or absent', async () => {
  const orders = anyOf(ORDERS).chain(([verb, parts]) =>
    fc.shuffledSubarray(Object.keys(parts)).map((said) => ({ verb, parts, said })),
  );
  await fc.assert(
    fc.asyncProperty(orders, async ({ verb, parts, said }) => {
      const text = [verb, ...said.map((name) => parts[name][0])].join(' ');
      agent.clear();
      const turn = await agent.say(text);
      const values = argumentsOf(turn);
      expect(turn.reading, text).toBeDefined();
      for (const { name, type, default: rule } of turn.reading.tool.parameters) {
        if (!(name in values) || type === 'elements') continue;
        const expected = said.includes(name) ? ['words', parts[name][1]] : ['rule', rule];
        expect([turn.reading.arguments[name].source, values[name]], `${name} of ${text}`).toEqual(expected);
      }
    }),
    { seed: 4, numRuns: 150 },
  );
});
