// What a scripted LLM replies: one request that no tool does, with its plan and its script, right and wrong.
export const cite = (value: unknown, said: string) => ({ value, said });

export const planOf = (...steps: object[]) => ({ json: { kind: 'steps', confidence: 'high', steps } });

export const fenced = (code: string) => `<think>A loop will do.</think>\nHere it is:\n\`\`\`csharp\n${code}\n\`\`\``;

/** A shipped sequence would do the row, but knows nothing of the last words. */
export const ROW =
  'Put a row of four 400 x 400mm columns 6 m apart going east from (0, 20 m) on Level 1, 3 m high, pergola fashion';

const parameter = (name: string, type: string, title: string) => ({ name, type, title });

export const ROW_ARGUMENTS = {
  start: cite([0, 20_000], '(0, 20 m)'),
  spacing: cite(6000, '6 m apart'),
  count: cite(4, 'four'),
  type: cite('400 x 400mm', '400 x 400mm'),
  level: cite('Level 1', 'Level 1'),
  height: cite(3000, '3 m high'),
};

/** An argument that is `undefined` is left out. */
export const rowStep = (changed = {}, more = {}) => ({
  id: 'a',
  new: {
    title: 'Row of columns',
    does: 'Places `count` columns, `spacing` apart, going east from `start`.',
    effect: 'write',
    parameters: [
      parameter('start', 'point', 'Start'),
      parameter('spacing', 'length', 'Spacing'),
      parameter('count', 'count', 'How many'),
      parameter('type', 'type', 'Column type'),
      parameter('level', 'level', 'Base level'),
      parameter('height', 'length', 'Height'),
    ],
    api: ['place a family instance'],
  },
  arguments: { ...ROW_ARGUMENTS, ...changed },
  expect: [{ does: 'create', category: 'Structural Columns', count: 'count' }],
  ...more,
});

export const ROW_SCRIPT = `var made = new List<Element>();
for (var i = 0; i < count; i++)
{
    var at = new XYZ(start.X + i * spacing, start.Y, level.ProjectElevation);
    var column = document.Create.NewFamilyInstance(at, (FamilySymbol)type, level, StructuralType.Column);
    column.get_Parameter(BuiltInParameter.FAMILY_TOP_LEVEL_OFFSET_PARAM).Set(height);
    column.get_Parameter(BuiltInParameter.FAMILY_TOP_LEVEL_PARAM).Set(level.Id);
    made.Add(column);
}
return made;`;

export function rowScript(right = '', wrong = '') {
  if (!ROW_SCRIPT.includes(right)) throw new Error(`The script has no ${right}.`);
  return fenced(ROW_SCRIPT.replace(right, wrong));
}
