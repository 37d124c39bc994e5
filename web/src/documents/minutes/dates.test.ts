import { expect, test } from 'vitest';
import { dueIn } from './dates.ts';

test.each([
  ['by the end of March 2026', '2026-03-31'],
  ['by the end of May next year', '2026-05-31'],
  ['by 5 March next year', '2026-03-05'],
  ['2026年2月底前', '2026-02-28'],
  ['明年3月5日前', '2026-03-05'],
  ['明年6月底前', '2026-06-30'],
  ['明年年底前', '2026-12-31'],
  ['2027年底前', '2027-12-31'],
  ['设计说明年底前完成', '2025-12-31'],
  ['年底前', '2025-12-31'],
  ['下下个月底前', '2025-06-30'],
  ['二十三天内', '2025-05-02'],
  ['两三天内', ''],
  ['1.5个月内', ''],
  ['上月底', ''],
  ['by the Friday after next', ''],
])('no part of "%s" is read without the rest', (words, day) => {
  expect(dueIn(words, { meeting: '2025-04-09' })?.day).toBe(day);
});
