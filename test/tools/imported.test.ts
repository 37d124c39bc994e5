// Tools in the format of revit-api-rag and revit-bridge, converted and run on the real host.
import { expect, test } from 'vitest';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { convertPeerTool } from '../../web/src/tools/peers/convert.ts';
import { PARTITION, peerFile } from '../../web/src/tools/peers/partition.fixture.ts';
import { useHost } from '../support/host.ts';

const lintel = useHost();
const mm = (value) => ({ value, unit: 'mm' });
const cells = ({ rows }) => rows.map((row) => row.cells);

async function imported(text: string): Promise<string> {
  const { folder } = convertPeerTool('tool.yaml', text);
  await lintel.host.call('tools.save', { text: compileToolFolder(folder) });
  return folder.name;
}

test('it builds what it is given, text stays text, and an error that it returns takes everything back', async () => {
  const tool = await imported(PARTITION);
  const note = '"); document.Delete(kind.Id); // {x} \\';
  const given = { level: 'Level 2', wallType: 'Exterior - Brick 300mm', from: [40000, 0], to: [44000, 0], note };
  const { changes, results } = await lintel.rehearse(tool, { ...given, height: 2450 });
  expect(changes).toMatchObject([{ kind: 'added', isDirect: true, level: 'Level 2', type: given.wallType }]);
  expect(Object.fromEntries(changes[0].values.map(({ key, after }) => [key, after]))).toMatchObject({
    WALL_USER_HEIGHT_PARAM: mm(2450),
    CURVE_ELEM_LENGTH: mm(4000),
    ALL_MODEL_INSTANCE_COMMENTS: `${note} (2450 on Level 2)`,
  });
  expect(cells(results[0])).toEqual([
    ['Status', 'Created'],
    ['Height', mm(2450)],
  ]);
  await expect(lintel.rehearse(tool, { ...given, height: 9500 })).rejects.toMatchObject({
    problem: { code: 'refused', message: '9500 mm is too tall for a partition.' },
  });
});

test('it selects, its list becomes a table, and its refusals are refusals', async () => {
  const code = `if ({least} < 0) throw new InvalidOperationException("REFUSED: Give a positive figure.");
var found = "{element_ids}".Split(',').Select(id => (Level)document.GetElement(new ElementId(long.Parse(id)))).ToList();
UIDocument window = new UIDocument(document);
window.Selection.SetElementIds(found.Select(one => one.Id).ToList());
return new { Selected = window.Selection.GetElementIds().Count, Items = found.Select(one => new { Id = one.Id.Value, one.Name, Rise_mm = one.Elevation * 304.8 }) };`;
  const tool = await imported(peerFile(code, [{ name: 'element_ids' }, { name: 'least', type: 'double' }]));
  const elements = { filter: { category: 'OST_Levels' } };
  const result = await lintel.read(tool, { elements, least: '1.5' });
  expect(result.rows[1]).toEqual({ cells: ['Level 2', mm(4000), '2'], elements: 1 });
  expect(result.notes).toEqual(['Selected: 4']);
  await expect(lintel.read(tool, { elements, least: '-1' })).rejects.toThrow(/^Give a positive figure/);
  await expect(lintel.read(tool, { elements, least: '1,5' })).rejects.toThrow('"1,5" is not a number.');
});
