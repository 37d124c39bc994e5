import { describe, expect, test } from 'vitest';
import { all, Contract, cells, ids, mm, problemOf } from './contract.ts';
import { ID } from './house.ts';

const lintel = new Contract();
const ENDLESS = 'var turns = 0L;\nwhile (true) turns++;';
const answerOf = async (script: string) => lintel.read((await lintel.tool(script))());

describe('what a script returns', () => {
  test('a number, text, nothing or a list', async () => {
    const pick = await lintel.tool(
      'return new object[] { 1.5, "text", false, FieldValue.Length(1), null, new[] { "a", "b" }, new object() }[n];',
      {
        n: { type: 'count' },
      },
    );
    const results = await Promise.all([0, 1, 2, 3, 4, 5].map((n) => lintel.read(pick({ n }))));
    expect(results.map(({ figure }) => figure)).toEqual([1.5, 'text', false, mm(304.8), undefined, undefined]);
    expect(results.map(cells)).toEqual([[], [], [], [], [], [['a'], ['b']]]);
    expect((await problemOf(lintel.read(pick({ n: 6 })))).message).toContain('A script returns an Answer');
  });

  test('an answer with groups, a figure, a source and notes', async () => {
    const result = await answerOf(`
      var answer = Answer.Groups(Field.Level, "Count").WithFigure(3).WithSource(Field.Type, 1);
      foreach (var same in Elements.InModel(document).OfType<Wall>().GroupBy(Field.Level.Read)) answer.AddRow([same.Key, same.Count()], same);
      context.Note("noted");
      Console.WriteLine("This must not reach the protocol.");
      return answer;`);
    expect(result).toMatchObject({
      layout: 'groups',
      figure: 3,
      columns: [{ key: '@level', name: 'Level' }, { name: 'Count' }],
      rows: [
        { cells: ['Nível 1', 2], elements: 2 },
        { cells: ['二层', 1], elements: 1 },
      ],
      elements: 3,
      source: { key: '@type', withoutValue: 1 },
      notes: ['noted'],
    });
  });

  test('a refusal, in the author’s words', async () => {
    expect(await problemOf(answerOf('throw new ToolException("No.", "Try this.");'))).toEqual({
      code: 'refused',
      message: 'No.',
      next: 'Try this.',
      step: 0,
    });
  });

  test('too much for one message', async () => {
    expect((await problemOf(answerOf("return new string('x', 2_000_000);"))).code).toBe('too-large');
  });
});

describe('effects', () => {
  const SELECT = 'context.Select(elements); context.Show(elements);';
  const elements = { type: 'elements' } as const;

  test('only a ui tool selects, and only if its whole run succeeds', async () => {
    let shown = 0;
    lintel.host.on('studio.show', () => shown++);
    const [select, sneak] = [
      await lintel.tool(SELECT, { elements }, { effect: 'ui' }),
      await lintel.tool(SELECT, { elements }),
    ];
    await lintel.read(select({ elements: ids(ID.front) }));
    const problem = await problemOf(lintel.read(select({ elements: ids(ID.back) }), sneak({ elements: ids(ID.back) })));
    expect(problem).toMatchObject({ code: 'refused', step: 1 });
    expect([(await lintel.host.call('studio.state', {})).selection, shown]).toEqual([[ID.front], 1]);
  });

  test('a read never changes the model, whatever the tool declares or does', async () => {
    const script =
      'using var own = new Transaction(document, "Own"); own.Start(); Level.Create(document, 50); own.Commit();';
    for (const effect of ['read', 'write'] as const) {
      const tool = await lintel.tool(script, {}, { effect, transaction: 'own' });
      expect((await problemOf(lintel.read(tool()))).code).toBe('wrong-effect');
    }
    expect((await lintel.host.call('model.levels', await lintel.request())).total).toBe(2);
    expect([await lintel.revision(), (await lintel.host.call('studio.state', {})).undo]).toEqual([0, null]);
  });

  test('a script calls another tool through the same binder, and no tool that does more', async () => {
    await lintel.tool(
      'return elements.Count * size;',
      { elements, size: { type: 'length', max: 1000 } },
      { name: 'inner' },
    );
    await lintel.writer('return null;', {}, { name: 'changer' });
    const outer = await lintel.tool(
      'return context.Call(name, ("elements", elements), ("size", feet)).Figure;',
      {
        name: { type: 'text' },
        elements,
        feet: { type: 'count' },
      },
      { name: 'outer' },
    );
    const call = (name: string, feet: number) => lintel.read(outer({ name, feet, elements: all('OST_Doors') }));
    expect((await call('inner', 2)).figure).toBeCloseTo(6);
    expect((await problemOf(call('inner', 4))).message).toContain('at most 1000 mm');
    expect((await problemOf(call('changer', 1))).code).toBe('wrong-effect');
    const circle = await lintel.tool('return context.Call("circle");', {}, { name: 'circle' });
    expect((await problemOf(lintel.read(circle()))).message).toContain('more than 16 deep');
  });
});

describe('long runs', () => {
  test('an endless loop, list or recursion ends as an error', async () => {
    for (const script of [ENDLESS, 'return Enumerable.Range(0, int.MaxValue).Where(n => n < 0);']) {
      const steps = [(await lintel.tool(script))()];
      const problem = await problemOf(
        lintel.host.call('run.read', { ...(await lintel.request()), steps, timeout: 100 }),
      );
      expect(problem.code).toBe('timeout');
    }
    expect((await problemOf(answerOf('int Deep(int n) => Deep(n + 1) + 1; return Deep(0);'))).code).toBe(
      'script-failed',
    );
  });

  test('status and cancel are answered while a script holds the thread', async () => {
    const steps = [(await lintel.tool(ENDLESS))()];
    const { document } = await lintel.request();
    const start = (key: string) => problemOf(lintel.host.call('run.read', { document, key, steps }));
    const [running, waiting] = [start('running'), start('waiting')];
    expect((await lintel.host.call('host.status', {})).busy).toBe(2);

    expect(await lintel.host.call('run.cancel', { key: 'waiting' })).toEqual({ found: true });
    expect((await waiting).code).toBe('cancelled');
    expect((await lintel.host.call('host.status', {})).busy).toBe(1);
    await lintel.host.call('run.cancel', { key: 'running' });
    expect((await running).code).toBe('cancelled');
    expect(await lintel.host.call('run.cancel', { key: 'running' })).toEqual({ found: false });
  });

  test('a key runs once, and belongs to one request', async () => {
    const steps = [(await lintel.tool('return Guid.NewGuid().ToString();'))()];
    const { document, key } = await lintel.request();
    const replies = await Promise.all([1, 2].map(() => lintel.host.call('run.read', { document, key, steps })));
    expect(replies).toEqual(Array(2).fill(await lintel.host.call('run.read', { steps, key, document })));
    expect((await problemOf(lintel.host.call('run.read', { document, key, steps, timeout: 5 }))).code).toBe(
      'key-reused',
    );
  });
});
