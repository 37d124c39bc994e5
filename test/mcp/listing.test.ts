// What `lintel mcp` offers with no Revit running.
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import fc from 'fast-check';
import { getEncoding } from 'js-tiktoken';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { toolsOnDisk } from '../../host/cli/mcp/library/on-disk.ts';
import { MOST_BYTES, success } from '../../host/cli/mcp/replies.ts';
import { SEEDED, toolText } from '../contract/contract.ts';
import { BUILT_LINTEL, runCommand, scratchFolder } from '../support/command.ts';
import { startGateway, type TestGateway } from '../support/mcp.ts';

const dataFolder = scratchFolder();
const tokenizer = getEncoding('cl100k_base');
let gateway: TestGateway;

beforeAll(async () => {
  gateway = await startGateway({ dataFolder });
});
afterAll(() => gateway.stop());

async function listWith(...flags: string[]) {
  const other = await startGateway({ dataFolder }, { flags });
  onTestFinished(() => other.stop());
  const { tools } = await other.client.listTools();
  return { ...other, tools, names: tools.map(({ name }) => name) };
}

function saveTool(name: string, text: string, time: number) {
  const path = join(dataFolder, 'tools', name, 'tool.json');
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, text);
  utimesSync(path, time, time);
}

test('a call and the health check say what to do', async () => {
  const told = { message: 'MCP is switched off in Lintel.', next: expect.stringContaining('switch on MCP') };
  expect(await gateway.refused('get_context')).toMatchObject({ code: 'switched-off', ...told });
  expect(await gateway.call('get_status')).toMatchObject({ state: 'switched-off', ...told });
  writeFileSync(join(dataFolder, 'mcp.json'), '{"format":1,"isOn":true}');
  expect(await gateway.call('get_status')).toMatchObject({
    state: 'not-running',
    next: expect.stringContaining('open the model'),
  });
});

