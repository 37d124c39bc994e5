/** A tool in the peers' manner, with their habits: pasted values, a fall-back, and a default that nobody gave. */
export const PARTITION = `schema_version: 1
name: draw_partition
display_name: 画隔墙 / Draw a partition
description: Draws one straight partition.
code_template: |
  // On {level_name}, as the user's brief says.
  var storey = new FilteredElementCollector(document).OfClass(typeof(Level)).Cast<Level>()
      .FirstOrDefault(one => one.Name == "{level_name}");
  var kinds = new FilteredElementCollector(document).OfClass(typeof(WallType)).Cast<WallType>().ToList();
  var kind = kinds.FirstOrDefault(one => one.Name == "{wall_type}") ?? kinds.First();
  const double rise = {height} / 304.8;
  var path = Line.CreateBound(new XYZ({from_x} / 304.8, {from_y} / 304.8, 0), new XYZ({to_x} / 304.8, {to_y} / 304.8, 0));
  var made = Wall.Create(document, path, kind.Id, storey.Id, rise, 0, false, {bearing});
  made.get_Parameter(BuiltInParameter.ALL_MODEL_INSTANCE_COMMENTS).Set($"{note} ({height} on {storey.Name})");
  if ({height} > 9000) return new { Status = "Error", Message = "{height} mm is too tall for a partition." };
  return new { Status = "Created", ElementId = made.Id.Value, TypeId = kind.Id.Value, HeightMm = {height} };
parameters:
  - { name: level_name, type: string, source: "query:levels" }
  - { name: wall_type, type: string, choices_from: wall_types }
  - { name: from_x, type: double, unit: mm }
  - { name: from_y, type: double, unit: mm }
  - { name: to_x, type: double, unit: mm }
  - { name: to_y, type: double, unit: mm }
  - { name: height, type: double, description: 隔墙高度 (mm) / Its height, default: '2700' }
  - { name: bearing, type: bool, default: false }
  - { name: note, type: string, required: false }
preconditions:
  - { kind: levels_min, value: 1 }
  - text: The level must be a storey.
applies_when: [put up a partition]
validator: { kind: count_delta, category: OST_Walls, expected: 1 }
execution_count: 3
`;

/** JSON is YAML too. */
export function peerFile(code: string, parameters: object[] = [], rest: object = {}): string {
  return JSON.stringify({ name: 'trial', code_template: code, parameters, ...rest }, null, 1);
}
