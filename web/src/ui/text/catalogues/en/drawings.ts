import { digits } from '../../digits.ts';

const some = (count: number, one: string, many = `${one}s`): string => `${digits(count)} ${count === 1 ? one : many}`;
const entities = (count: number): string => some(count, 'entity', 'entities');
const quoted = (words: string[]): string => `“${words.join(' ')}”`;

export const drawings = {
  canvas: (name: string): string => `${name}. Drag or use the arrow keys to pan; scroll or use + and − to zoom.`,
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Zoom to fit',
  space: 'Model space or layout',
  modelSpace: 'Model space',
  nothingDrawn: 'Nothing is drawn here.',
  unreadable: 'This drawing cannot be read.',
  ask: 'Ask about this drawing',
  askHint: 'Ask, or type a text to find',
  list: 'What to list',
  which: 'Which drawing do you mean?',
  none: 'There is no drawing in Library.',
  superseded: 'This drawing is superseded.',
  showLayer: (name: string): string => `Show ${name}`,
  topic: {
    layers: 'Layers',
    blocks: 'Blocks',
    doors: 'Doors',
    windows: 'Windows',
    texts: 'Texts',
    tags: 'Tags',
    title: 'Title block',
    units: 'Units',
    changes: 'Compare',
  },
  by: { layer: 'By layer', block: 'By block', tag: 'By tag', type: 'By type', plan: 'By plan' },
  blank: '(blank)',
  unused: (words: string[]): string => `Lintel could not narrow this by ${quoted(words)}, so it did not.`,
  narrowed: (names: string[]): string => `Only what matches: ${names.join(', ')}.`,
  missing: (names: string[]): string =>
    `Not in this file, so neither drawn nor looked into: ${names.join(', ')}. Bind external references before saving the DXF.`,
  undrawn: (types: string): string => `Listed but not drawn or looked into: ${types}.`,

  layers: (count: number, used: number, all: number): string =>
    `${entities(count)} on ${some(used, 'layer')}. The file has ${some(all, 'layer')} in all.`,
  topLevel: 'A block counts as one entity, whatever it holds.',
  inBlocksOnly: 'only inside blocks',
  entities: (count: number): string => `${entities(count)}.`,
  alsoInBlocks: (count: number): string => `Inside blocks and dimensions, and not in this count: ${digits(count)}.`,
  layouts: (count: number): string => `${some(count, 'layout')}, besides model space.`,
  blocks: (count: number, names: number): string => `${some(count, 'block')} placed, with ${some(names, 'name')}.`,
  nested: 'Inside other blocks',
  texts: (count: number): string => `${some(count, 'text')}.`,
  textsHow: 'Texts inside blocks and visible tags are included. The figures of dimensions are not.',
  tags: (count: number): string =>
    count > 0 ? `${some(count, 'block')} with attributes.` : 'No block has attributes.',
  looseTags: 'Tags that are plain text are listed under Texts.',
  found: (words: string[]): string => `What matches ${quoted(words)}`,
  foundHow: 'These are matches by name and text. They are not a count of the things themselves.',
  notFound: (words: string[]): string => `No layer, block or text matches ${quoted(words)}.`,
  canAsk: 'Lintel can tell you about layers, blocks, doors, windows, texts, tags, the title block, units and changes.',

  door: {
    counted: (count: number): string => `${some(count, 'door')}, counted as blocks.`,
    partly: (count: number): string => `${some(count, 'door')} drawn as blocks. There may be others.`,
    uncountable: 'The doors cannot be counted reliably.',
    loose:
      'They are loose lines and arcs, not blocks. A double door has two arcs and a sliding door has none, so arcs are not doors.',
    unnamed: 'No layer or block is named for doors. That does not mean that there are none.',
  },
  window: {
    counted: (count: number): string => `${some(count, 'window')}, counted as blocks.`,
    partly: (count: number): string => `${some(count, 'window')} drawn as blocks. There may be others.`,
    uncountable: 'The windows cannot be counted reliably.',
    loose: 'The layers that may hold them have loose lines, not blocks, and nothing says which lines make one window.',
    unnamed: 'No layer or block is named for windows. That does not mean that there are none.',
  },
  countedOn: (layers: string[]): string => `Each block on ${layers.join(', ')} counts as one.`,
  countedByName: (count: number): string =>
    `${digits(count)} are told by the block’s own name or tag, not by the layer.`,
  looseToo: (count: number): string =>
    `Not counted: ${some(count, 'loose line or arc', 'loose lines and arcs')} on such layers.`,
  undecided: (count: number): string => `Not counted: ${some(count, 'block')} that could be a door or a window.`,
  cannotTell: (words: string[]): string => `Lintel cannot tell from the drawing which are ${quoted(words)}.`,
  inAll: (count: string): string => `In all: ${count}`,
  rooms: 'A drawing has room labels, not rooms, so they are not counted.',
  roomTexts: (layers: string[]): string =>
    `These are the texts on ${layers.join(', ')}. One label may be several texts.`,
  noRoomLayer: 'No layer is named for rooms, so all the texts are listed.',
  notCounted: 'Not counted',
  plans: (count: number): string =>
    `Model space holds ${count} separate plans. The count is their sum, and they may be copies of one floor.`,
  plan: (number: number): string => `Plan ${number}, untitled`,
  outsidePlans: 'Outside these plans',

  titleBlocks: (count: number): string =>
    count > 0 ? `${some(count, 'title block')}.` : 'No title block was recognised.',
  titleHow: 'Lintel knows one by the name of its block or layer, or by its attributes.',
  noFields: 'A title block with no attributes has no fields to read. Its texts are listed as they stand.',
  noSuchField: 'No attribute of the title block is tagged as that field.',
  looseTexts: 'Texts inside the frame',
  fixedTexts: 'Texts of the block itself',
  layoutTexts: 'Texts on layouts, and titles',

  unit: {
    mm: 'millimetres',
    cm: 'centimetres',
    m: 'metres',
    in: 'inches',
    ft: 'feet',
    other: 'an unusual unit',
    none: 'no unit',
  },
  unitsAgree: (unit: string): string => `The header says ${unit}, and the geometry agrees.`,
  unitsDiffer: (stated: string, seen: string): string =>
    `The header says ${stated}, but the geometry suggests ${seen}.`,
  unitsUnchecked: (unit: string): string => `The header says ${unit}. Lintel cannot confirm it from the geometry.`,
  swings: (count: number, radius: string, mm: string, unit: string): string =>
    `The median radius of ${some(count, 'door swing')} is ${radius} units: ${mm} mm if they are ${unit}.`,
  noSwings: 'It checks by door swings, and found too few that are as wide as a door in any one unit.',
  extent: (width: string, height: string): string => `Model space measures ${width} by ${height} units.`,
  swingList: 'Door swings, by radius',

  compareWith: 'Earlier version',
  choose: 'Choose a drawing',
  needsTwo: 'Import the other version too, and Lintel will compare the two.',
  changes: (added: number, removed: number, changed: number): string =>
    `${digits(added)} added, ${digits(removed)} removed, ${digits(changed)} changed.`,
  noChanges: 'No entity differs.',
  compared: (before: string, after: string, same: number): string =>
    `From ${before} to ${after}. The same in both: ${entities(same)}.`,
  compareHow: 'Colours, line types and hatch patterns are not compared.',
  unrelated: 'Little is the same in both. They may be different drawings, or the whole plan has moved.',
  unitChanged: 'The unit in the header differs.',
  addedLayers: (names: string[]): string => `New layers: ${names.join(', ')}.`,
  removedLayers: (names: string[]): string => `Layers that are gone: ${names.join(', ')}.`,
  change: { added: 'Added', removed: 'Removed', changed: 'Changed' },
  aspect: { layer: 'layer', block: 'block', words: 'text', place: 'moved', shape: 'shape' },
};
