const CATEGORIES = new Map(
  Object.entries({
    wall: 'OST_Walls',
    floor: 'OST_Floors',
    ceiling: 'OST_Ceilings',
    roof: 'OST_Roofs',
    door: 'OST_Doors',
    window: 'OST_Windows',
    beam: 'OST_StructuralFraming',
    pipe: 'OST_PipeCurves',
    duct: 'OST_DuctCurves',
  }),
);

/** The category behind a word of code, as in `wall_types` or `WallType`, where it can be only one. */
export function categoryCalled(word: string): string | undefined {
  return CATEGORIES.get(word.toLowerCase());
}
