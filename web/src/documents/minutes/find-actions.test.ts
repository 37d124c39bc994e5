import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMarkdown } from '../text/read-text.ts';
import { isDay } from './days.ts';
import { findActions } from './find-actions.ts';

const EN = '# Site meeting\n\nDate: Wednesday 5 March 2025\n\nPresent: Joan Baker, Omar Haddad (OH), Priya, Voltco\n\n';
const ZH = '# 工地例会\n\n时间：2025年3月5日\n\n参会：总包单位、监理单位、孙立军、恒达幕墙\n\n';

const read = (text: string, meeting?: string) => findActions(readMarkdown(new TextEncoder().encode(text)), meeting);
const fieldsOf = (text: string) =>
  read(text).actions.map(({ owner, due, place }) => `${owner}|${due.slice(5)}|${place}`);

test.each([
  ['JB to redraw the stair on Level 3 by Friday.', ['JB|03-07|Level 3']],
  [
    'Priya will chase the permit, and Voltco agreed to label the boards within two weeks.',
    ['Priya||', 'Voltco|03-19|'],
  ],
  ['Omar reported a leak in the plant room. He will get it sealed by tomorrow.', ['Omar|03-06|plant room']],
  ['Joan asked Priya to price a second lift before 2 April.', ['Priya|04-02|']],
  ['Priya noted the delay and will write to the council by the end of the month.', ['Priya|03-31|']],
  ['The hoarding is to be repainted by the main contractor by 20 March.', ['main contractor|03-20|']],
  ['The gully in the car park needs clearing.', ['||car park']],
  ['Sockets are missing in room 12. Action: Voltco, 14 March', ['Voltco|03-14|room 12']],
  ['ACTION: OH – move the skip by Monday', ['OH|03-10|']],
  ['- Test the alarm\n  - Owner: Voltco\n  - Due: 18 March', ['Voltco|03-18|']],
  ['Seal the duct at grid C/4 – OH – next Tuesday', ['OH|03-11|grid C/4']],
  ['4.2 Gutter brackets still loose. OH', ['OH||']],
  ['Action on Priya: ring the bank, due Friday week.', ['Priya|03-14|']],
  ['JB to sign by Thursday and OH to post it.', ['JB|03-06|', 'OH||']],
  ["Priya: I'll send the survey today.", ['Priya|03-05|']],
  ['Omar, can you book the crane for Thursday?', ['Omar|03-06|']],
  ['OH to submit the method statement by 3 March. Overdue, now due 12 March.', ['OH|03-12|']],
  ['JB to answer the letter dated 28 February.', ['JB||']],
  ['JB to bring samples to the next meeting.\n\nNext meeting: 26 March', ['JB|03-26|']],
  [
    '## Actions\n\n**Voltco**\n\n- Meter cupboard keys\n\n**Priya**\n\n- Fee letter by Friday',
    ['Voltco||', 'Priya|03-07|'],
  ],
  [
    '| Item | Minute | Action |\n|-|-|-|\n| 1 | Piling is finished. | Note |\n| 2 | Crane licence runs out on Friday. | OH |',
    ['OH|03-07|'],
  ],
  [
    '| Task | Who | Due | Status |\n|-|-|-|-|\n| Fit locks | OH | 21/03 | Open |\n| Fit hinges | OH | 04/03 | Done |',
    ['OH|03-21|'],
  ],
  ['Sam was again asked to get the keys cut within a week.', ['Sam|03-12|']],
  ['Mrs K. gladly agreed to count the chairs.', ['Mrs K.||']],
  ['Voltco have promised a quote by 20 March.', ['Voltco|03-20|']],
  ['Omar is redoing the sums by Friday.', ['Omar|03-07|']],
  ['The test sheets are needed from Voltco by Monday.', ['Voltco|03-10|']],
  ['OH to pay the fee two weeks from today.', ['OH|03-19|']],
  ['OH to order the locks. They are needed by 20 March.', ['OH|03-20|']],
  ['- [ ] Renew the licence @sam.lee by Friday', ['sam.lee|03-07|']],
  ['Alarm panel faulty -> Brightco, Monday', ['Brightco|03-10|']],
  ['From: Joan Baker\n\nI will ring the bank tomorrow.', ['Joan Baker|03-06|']],
  ['## Room 7\n\nOH to ease the door.', ['OH||Room 7']],
  ['## Who does what\n\n### Tariq\n\n- Print the plans', ['Tariq||']],
  ['| Fault | Firm | Deadline |\n|-|-|-|\n| Loose socket by the sink | Voltco | 12 March |', ['Voltco|03-12|']],
  ['| Task | Who | Due | Notes |\n|-|-|-|-|\n| Fit locks | OH | 3 March | Extended to 17 March |', ['OH|03-17|']],
])('English: %s', (text, fields) => {
  expect(fieldsOf(EN + text)).toEqual(fields);
});

