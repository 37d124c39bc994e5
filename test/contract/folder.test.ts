import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allPages } from '../../web/src/bridge/host.ts';
import { ToolFile } from '../../web/src/bridge/tool.ts';
import { Contract, problemOf, SEEDED, toolText } from './contract.ts';

const lintel = new Contract();
const inData = (...names: string[]) => join(lintel.running.dataFolder, ...names);
const save = (text: string) => lintel.host.call('tools.save', { text });
const listed = () => allPages((offset) => lintel.host.call('tools.list', { offset }));

async function putTool(name: string, text: string) {
  await mkdir(inData('tools', name), { recursive: true });
  await writeFile(inData('tools', name, 'tool.json'), text);
}

describe('tools', () => {
  test('a tool is kept under the hash of its bytes, and its earlier versions still run', async () => {
    let notices = 0;
    lintel.host.on('tools.changed', () => notices++);
    const text = toolText('answer', 'return "第一";');
    const first = await save(text);
    const second = await save(toolText('answer', 'return 2;'));
    expect(first.hash).toBe(createHash('sha256').update(text).digest('hex'));
    expect(await listed()).toMatchObject([{ name: 'answer', hash: second.hash, origin: 'user' }]);
    expect((await lintel.read({ tool: 'answer', hash: first.hash, arguments: {} })).figure).toBe('第一');
    expect(await readFile(inData('tools/answer/versions', `${first.hash}.json`), 'utf8')).toBe(text);
    expect(notices).toBe(2);
  });

  test('a wrong name or hash runs nothing', async () => {
    const { hash } = await save(toolText('answer', 'return 2;'));
    const misnamed = await problemOf(lintel.read({ tool: 'anwser', hash, arguments: {} }));
    expect(misnamed).toMatchObject({
      code: 'unknown-tool',
      step: 0,
      message: expect.stringContaining('Did you mean "answer"'),
    });
    const forged = '0'.repeat(64);
    await writeFile(inData('tools/answer/versions', `${forged}.json`), toolText('answer', 'return 3;'));
    expect((await problemOf(lintel.read({ tool: 'answer', hash: forged, arguments: {} }))).code).toBe('unknown-tool');
  });

  test('a script that does not compile is not kept, and the error is at the author’s line', async () => {
    const problem = await problemOf(save(toolText('faulty', 'var a = 1;\nreturn a + b;')));
    expect(problem).toMatchObject({ code: 'compile-error', diagnostics: [{ line: 2, column: 12, id: 'CS0103' }] });
    expect(await readdir(inData('tools'))).not.toContain('faulty');
  });

  test('broken files are named and hide no others; a byte order mark and CRLF break nothing', async () => {
    await putTool('cut', toolText('cut', 'return 2;').slice(0, 40));
    await putTool('future', toolText('future', 'return 2;').replace('"format":1', '"format":2'));
    await putTool('moved', toolText('other', 'return 2;'));
    await putTool('notepad', `\ufeff${toolText('notepad', 'return 2;').replaceAll(',"', ',\r\n"')}\r\n`);
    const { items, broken } = await lintel.host.call('tools.list', {});
    expect(items.map((tool) => tool.name)).toEqual(['answer', 'notepad']);
    expect(broken.map(({ path }) => path.split(/[\\/]/).at(-2)).sort()).toEqual(['cut', 'future', 'moved']);
    expect((await lintel.running.read('notepad')).figure).toBe(2);
  });

  test('whatever the host takes for a tool, the page’s schema takes too', async () => {
    const size = { type: 'length', optional: true, min: 1, usual: [1, 2], categories: [], roles: [] };
    const sound = toolText('mutant', 'return 2;', { size } as never);
    const places = [
      ...Object.keys(ToolFile.shape).map((key) => [key]),
      ...[...Object.keys(size), 'title', 'options', 'of', 'stray'].map((key) => ['parameters', '0', key]),
    ];
    const property = fc.asyncProperty(
      fc.constantFrom(...places),
      fc.jsonValue({ maxDepth: 1 }),
      async (place, value) => {
        const tool = JSON.parse(sound);
        place.slice(0, -1).reduce((owner, key) => owner[key], tool)[place.at(-1) as string] = value;
        await putTool('mutant', JSON.stringify(tool));
        const isListed = (await listed()).some(({ name }) => name === 'mutant');
        if (isListed) expect(ToolFile.safeParse(tool).error).toBeUndefined();
      },
    );
    await fc.assert(property, SEEDED);
  });

  test('long tools come in pages', async () => {
    const names = ['long_a', 'long_b', 'long_c', 'long_d'];
    for (const name of names) await putTool(name, toolText(name, `// ${'x'.repeat(300_000)}`));
    expect((await listed()).map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  });
});

describe('files', () => {
  const read = async (path: string) => (await lintel.host.call('files.read', { path })).text;
  const write = (path: string, text: string) => lintel.host.call('files.write', { path, text });

  test('any text comes back as it was written, and no draft is left', async () => {
    expect(await read('设置/straße.json')).toBeNull();
    const texts = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('54,2', '2025-01-01T10:00:00+02:00', 'a\u2028\r\n'),
    );
    const property = fc.asyncProperty(texts, async (text) => {
      await write('设置/straße.json', text);
      expect(await read('设置/straße.json')).toBe(text);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 40 });
    expect(await readdir(inData('设置'))).toEqual(['straße.json']);
  });

  test('requests sent together take effect in order', async () => {
    const [, , text] = await Promise.all([write('order.txt', '1'), write('order.txt', '2'), read('order.txt')]);
    expect(text).toBe('2');
  });

  test.each(['', '..', 'a/../b', './a', '/a', 'a\\b', 'C:a', 'a//b', 'a.', 'a ', 'nul.txt', 'a\0', 'x'.repeat(201)])(
    'the path %j is refused',
    async (path) => {
      expect((await problemOf(write(path, 'text'))).code).toBe('invalid-path');
      expect((await problemOf(read(path))).code).toBe('invalid-path');
    },
  );

  test('the host’s own folders and links are not written through', async () => {
    await mkdir(inData('target'));
    await symlink(inData('target'), inData('link'), 'junction');
    for (const path of ['tools/answer/tool.json', 'Journal/a.json', 'link/a.txt', 'target']) {
      expect((await problemOf(write(path, 'text'))).code).toBe('invalid-path');
    }
    expect(await readdir(inData('target'))).toEqual([]);
  });

  test('a file that no message could hold is refused', async () => {
    await writeFile(inData('escapes.txt'), '\n'.repeat(600_000));
    expect((await problemOf(read('escapes.txt'))).code).toBe('too-large');
  });
});
