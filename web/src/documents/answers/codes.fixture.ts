// Small codes, written for the tests.
import { cutIntoPassages } from '../clauses/cut.ts';
import type { Metadata } from '../metadata/metadata.ts';
import { readMarkdown } from '../text/read-text.ts';
import { Finder } from './finder.ts';
import type { Source } from './quote.ts';

export const HARBOUR = `# Harbour Town Building Code

## 1 Stairs

### For dwellings

1.1 The width of a stair shall be at least 820mm.

### For buildings other than dwellings

1.2 The width of a stair shall be at least 1150mm.

1.3 Handrails shall be fixed at a height of 940mm. They shall extend 310mm beyond the last riser.

## 2 Escape

2.1 The travel distance to an exit shall not exceed 27m.

2.2 The width of an exit shall comply with Table 2.1.

Table 2.1 Exit widths

| Number of people | Minimum width (mm) |
| --- | --- |
| Up to 40 | 780 |
| 41 to 150 | 930 |
| More than 150 | 1260 |

Note: Widths are measured with the door open.

2.3 Doors shall have a clear width of at least 860mm.
`;

export const RIVERSIDE = `3 楼梯和栏杆
3.1.1 楼梯应符合下列规定：
1 梯段净宽不应小于1.15m；
2 踏步高度不应大于0.165m。
3.1.2 上人屋面的栏杆高度不应低于1.25m。
3.1.3 设置自动灭火系统时，防火分区的建筑面积不应大于3600m2。
`;

export function shelfOf(...documents: [text: string, metadata: Partial<Metadata>][]): {
  finder: Finder;
  sources: Source[];
} {
  const finder = new Finder();
  const sources = documents.map(([text, metadata], at): Source => {
    finder.add(`d${at}`, cutIntoPassages(readMarkdown(new TextEncoder().encode(text))));
    const blank = { title: '', code: '', kind: 'code', discipline: '', date: '', authority: '' } as const;
    return { id: `d${at}`, file: `d${at}.md`, metadata: { ...blank, ...metadata } };
  });
  return { finder, sources };
}
