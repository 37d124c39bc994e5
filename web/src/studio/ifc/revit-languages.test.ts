// One building as Revit exports it in each language and unit.
import { expect, test, vi } from 'vitest';
import { encoded, IfcText, read } from './ifc.fixture.ts';

vi.setConfig({ testTimeout: 60_000 });

const LANGUAGES = ['English', 'Chinese', 'German'];

/** Names, and texts that Revit translates, are `English|Chinese|German`. Numbers are lengths in mm. */
const PROPERTIES = {
  BUILDINGSTOREY: { 'Elevation|立面|Ansicht': 3000, 'Name|名称|Name': 'Upper' },
  WALLSTANDARDCASE: {
    'Mark|标记|Kennzeichen': 'W1',
    'Comments|注释|Kommentare': 'Seen',
    'Unconnected Height|无连接高度|Nicht verknüpfte Höhe': 2900,
    'Base Offset|底部偏移|Versatz unten': 100,
    'Top Offset|顶部偏移|Versatz oben': 0,
    'Base Constraint|底部约束|Abhängigkeit unten': 'Level: Ground|标高: Ground|Ebene: Ground',
    'Top Constraint|顶部约束|Abhängigkeit oben': 'Up to level: Upper|直到标高：Upper|Bis Ebene: Upper',
    'Function|功能|Funktion': 'Retaining|挡土墙|Stützwand',
    'Structural|结构|Tragwerk': true,
    'Width|厚度|Breite': 254,
    'Family and Type|族与类型|Familie und Typ': 'Any',
  },
  WINDOW: {
    'Sill Height|底高度|Brüstungshöhe': 900,
    'Head Height|顶高度|Sturzhöhe': 2100,
    'Type Mark|类型标记|Typenmarkierung': 'C1',
    'Host Id|主体 ID|Basisbauteil-ID': 'Any',
  },
  COLUMN: {
    'Base Level|底部标高|Basisebene': 'Ground',
    'Top Level|顶部标高|Oberste Ebene': 'Upper',
    'Top Offset|顶部偏移|Versatz oben': -200,
  },
  SLAB: {
    'Default Thickness|默认的厚度|Standardstärke': 150,
    'Height Offset From Level|自标高的高度偏移|Höhenversatz von Ebene': -50,
  },
  FURNISHINGELEMENT: {
    'Elevation from Level|标高中的高程|Höhe von Ebene': 0,
    'Offset from Host|相对主体的偏移|Versatz von Basisbauteil': 0,
  },
  SPACE: { 'Department|部门|Abteilung': 'Sales', 'Unbounded Height|房间标示高度|Lichte Höhe': 2700 },
};

async function exported(language, unit) {
  const ifc = new IfcText({ program: 'Autodesk Revit 2024', unit });
  const said = (words) => encoded(words.split('|')[LANGUAGES.indexOf(language)] ?? words);
  const written = (value) => {
    if (typeof value === 'number') return `IFCLENGTHMEASURE(${ifc.length(value)})`;
    return value === true ? 'IFCBOOLEAN(.T.)' : `IFCTEXT('${said(value)}')`;
  };
  const [on, upper] = [ifc.storey('Ground', 0), ifc.storey('Upper', 3000)];
  const name = `${encoded('基本墙')}:${encoded('Außen')} 1''-0":4711`;
  const owners = Object.keys(PROPERTIES).map((kind) =>
    kind === 'BUILDINGSTOREY' ? upper : ifc.element(kind, name, { on }),
  );
  for (const [at, values] of Object.values(PROPERTIES).entries()) {
    const set = Object.entries(values).map(([names, value]) => [said(names), written(value)]);
    ifc.properties(owners[at], said('Constraints|约束|Abhängigkeiten'), Object.fromEntries(set));
  }

  const { building, typeOf, valuesOf } = await read(ifc);
  const levelName = (id) => building.levels.find((level) => level.id === id)?.name;
  const elements = building.elements.map((element) => {
    const { IFC_GUID: _, ...values } = valuesOf(element);
    const { family, name: type } = typeOf(element) ?? {};
    return { category: element.category, family, type, top: levelName(element.topLevel), ...values };
  });
  const others = [...building.levels, ...building.types, ...building.elements].flatMap((part) => part.others);
  return { elements, others };
}

test('an English export fills the built-in parameters, and leaves no twins of them', async () => {
  const { elements, others } = await exported('English', 'MILLI');
  expect(others).toEqual([]);
  expect(elements.find(({ category }) => category === 'OST_Walls')).toEqual({
    ...{ category: 'OST_Walls', family: '基本墙', type: `Außen 1'-0"`, top: 'Upper' },
    ...{ ALL_MODEL_MARK: 'W1', ALL_MODEL_INSTANCE_COMMENTS: 'Seen', WALL_STRUCTURAL_SIGNIFICANT: true },
    ...{ WALL_USER_HEIGHT_PARAM: 2900, WALL_BASE_OFFSET: 100, WALL_ATTR_WIDTH_PARAM: 254, FUNCTION_PARAM: 3 },
  });
});

test.each([
  ['Chinese', 'MILLI'],
  ['German', 'METRE'],
  ['English', 'FOOT'],
  ['Chinese', 'INCH'],
])('an export in %s and %s gives the same', async (language, unit) => {
  expect(await exported(language, unit)).toEqual(await exported('English', 'MILLI'));
});
