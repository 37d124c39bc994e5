import { describe, expect, test } from 'vitest';
import { bytesOf, catalogOf, declared, docFile, fullId, member, SPACE } from './catalog.fixture.ts';
import { buildCatalog } from './catalog.ts';
import { scoreEntry } from './score.ts';

const BOX = declared('T:Box');
const read = (inner: string) => catalogOf([BOX], docFile(member('T:Box', inner)));

test('every section reaches its field', () => {
  const { records, audit } = read(`
    <summary> Holds
      things. </summary>
    <param name="size">How big.</param><param name="unsaid"/><typeparam name="T">What it holds.</typeparam>
    <value>The lid.</value>
    <remarks><exception cref="T:${SPACE}.Errors.Jammed">If stuck.</exception>Keep dry.</remarks>
    <example><code>
        if (box.IsShut)
            box.Open();
    </code></example>
    <since> 2019 </since><overloads><summary>Boxes.</summary></overloads><warning>Heavy.</warning>`);
  expect(records).toEqual([
    {
      name: `${SPACE}.Box`,
      kind: 'class',
      overview: 'Boxes.',
      overloads: [
        {
          signature: 'T:Box',
          summary: 'Holds things.',
          parameters: [
            { name: 'size', text: 'How big.' },
            { name: 'T', text: 'What it holds.' },
          ],
          returns: 'The lid.',
          remarks: 'Keep dry.\n\nHeavy.',
          exceptions: [{ type: 'Jammed', text: 'If stuck.' }],
          example: 'if (box.IsShut)\n    box.Open();',
          since: '2019',
        },
      ],
    },
  ]);
  expect(audit).toMatchObject({ meanScore: 1, gaps: [], problems: [] });
});

test.each([
  ['A <see cref="T:A.B.Lid"/>, or <see langword="null" />.', 'A Lid, or null.'],
  ['<see cref="M:A.Box.Fill``1(A.B.List{A.Toy})"/> <see cref="M:A.Box.#ctor(A.Lid)"/>', 'Box.Fill Box'],
  ['<see cref="P:A.Box.Side(System.Int32)"/> <see cref="!:Box::Gone"/>', 'Box.get_Side Box.Gone'],
  ['<see cref="T:A.Lid">its lid</see> of <paramref name="box"/>', 'its lid of box'],
  ['One<para>Two</para><P>Three<br/>Four</P>', 'One\n\nTwo\n\nThree\nFour'],
  [
    'Sides:<ul><li><p>Top</p></li><li>Ends<ol><li>Left</li></ol></li></ul>Done',
    'Sides:\n\n- Top\n- Ends\n  - Left\n\nDone',
  ],
  ['<list><item><term>Lid</term><description>On top</description></item><item/></list>', '- Lid: On top'],
  ['<table><tr><td>Lid</td><td>On top</td></tr></table>', '- Lid: On top'],
  ['un<i>box</i>ed &lt;T&gt; &#x5899; <![CDATA[a<b &amp;]]><!-- unsaid -->', 'unboxed <T> 墙 a<b &amp;'],
  ['R&D, if a < b', 'R&D, if a < b'],
])('%s reads as %j', (markup, text) => {
  const { records, audit } = read(`<summary>${markup}</summary>`);
  expect(records[0].overloads[0].summary).toBe(text);
  expect(audit).toMatchObject({ meanScore: 1, problems: [] });
});

test('overloads are grouped, C++ ids are understood, and each gap is named', () => {
  const list = 'System.Collections.Generic.IList';
  const { records, audit } = catalogOf(
    ['M:Box.Open', 'M:Box.Open(System.Int32)', `M:Box.Fill(${list}{System.Guid})`, 'M:Box.Shut', 'T:Box'].map((id) =>
      declared(id),
    ),
    docFile(
      member('M:Box.Open', '<summary>Opens.</summary><since>2020</since>'),
      member('M:Box.Open', '<summary>Lifts the lid off, all the way.</summary><remarks>Gently.</remarks>'),
      member('M:Box.Open(System.Int32!System.Runtime.CompilerServices.IsLong)', '<summary>Partly.</summary>'),
      member(`M:Box.Fill(${list}\`1{System.Guid})`, '<example><code source="Box.cs" /></example>'),
      member('M:Box.Inner', '<summary>Internal.</summary>'),
      '<member name="M:CWindow.Draw(CDC*)"><summary>Native.</summary></member>',
      member('T:Box', '<summary>A box.</summary>'),
    ),
  );
  expect(records[0].overloads).toEqual([
    { signature: 'M:Box.Open', summary: 'Lifts the lid off, all the way.', remarks: 'Gently.', since: '2020' },
    { signature: 'M:Box.Open(System.Int32)', summary: 'Partly.' },
  ]);
  expect(audit).toMatchObject({
    records: 4,
    overloads: 5,
    entries: 7,
    nativeEntries: 1,
    repeatedEntries: 1,
    scored: 3,
  });
  expect(Object.fromEntries(audit.gaps.map(({ kind, names }) => [kind, names]))).toEqual({
    'repeat-differs': [`${SPACE}.Box.Open`],
    'no-summary': [`${SPACE}.Box.Fill`],
    'example-elsewhere': [`${SPACE}.Box.Fill`],
    'no-entry': [`${SPACE}.Box.Shut`],
    'no-declaration': [fullId('M:Box.Inner')],
  });
});