test.each([
  ['由总包单位负责修补2号楼五层的裂缝，3月12日前完成。', ['总包单位|03-12|2号楼五层']],
  ['请孙立军下周二前提供样板，监理单位配合。', ['孙立军|03-11|']],
  ['恒达幕墙三天内提交计算书，监理单位于本周五前审核。', ['恒达幕墙|03-08|', '监理单位|03-07|']],
  ['钱工明天把变更单交给甲方。', ['钱工|03-06|']],
  ['屋面有积水，需疏通。', ['||屋面']],
  ['马国强负责了解供电方案，5个工作日内反馈。', ['马国强|03-12|']],
  ['地下一层照明不足。责任单位：总包单位；完成时间：3月20日', ['总包单位|03-20|地下一层']],
  ['设计院应在收到资料后3天内回复。', ['设计院||']],
  [
    '| 问题 | 处理意见 | 责任人 | 期限 |\n|-|-|-|-|\n| 洞口偏位 | 重新开洞 | 孙立军 | 月底 |\n| 标高不符 | 以结构图为准 | / | / |',
    ['孙立军|03-31|'],
  ],
  ['灭火器过期，周五前换掉 @孙立军', ['孙立军|03-07|']],
  ['【结构 冯工】\n\n这根梁我回去再算一遍。', ['冯工||']],
  ['### 总包单位\n\n1. 清理排水沟\n2. 钢筋已进场', ['总包单位||']],
  ['桥架与风管打架，调整标高。——电气，3月14日', ['电气|03-14|']],
  ['欠款由远景置业在半个月内结清。', ['远景置业|03-20|']],
  [
    '| 事项 | 责任人 | 期限 |\n|-|-|-|\n| 补种草皮 | 孙立军 | 3.18 |\n| 换锁 | 孙立军 | 4.5 |',
    ['孙立军|03-18|', '孙立军||'],
  ],
])('Chinese: %s', (text, fields) => {
  expect(fieldsOf(ZH + text)).toEqual(fields);
});

test.each([
  'It was agreed that the doors are to be painted grey.',
  'Scaffolding will come down in April. Piling will start on Monday.',
  'Priya reported that the survey was sent to Omar on 3 March.',
  'OH to order the lintels. Done.',
  '## Actions\n\n- Gate lock replaced.',
  '- [x] Priya to book the room',
  'Joan would prefer oak. Should Omar check it?',
  'Access to level 2 is by the east stair.',
  'Project: Mill Lane\n\nOwner: The County Council',
  '总包单位已完成三层浇筑，监理单位汇报了检查情况。',
  '会议决定外墙采用真石漆。',
  '总包单位负责清理通道，已完成。',
  '材料检测结果符合设计要求，验收合格。',
  '下次例会定于3月12日召开。',
  'The roof is expected to be finished by 20 March.',
  'Joan asked whether the fence should be moved.',
  'Action: none required.',
  'Write to sam@example.org for a copy, as before.',
  'The price is fixed until 20 March.',
  'Piling will finish by 20 March.',
  'Omar is on leave until Monday.',
  'Priya: the site is closed until Monday.',
  'Omar is working from home until Friday.',
  'Thanks to Omar for the cake.',
  '| Stage | Start | Finish |\n|-|-|-|\n| Piling | 10 March | 28 March |',
  '裂缝由施工荷载引起。',
  '主体结构预计3月20日前封顶。',
  '安全工作十分重要，检查结果良好。',
  '本周内完成了三层浇筑。',
  '我们上周提交了方案。',
  '总包单位周一提交的方案基本可行。',
  '总包单位：本周完成四层砌体。',
])('no action: %s', (text) => {
  expect(fieldsOf((/[a-z]/.test(text) ? EN : ZH) + text)).toEqual([]);
});

test('03/04 is read only where the minutes show which comes first', () => {
  const [action] = read(`${EN}JB to issue the plan by 03/04.`).actions;
  expect(action).toMatchObject({ due: '', dueAsWritten: '03/04', source: 'JB to issue the plan by 03/04.' });
  expect(fieldsOf(`${EN}JB to issue the plan by 03/04. Piling ended on 27/02/2025.`)).toEqual(['JB|04-03|']);
  expect(fieldsOf(`${EN}JB to issue the plan by 04/03. Piling ended on 2/27/2025.`)).toEqual(['JB|04-03|']);
  expect(fieldsOf(`${EN}JB to issue the plan by Thursday 03/04.`)).toEqual(['JB|04-03|']);
  expect(read('Date: 03/04/2025\n\nJB to issue the plan by Friday.')).toMatchObject({
    meeting: '',
    actions: [{ due: '' }],
  });
});

test('a deadline is not taken for the meeting’s date, which the user can give', () => {
  const text = 'JB to pay by 1 December 2025.\n\nOH to test the pump by 9 January.';
  expect(read(text)).toMatchObject({ meeting: '', actions: [{ due: '2025-12-01' }, { due: '' }] });
  expect(read(text, '2025-11-20').actions[1]?.due).toBe('2026-01-09');
});

test('a mail is dated by the meeting that it tells of', () => {
  const head = 'From: Joan\n\nSent: 7 March 2025\n\n';
  expect(read(`${head}Notes of the design meeting on 4 March.`).meeting).toBe('2025-03-04');
  expect(read(`${head}Notes of yesterday's meeting.`).meeting).toBe('2025-03-06');
  expect(read(`${head}We followed up the last meeting on 4 February.`).meeting).toBe('2025-03-07');
});

test('a task that names no matter keeps the sentence before it', () => {
  expect(read(`${EN}The gate sticks. OH to fix by Friday.`).actions[0]?.action).toBe('The gate sticks. Fix by Friday');
});

test('any text gives only real days, and owners that it names', () => {
  const pieces =
    'JB |to |fix |by |31 February |31/12/99 |in 999 months |Action: |Owner: |(|)|. |\n\n|- |由|王工|负责|13月40日|前|下周五|，|。|Friday |0/0 |Done'.split(
      '|',
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 25 }), (words) => {
      for (const { due, owner } of read(EN + words.join('')).actions) {
        expect(due === '' || isDay(due)).toBe(true);
        for (const word of owner.match(/[A-Z]+|\p{Script=Han}/gu) ?? []) expect(words.join('')).toContain(word);
      }
    }),
    { seed: 8, numRuns: 80 },
  );
});
