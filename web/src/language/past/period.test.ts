import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { periodIn } from './period.ts';

// Its summer time began on Sunday 8 March 2026.
vi.stubEnv('TZ', 'America/New_York');
afterAll(() => vi.unstubAllEnvs());
/** A Wednesday, when it is already Thursday in UTC. */
const NOW = new Date('2026-03-11T22:30:00-04:00');

function read(text: string): string | undefined {
  const period = periodIn(text, NOW);
  const local = (time?: Date): string => time?.toLocaleString('sv').replace(/^2026-|( 00:00)?:00$/g, '') ?? '';
  return period && `${local(period.from)}..${local(period.to)}`;
}

test.each([
  ['03-11..03-12', "today|today's|今天|on Wednesday"],
  ['03-10..03-11', 'yesterday|from yesterday|昨天|on Tuesday|本周二|1 day ago|on 10 March|3月10日|2026-03-10'],
  ['03-09..03-10', 'the day before yesterday|前天|Monday|周一|two days ago|两天前'],
  ['03-09..03-16', 'this week|本周|这个星期|这礼拜|本周二层'],
  ['03-02..03-09', 'last week|上周|上个星期|上周天花板|上周一共'],
  [
    '03-09..',
    'since Monday|last 3 days|in the past three days|最近三天|近3天|三天内|周一以来|从周一开始|since the start of the week',
  ],
  ['03-05..', 'the past week|in the last week|recently|最近|过去一周|after March 4'],
  ['03-06..03-07', 'Friday|last Friday|Friday last week|上周五|上个礼拜五'],
  ['03-04..03-05', 'last Wednesday'],
  ['03-07..03-09', 'over the weekend|上周末'],
  ['02-01..03-01', 'last month|上个月|in February|2月|二月份'],
  ['2025-11-01..2025-12-01', 'in November|11月|去年11月'],
  ['2025-12-24..2025-12-25', 'on 24 December|12月24日'],
  ['03-02..03-05', 'between 2 March and 4 March|from March 2 to March 4|3月2日到3月4日|从上周一到上周三'],
  ['03-04..03-05', 'on the 4th|4号改了什么'],
  ['02-28..03-01', 'on the 28th'],
  ['03-02..03-05', 'from the 2nd to the 4th'],
  ['2025-01-01..01-01', 'in 2025|2025年'],
  ['03-10..03-12', 'yesterday and today|today or yesterday|昨天和今天'],
  ['..03-09', 'before Monday|周一之前|until last week'],
  ['03-11..03-11 12:00', 'this morning|今天上午|今早'],
  ['03-10 12:00..03-10 18:00', 'yesterday afternoon|昨天下午'],
  ['03-10 18:00..03-11 06:00', 'last night|昨晚'],
  ['03-11 20:30..', 'in the last 2 hours|最近两小时|since 8:30pm|since 20:30|晚上8点半以后'],
  ['03-10 15:00..', 'since 3pm yesterday|since yesterday at 15:00|昨天下午3点以来'],
  [undefined, 'on 3/4|on Level 2|tomorrow|last 0 days|30 February|二层|may I|on the 2nd and 3rd floors|3号楼'],
])('%s is what these mean: %s', (period, texts) => {
  for (const text of texts.split('|')) expect([text, read(text)]).toEqual([text, period]);
});

test('any run of such words gives a period in order, or none', () => {
  const words =
    'since last 3 999 days week Monday to and 9pm 25:00 March 31 before 上 周 一 天 到 前 半 月 点 昨天 下午'.split(
      ' ',
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 7 }), fc.constantFrom(' ', ''), (parts, gap) => {
      const { from = new Date(-8e15), to = new Date(8e15) } = periodIn(parts.join(gap), NOW) ?? {};
      expect(+from).toBeLessThanOrEqual(+to);
    }),
    { seed: 9, numRuns: 1500 },
  );
});
