// Questions about what was changed, and the requests that only look like them.
import { userInfo } from 'node:os';
import { expect, test } from 'vitest';
import { selectPast } from '../../web/src/ui/history/select-past.ts';
import { useAgent } from '../support/agent.ts';

const { agent, studio } = useAgent();

/** The query in short. A period is only `when`: period.test.ts has the days. */
async function read(text: string): Promise<string> {
  const { state } = await agent.say(text);
  if (state.is !== 'past') return 'not';
  const { kinds, categories, levels, person, client, doors, from, to, isUndone } = state.question.query;
  const parts = [kinds, categories, levels, person === userInfo().username ? 'me' : person, client, doors];
  const unplaced = state.question.unplaced.map((words) => `?${words}`);
  return [...parts.flat(), isUndone && 'undone', (from || to) && 'when', ...unplaced].filter(Boolean).join(' ');
}

test.each([
  [
    'Level 2 when',
    "what changed on Level 2 this week|What's been changed on the second floor since Monday?|show me last week's edits on L2|" +
      'level 2 changes today|has anything been modified on level 2 in the last 3 days|what happened on Level 2 yesterday|' +
      '本周二层改了什么|2层这周有哪些改动|查一下最近三天二楼的修改记录|昨天有人动过二层吗',
  ],
  [
    'deleted OST_Doors when',
    'who deleted doors yesterday|which doors were removed today|how many doors got deleted last week?|doors deleted since Friday|' +
      'did anyone delete any doors today|昨天谁删了门|今天删除了哪些门|昨天谁把门删了|上周有多少扇门被删除',
  ],
  ['OST_Walls when', '上周谁动过墙|who touched the walls last week|上周墙有什么变化|any changes to walls today?'],
  [
    'Claude when',
    'what did Claude change today|what has claude done this week|Claude今天改了什么|changes by Claude since 9am',
  ],
  ['me when', 'what did I change yesterday|my changes today|我今天改了什么'],
  ['mcp when', 'what was changed through MCP today|今天通过MCP改了什么'],
  ['ribbon', 'what was changed from the ribbon'],
  ['Ann when', 'what did Ann change last week|what was changed by Ann today'],
  [
    'added OST_Doors OST_Windows Level 1 Level 2 when',
    'which doors and windows were added on Level 1 and Level 2 today',
  ],
  ['Level 2', 'what changed on Level 2|change history of level 2|二层改了什么'],
  ['deleted OST_Walls', 'which walls were deleted|who deleted walls|谁删了墙'],
  ['when', 'what changed since yesterday|which levels changed this week|今天改了什么|what was added or changed today'],
  ['undone when', 'what was undone today|今天撤销了什么'],
  ['Level 9 when', 'what changed on Level 9 today'],
  ['OST_Walls when ?west', 'who changed the west walls today'],
  ['when ?not by me', 'what was changed today, not by me'],
  ['when ?except doors', 'what changed today except doors'],
  ['Level 2 ?since 3/4', 'has Level 2 changed since 3/4'],
  ['Level 1 Level 3 when', 'what changed on levels 1 and 3 today|今天一、三层改了什么'],
  [
    'Level 1 Level 2 Level 3 when',
    'what changed on levels 1 to 3 today|今天一层到三层改过没|changes on L1, L2 and L3 this week',
  ],
  ['Level 2 Level 3 Roof when', 'what changed above Level 1 today|edits from Level 2 up today|二层以上今天改了什么'],
  ['Level 1 Level 2 when', 'what changed below Level 3 today|what changed on Level 2 and below today'],
  ['Level 1 Level 2 Level 3 when', 'what changed between Level 1 and Level 3 today'],
  ['when ?Claude and I', 'what did Claude and I change today'],
  ['when ?ribbon or Cursor', 'what did the ribbon or Cursor change today'],
  ['pane ribbon when', 'what was changed from the pane or the ribbon today'],
  ['when ?someone else', 'what did someone else change today'],
  ['OST_Doors when ?没', '今天哪些门没改过'],
  ['OST_Doors when', '今天门改了没有|今天有没有改过门'],
  ['', 'what was the last change|最后一次修改是什么'],
  ['deleted when', '本月删除的图元|recent deletions'],
  ['OST_Doors when ?wider than 900', 'which doors wider than 900 changed today'],
  [
    'not',
    'undo the last change|撤销上一次修改|were any doors deleted|what changed|what is different|parameter for who drew a sheet|今天把二层的门删了|what did I change|what changed since the snapshot I took yesterday|快照以来二层有什么变化|what changed in the drawing today|' +
      'who last changed D101|who owns the walls on Level 2|delete the doors added today|把今天加的门删了|二层的门删了|' +
      'we moved the doors yesterday, how many are on Level 2?|how many doors are on Level 2 today|how many doors are placed on Level 2|' +
      'what would change if I deleted Level 2|set the comments of the doors on Level 2 to changed today|今天二层有多少门|' +
      'how do I find what changed today with the API',
  ],
])('"%s" is the reading of %s', async (reading, texts) => {
  const said = texts.split('|');
  const found = [];
  for (const text of said) {
    agent.clear();
    found.push([text, await read(text)]);
  }
  expect(found).toEqual(said.map((text) => [text, reading]));
});

test('a follow-up changes what it names, and another question is its own', async () => {
  await read('who deleted doors on Level 2');
  expect(await read('and Level 1?')).toBe('deleted OST_Doors Level 1');
  expect(await read('上周呢')).toBe('deleted OST_Doors Level 1 when');
  expect(await read('how many doors are on Level 2')).toBe('not');
});

test('the reason goes with the apply, and what still exists can be selected', async () => {
  const mark = await agent.say('set the comments of the doors on Level 2 to checked');
  await agent.apply(mark.id, 'Site walk');
  const { model } = agent.status.value?.document ?? {};
  const query = { model, categories: ['OST_Doors'], elements: 1 };
  const [change] = (await studio.host.call('journal.changes', query)).items;
  expect(change?.why).toBe('Site walk');
  await studio.apply(await studio.rehearse('delete_elements', { elements: { ids: [change?.elements[0]?.id ?? ''] } }));
  const left = (change?.count ?? 0) - 1;
  expect(await selectPast(studio.host, agent, query)).toEqual({ selected: left, gone: 1, isPartial: false });
  expect((await studio.host.call('studio.state', {})).selection).toHaveLength(left);
});
