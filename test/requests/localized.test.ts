// The same typed request in an English, a German and a Chinese Revit.
import { beforeAll, expect, test } from 'vitest';
import { wholeState } from '../../host/cli/batch/whole-state.ts';
import type { Turn } from '../../web/src/agent/turn.ts';
import type { Value } from '../../web/src/bridge/model.ts';
import type { Change, Result } from '../../web/src/bridge/run.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { questionsOf, useAgent } from '../support/agent.ts';

const LANGUAGES = ['en', 'de', 'zh'] as const;
type Language = (typeof LANGUAGES)[number];

const QUESTIONS = [
  'how many doors are there',
  'count the columns by level',
  'how many floors are on level 2',
  'how many exterior walls are there',
  'count the walls by function',
  'how many walls have the function exterior',
  'how many structural walls',
  'how many doors are in exterior walls',
  'rooms with no windows',
  'total length of the interior walls on level 2',
  'total volume of the floors by type',
  'how many doors are wider than 900 mm',
  'doors with no fire rating',
  'which room is the largest',
  'how thick are the floors',
  'average sill height of the windows',
  'what is the elevation of level 2',
  'list the rooms with their department',
  'count the furniture by room',
  'count the pipes by diameter',
  'describe door D102',
  'describe room 101',
  'list the wall types',
  'select the windows on level 3',
  '一共有多少扇门',
  '按楼层统计窗的数量',
  '有多少面外墙',
  '按功能统计墙的数量',
  '二层内墙的总长度',
  '宽度大于900的门有多少',
  '哪个房间面积最大',
  '楼板的总体积',
  '结构柱有多少根',
  '列出没有防火等级的门',
  '窗的平均底高度',
  '二层的标高是多少',
  '列出所有标高',
  '按族统计家具',
];

/** These use one Revit's own word, which the glossary may lack. Another Revit may then ask, but never differs. */
const IN_OWN_WORDS: [Language, string][] = [
  ['en', 'count the walls by base constraint'],
  ['en', 'average unconnected height of the walls'],
  ['en', 'count the doors by model'],
  ['de', 'count the walls by Funktion'],
  ['zh', '功能为外部的墙有多少'],
  ['zh', '墙的平均无连接高度'],
  ['zh', '按底部约束统计墙的数量'],
];

const CHANGES = [
  'set the comments of the level 1 doors to checked',
  'set the fire rating of door D102 to EI30',
  'set the sill height of the windows on level 2 to 800',
  'set the function of the interior walls to exterior',
  'set the height of the walls on the roof level to 1.2 m',
  'increase the sill height of the windows on level 2 by 100 mm',
  'rename room 101 to Canteen',
  'replace the 800 x 2100mm doors with 900 x 2100mm',
  'move the desks on level 2 200 east',
  'draw a Core - Concrete 200mm wall from (0,-2m) to (5m,-2m) on level 2, 3 m high',
  'add a 400x400 column at (0,-1m) from level 1 to level 2',
  '把一层的门的注释设为已检查',
  '把二层的窗的底高度改为800',
  '把门D102的标记改为M1',
  '把内墙的功能改为外部',
  '删除三层的窗',
];

const { studio, agent } = useAgent();
const outcomes: Record<Language, Map<string, { is: string }>> = { en: new Map(), de: new Map(), zh: new Map() };
const names = new Map<Language, unknown[]>();

/** Revit's own words are meant to differ, and so is an order that follows them. */
const wordless = (value: Value) => (typeof value === 'string' ? 'text' : value);
const sorted = (items: unknown[]) => items.map((item) => JSON.stringify(item)).sort();

async function idsOf(result: string): Promise<Value[]> {
  const { rows } = await studio.read('find_elements', { elements: { result }, fields: ['@id'], sortBy: '@id' });
  return rows.map(({ cells }) => cells.at(-1) ?? null);
}

async function answerOf({ id, figure = null, columns, rows, source, decidedBy = [] }: Result) {
  return {
    figure: wordless(figure),
    rows: sorted(rows.map(({ cells, elements }) => [elements, sorted(cells.map(wordless))])),
    columns: sorted(columns.map(({ key }) => key)),
    uses: [source, ...decidedBy].map((use) => [use?.key, use?.withoutValue]),
    ids: await idsOf(id),
  };
}

function changeOf({ kind, isDirect, id, category, values, offset, after }: Change) {
  const translated = ['FUNCTION_PARAM', '@family'];
  const shown = values.map(({ key, before, after }) => (translated.includes(key) ? key : [key, before, after]));
  return { kind, isDirect, id, category, offset, after, values: sorted(shown) };
}

async function outcomeOf(turn: Turn) {
  const state = await wholeState(studio.host, turn.state);
  if (state.is === 'answered') return { is: state.is, ...(await answerOf(state.result)) };
  if (state.is === 'previewing') return { is: state.is, changes: state.rehearsal.changes.map(changeOf) };
  return { is: state.is, about: questionsOf(turn) };
}

beforeAll(async () => {
  for (const language of LANGUAGES) {
    await studio.open({ ...sampleBuilding(), language });
    const walls = { filter: { category: 'OST_Walls' } };
    const { columns, rows } = await studio.read('summarize_elements', {
      elements: walls,
      groupBy: ['@category', '@family', 'FUNCTION_PARAM'],
    });
    names.set(language, [columns[0]?.name.split(' · ').at(-1), ...rows.map(({ cells }) => cells[0]).sort()]);
    for (const request of [...QUESTIONS, ...CHANGES, ...IN_OWN_WORDS.map(([, own]) => own)]) {
      agent.clear();
      await studio.host.call('studio.select', { elements: [] });
      outcomes[language].set(request, await outcomeOf(await agent.say(request)));
    }
  }
}, 300_000);

test('the stand-in names categories, system families, parameters and options in its language', () => {
  expect(names.get('de')).toEqual(['Funktion', 'Wände · Basiswand · Außen', 'Wände · Basiswand · Innen']);
  expect(names.get('zh')).toEqual(['功能', '墙 · 基本墙 · 内部', '墙 · 基本墙 · 外部']);
});

test.each([
  ...QUESTIONS.map((request) => [request, 'answered'] as const),
  ...CHANGES.map((request) => [request, 'previewing'] as const),
])('%s', (request, is) => {
  const [english, german, chinese] = LANGUAGES.map((language) => outcomes[language].get(request));
  expect([english, german, chinese]).toMatchObject([{ is }, { is }, { is }]);
  expect(german).toEqual(english);
  expect(chinese).toEqual(english);
});

test.each(IN_OWN_WORDS)('in the words of %s: %s', (own, request) => {
  const meant = outcomes[own].get(request);
  expect(meant?.is).toBe('answered');
  for (const language of LANGUAGES) {
    const outcome = outcomes[language].get(request);
    if (outcome?.is !== 'asking') expect(outcome).toEqual(meant);
  }
});
