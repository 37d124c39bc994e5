import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, catalogOf, declared, docFile, member } from './catalog.fixture.ts';

const SEEDED = { seed: 20_255, numRuns: 300 };

interface Marked {
  xml: string;
  words: string[];
}

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const word = fc.string({ unit: fc.constantFrom(...'abZ09<>&"\'.é墙😀'), minLength: 1, maxLength: 6 });
const space = fc.constantFrom(' ', '\n   ', '\r\n', '\t');
const joined = (parts: Marked[]) => ({
  xml: parts.map(({ xml }) => xml).join(''),
  words: parts.flatMap(({ words }) => words),
});

const { marked } = fc.letrec<{ marked: Marked; piece: Marked }>((tie) => ({
  marked: fc.array(tie('piece'), { minLength: 1, maxLength: 4 }).map(joined),
  piece: fc.oneof(
    { maxDepth: 4 },
    fc.tuple(word, space).map(([text, gap]) => ({ xml: `${gap}${escaped(text)}${gap}`, words: [text] })),
    word.map((text) => ({ xml: ` <![CDATA[${text}]]> `, words: [text] })),
    fc.constant({ xml: ' <see cref="T:A.B.Lid" /> ', words: ['Lid'] }),
    fc
      .tuple(fc.constantFrom('para', 'p', 'list', 'item', 'ul', 'li', 'b', 'c', 'unheard'), tie('marked'))
      .map(([tag, { xml, words }]) => ({ xml: `<${tag}>${xml}</${tag}>`, words })),
  ),
}));

const entries = fc.array(marked, { minLength: 1, maxLength: 5 });
const declarations = (texts: Marked[]) => texts.map((_, index) => declared(`T:Type${index}`));
const membersOf = (texts: Marked[]) =>
  texts.map(({ xml }, index) => member(`T:Type${index}`, `<summary>${xml}</summary>`));
const summariesOf = (texts: Marked[], file: string | Uint8Array) =>
  catalogOf(declarations(texts), file).records.map(({ overloads }) => overloads[0].summary);

test('any markup gives its words in order, tidily, and the audit agrees', () => {
  fc.assert(
    fc.property(entries, (texts) => {
      const { records, audit } = catalogOf(declarations(texts), docFile(...membersOf(texts)));
      const summaries = records.map(({ overloads }) => overloads[0].summary);
      expect(summaries.map((text) => text.split(/\s+/).filter((each) => each && each !== '-'))).toEqual(
        texts.map(({ words }) => words),
      );
      for (const text of summaries) expect(text).not.toMatch(/\n{3}|[\r\t]| \n|\s$|\S {2}/);
      expect(audit).toMatchObject({ meanScore: 1, gaps: [], problems: [] });
    }),
    SEEDED,
  );
});

test('a file that is cut anywhere says so, and gives just the entries that are whole', () => {
  fc.assert(
    fc.property(entries, fc.nat(), (texts, place) => {
      const file = docFile(...membersOf(texts));
      const cut = file.slice(0, place % file.indexOf('</doc>'));
      const whole = cut.split('</member>').length - 1;
      const read = summariesOf(texts, cut);
      const expected = summariesOf(texts, file);
      expect(read.slice(0, whole)).toEqual(expected.slice(0, whole));
      expect(read.filter((text, index) => text !== undefined && text !== expected[index])).toEqual([]);
      expect(catalogOf(declarations(texts), cut).audit.problems).toHaveLength(1);
    }),
    SEEDED,
  );
});

test('a stray tag in one entry leaves the others as they were', () => {
  const stray = fc.constantFrom('<b>', '</b>', '<br>', '</summary>', '</member>', '<summary>', '</members>', '&', '< ');
  fc.assert(
    fc.property(entries, stray, (texts, tag) => {
      const [first, ...rest] = membersOf(texts);
      const damaged = docFile(first.replace('<summary>', `<summary>${tag}`), ...rest);
      expect(summariesOf(texts, damaged).slice(1)).toEqual(summariesOf(texts, docFile(first, ...rest)).slice(1));
    }),
    SEEDED,
  );
});

test('whatever bytes are overwritten, every declaration keeps its record', () => {
  fc.assert(
    fc.property(entries, fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 20 }), (texts, blows) => {
      const bytes = bytesOf(docFile(...membersOf(texts)));
      for (const [place, value] of blows) bytes[place % bytes.length] = value;
      const { records, audit } = catalogOf(declarations(texts), bytes);
      expect(records.map(({ name }) => name)).toEqual(declarations(texts).map(({ name }) => name));
      expect(JSON.parse(JSON.stringify(audit))).toEqual(audit);
    }),
    SEEDED,
  );
});