test('every tool has a schema that clients accept, and annotations that are true', async () => {
  const { tools, names } = await listWith('--toolsets', 'all');
  expect(names).toEqual(expect.arrayContaining(toolsOnDisk(dataFolder).map(({ name }) => name)));
  expect(JSON.stringify(tools)).not.toMatch(/"(\$ref|\$defs|anyOf|oneOf|allOf|prefixItems)":|"type":\[/);
  const named = (name: string) => tools.find((tool) => tool.name === name) as (typeof tools)[0];
  const accepts = (name: string, args: object) =>
    new AjvJsonSchemaValidator().getValidator(named(name).inputSchema as never)(args).valid;
  const wall = { path: JSON.parse('[[0, 0], [1, 0]]'), type: 'Brick', level: 'Roof', height: 900 };
  expect(
    [wall, { ...wall, height: 0 }, { ...wall, path: [[0, 0]] }, {}].map((args) => accepts('create_walls', args)),
  ).toEqual([true, false, false, false]);

  const hints = (name: string) =>
    Object.entries(named(name).annotations ?? {}).flatMap(([hint, is]) => (is ? hint : []));
  expect(hints('find_elements')).toEqual(['readOnlyHint', 'idempotentHint']);
  expect(hints('delete_elements')).toEqual(['idempotentHint']);
  expect(hints('apply_change')).toEqual(['destructiveHint', 'idempotentHint']);
  expect(['select_elements', 'take_snapshot', 'run_tools', 'run_code'].flatMap(hints)).toEqual([]);
});

test('--read-only hides and refuses all that writes, and --toolsets chooses what is listed', async () => {
  const { names, refused, call } = await listWith('--read-only', '--toolsets', 'audit,export');
  expect(names).toEqual(expect.arrayContaining(['audit_model', 'find_clashes', 'run_tools', 'get_status']));
  expect(names).not.toContain('find_elements');
  for (const tool of ['purge_unused', 'export_table', 'take_snapshot', 'apply_change', 'undo_change']) {
    expect(names).not.toContain(tool);
    expect((await refused(tool)).code).toBe('read-only');
  }
  const steps = [{ tool: 'get_context' }, { tool: 'delete_elements' }];
  expect(await refused('run_tools', { steps })).toMatchObject({ code: 'read-only', step: 1 });
  expect(await call('search_tools', { query: 'delete_elements' })).toMatchObject({
    tools: [],
    refused: [expect.stringContaining('--read-only')],
  });
});

test('a set that does not exist ends the command, with nothing on standard output', async () => {
  const { code, stdout, stderr } = await runCommand(
    [...BUILT_LINTEL, 'mcp', '--data', '.', '--toolsets', 'veiws'],
    dataFolder,
  );
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain('Did you mean "views"?');
});

test.each([
  ['put the plans on sheets', 'place_views'],
  ['clash detection', 'find_clashes'],
  ['给所有门加标记', 'tag_elements'],
  ['删除未使用的类型', 'purge_unused'],
])('a search for "%s" describes %s', async (query, name) => {
  const { tools } = await gateway.call('search_tools', { query });
  expect(tools.slice(0, 3)).toContainEqual(expect.objectContaining({ name, inputSchema: expect.anything() }));
});

test.each([
  ['find_element', {}, 'unknown-tool', 'Did you mean "find_elements"?'],
  ['apply', {}, 'unknown-tool', 'Did you mean "apply_change"?'],
  ['find_elements', { sort_by: 'Mark' }, 'unknown-argument', 'Did you mean "sortBy"?'],
  ['apply_change', { tiket: 'a' }, 'unknown-argument', 'Did you mean "ticket"?'],
  ['apply_change', {}, 'missing-argument', 'needs "ticket"'],
  ['run_tools', { steps: [{ tool: 'get_context', args: {} }] }, 'unknown-argument', '"args"'],
  ['run_tools', { steps: [{ tool: 'apply_change' }] }, 'unknown-tool', 'cannot be a step'],
  ['describe_model', { what: 'doors' }, 'invalid-argument', '"levels"'],
])('%s with %j is refused as %s', async (tool, args, code, said) => {
  expect(await gateway.refused(tool, args)).toMatchObject({ code, message: expect.stringContaining(said) });
});

test.each([
  ['create a level', 'create_levels'],
  ['Delete element', 'delete_elements'],
])('a search for "%s" finds first the tool of that name', async (query, name) => {
  expect((await gateway.call('search_tools', { query })).tools[0].name).toBe(name);
});

test("the default list stays under 8,000 tokens with 1,000 of the user's tools, and has the newest", async () => {
  const tokens = async () => tokenizer.encode(JSON.stringify(await gateway.client.listTools())).length;
  expect(await tokens()).toBeLessThan(6000);

  for (let at = 0; at < 1000; at++) {
    const description = { en: at % 2 ? `Checks the fire doors of wing ${at}.` : '检查疏散楼梯的净宽鑫龘。'.repeat(8) };
    saveTool(`check_${at}`, toolText(`check_${at}`, '', { least: { type: 'length' } }, { description }), 1000 + at);
  }
  saveTool('long_winded', toolText('long_winded', '', {}, { description: { en: 'word '.repeat(9000) } }), 3000);
  saveTool('get_status', toolText('get_status', ''), 3000);
  saveTool('damaged', '{"format":', 3000);
  expect(await tokens()).toBeLessThan(7500);
  const names = (await gateway.client.listTools()).tools.map(({ name }) => name);
  expect(names).toContain('check_999');
  expect(names).not.toContain('check_1');
  expect(new Set(names).size).toBe(names.length);
  expect((await gateway.call('search_tools', { query: 'fire doors of wing 17' })).tools[0].name).toBe('check_17');
});

test('a page stays whole when the rest of its reply is cut', () => {
  const rows = Array(50).fill(['x'.repeat(300)]);
  const { text } = success({ rows, notes: Array(100).fill('y'.repeat(900)) }).content[0] as { text: string };
  expect(JSON.parse(text)).toMatchObject({ rows, shortened: expect.any(String) });
});

test('a reply is JSON within its cap, and says if it was cut', () => {
  const large = fc.tuple(fc.jsonValue({ maxDepth: 3 }), fc.string({ unit: 'binary' }), fc.nat(3000));
  fc.assert(
    fc.property(large, ([item, word, times]) => {
      const data = { items: Array(times).fill(item), text: word.repeat(times), total: times };
      const { text } = success(data).content[0] as { text: string };
      const read = JSON.parse(text);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(MOST_BYTES);
      expect(read.total).toBe(times);
      if (!read.shortened) expect(JSON.stringify(read)).toBe(JSON.stringify(data));
    }),
    { ...SEEDED, numRuns: 25 },
  );
});
