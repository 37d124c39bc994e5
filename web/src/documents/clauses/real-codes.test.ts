import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readMarkdown } from '../text/read-text.ts';
import { cutIntoPassages } from './cut.ts';
import { LONGEST_PASSAGE } from './passages.ts';

const folder = new URL('../../../../../shared/eval/documents/', import.meta.url);

describe.skipIf(!existsSync(folder))('real codes (skipped where ../shared/eval/documents is absent)', () => {
  it.each(['gb-50016-2014.md', 'gb-50352-2019.md', 'gb-55038-2025.md'])('%s has each of its clauses once', (name) => {
    const bytes = readFileSync(new URL(name, folder));
    const { passages, tables } = cutIntoPassages(readMarkdown(bytes));
    const printed = [...String(bytes).matchAll(/^\s*(\d+\.\d+\.\d+[A-Z]?)/gm)].map(([, number]) => number);
    expect(passages.filter(({ part = 1 }) => part === 1).map(({ number }) => number)).toEqual(printed);
    expect(tables).toHaveLength(String(bytes).split('表格：').length - 1);
    for (const { number, calledBy = -1 } of tables) expect(number.split('-')[0]).toBe(passages[calledBy]?.number);
  });

  it('the ADA Standards have each bold number as a clause or over one, and no advice in a clause', () => {
    const bytes = readFileSync(new URL('ada-standards-2010.md', folder));
    const clauses = cutIntoPassages(readMarkdown(bytes)).passages.filter(({ kind }) => kind === 'clause');
    const found = new Set(
      clauses.flatMap(({ number, headings }) => [number, ...headings.map((text) => text.split(' ')[0])]),
    );
    const printed = [...String(bytes).matchAll(/^\*\*(\d+(?:\.\d+)+)/gm)].map(([, number]) => number);
    expect(printed.filter((number) => !found.has(number))).toEqual([]);
    expect(clauses.filter(({ text }) => text.length > LONGEST_PASSAGE || /^Advisory \d/m.test(text))).toEqual([]);
  });
});
