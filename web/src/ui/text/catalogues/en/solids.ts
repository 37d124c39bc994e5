export const solids = {
  part: 'Part',
  picture: (name: string) => `${name} in 3D.`,
  keys: 'Drag or use the arrow keys to turn it, + and − to zoom, and Home to start again.',
  drag: 'Drag to turn',
  working: 'Working out the solid…',
  noWebGl: 'The 3D view needs WebGL, which is off or missing here. The solid is checked all the same.',
  unchecked: 'The solid could not be worked out, so it is not shown and its volume is not checked.',
  unsound: (parts: string[]) => `This cannot be applied, as a solid failed its check: ${parts.join(', ')}.`,
  size: 'Size',
  volume: 'Volume',
  bore: 'Bore',
  holes: 'Holes',
  cuts: 'Cuts',
  kind: { pocket: 'Pocket', slot: 'Slot', notch: 'Notch', groove: 'Groove' } as Record<string, string>,
  comma: ', ',
  through: 'through',
  deep: (depth: string) => `${depth} deep`,
  counterbore: (diameter: string, depth: string) => `counterbore Ø${diameter} × ${depth}`,
  countersink: (diameter: string) => `countersink Ø${diameter} × 90°`,
  thread: (name: string) => `thread ${name}`,
  threadsRecorded: 'Threads are written in Comments, and are not modelled.',
  fromDescription:
    'Revit gave no mesh small enough to show, so this is drawn from the description. The volume is Revit’s.',
  fault: {
    open: (_made: string, _described: string) =>
      'Revit’s mesh does not close a solid, so this is drawn from the description. Look at the part in Revit.',
    pieces: (_made: string, _described: string) => 'The cuts leave the part in several pieces.',
    differs: (made: string, described: string) =>
      `The solid is not as described: it has ${made}, and the description gives ${described}.`,
  },
};