test.each([
  [{ summary: 'Holds many small things.', returns: 'The Lid' }, 1],
  [{ summary: 'Holds many', returns: 'The Lid' }, 4 / 6],
  [{ summary: 'Holds many small things.', returns: 'The' }, 5 / 6],
  [{ summary: 'Holds many small things. The Lid' }, 1 / 2],
  [{}, 0],
])('the audit scores %j as %d', (fields, score) => {
  const raw = '<summary>Holds many\n small things.</summary><returns>The <see cref="T:A.Lid"/></returns>';
  expect(scoreEntry(raw, { signature: '', ...fields })).toBe(score);
});

test.each([
  ['Use Unlock() instead.', 'Box.Unlock'],
  ["We suggest you use the 'Weigh' method instead.", 'Thing.Weigh'],
  ['Replaced by Crate::Pry.', 'Crate.Pry'],
  [`<p>${SPACE}.Crate can be used instead.</p><p>To look, use Unlock.</p>`, 'Crate'],
  ['Use Open(IList<Key>) instead.', undefined],
  ['Use Vanished instead.', undefined],
  ['It always opens a Crate.', undefined],
  ['', undefined],
])('the message %j names %s', (obsolete, replacement) => {
  const others = ['T:Thing', 'M:Thing.Weigh', 'M:Box.Unlock', 'T:Crate', 'M:Crate.Pry'].map((id) => declared(id));
  const { records } = catalogOf([
    declared('M:Box.Open', { obsolete }),
    { ...BOX, bases: [`${SPACE}.Thing`] },
    ...others,
  ]);
  expect(records[0].overloads[0].obsolete).toEqual({
    message: obsolete.replace('</p><p>', '\n\n').replace(/<\/?p>/g, ''),
    replacement: replacement && `${SPACE}.${replacement}`,
  });
});

describe('files', () => {
  const both = [BOX, declared('T:Lid')];
  const whole = docFile(member('T:Box', '<summary>Café.</summary>'), member('T:Lid', '<summary>On top.</summary>'));
  const summaries = ({ records }) => records.map(({ overloads }) => overloads[0].summary);

  test('with none there are signatures alone', () => {
    const { records, audit } = catalogOf([BOX]);
    expect(records[0].overloads).toEqual([{ signature: 'T:Box' }]);
    expect(audit).toMatchObject({ meanScore: null, gaps: [{ kind: 'no-entry', count: 1 }], problems: [] });
  });

  test.each([
    ['UTF-8 with a mark', bytesOf(`\ufeff${whole}`)],
    ['UTF-16', Buffer.from(`\ufeff${whole}`, 'utf16le')],
    ['UTF-16 the other way', Buffer.from(whole, 'utf16le').swap16()],
    ['a declared code page', Buffer.from(whole.replace('?>', ' encoding="windows-1252"?>'), 'latin1')],
  ])('%s is read', (_, bytes) => {
    const built = catalogOf(both, bytes);
    expect([summaries(built), built.audit.problems]).toEqual([['Café.', 'On top.'], []]);
  });

  test.each([
    [
      whole.slice(0, whole.indexOf('top')),
      'Kit.xml is malformed: it ends on line 6, before </doc>. 1 entry',
      ['Café.', undefined],
    ],
    [whole.replace('Café.', 'Café.<b>'), '<b> on line 5 is never closed. 2 entries', ['Café.', 'On top.']],
    [whole.replace('</member>', ''), '<member> on line 5 is never closed. 2 entries', ['Café.', 'On top.']],
    [Buffer.from(whole, 'latin1'), 'some of its bytes are not UTF-8. 2 entries', ['Caf\ufffd.', 'On top.']],
    ['', 'Documentation file 1 is malformed: it is empty. 0 entries', [undefined, undefined]],
    ['<html>Not found</html>', 'it does not start with <doc>. 0 entries', [undefined, undefined]],
  ])('fault %# is named, and the rest is read', (file, message, read) => {
    const built = catalogOf(both, file);
    expect(built.audit.problems).toEqual([expect.stringContaining(`${message} could be read.`)]);
    expect(summaries(built)).toEqual(read);
  });

  test('text under thousands of tags is still read', () => {
    expect(summaries(read(`<summary>${'<b>'.repeat(20_000)}Deep.${'</b>'.repeat(20_000)}</summary>`))).toEqual([
      'Deep.',
    ]);
  });

  test.each(['{"format":1,"decl', '{"format":2,"declarations":[]}', 'null'])('the metadata %s is refused', (text) => {
    expect(() => buildCatalog(bytesOf(text), [])).toThrow("The API's metadata is");
  });
});
