import type { Boundary } from '../../language/reading.ts';
import type { Names } from '../reading/names.ts';
import { t } from '../text/text.ts';

const EVERYDAY = [
  'OST_Doors',
  'OST_Windows',
  'OST_Walls',
  'OST_StructuralColumns',
  'OST_StructuralFraming',
  'OST_PipeCurves',
];
const STRUCTURAL = ['OST_StructuralColumns', 'OST_StructuralFraming', 'OST_Walls'];

/** Requests that name only what the open model has. After a decline, the two nearest to what was wanted. */
export function suggestions(names: Names, after?: Boundary): string[] {
  const { categories, levels, rooms, types } = names.vocabulary;
  const words = t().suggest;
  const [first, second = first, third = second] = (after === 'structural' ? STRUCTURAL : EVERYDAY)
    .filter((id) => categories.some((category) => category.id === id && category.count > 0))
    .map((id) => names.category(id));
  const inhabited = levels.find((level) => rooms.some((room) => room.level === level.id));
  const ground = inhabited ?? levels[0];

  const requests = [
    first && words.countByLevel(first),
    after !== 'structural' && inhabited && words.roomArea(inhabited.name),
    third && words.types(third),
    second && words.select(second),
    ground && types.some((type) => type.category === 'OST_Walls') && words.wall(ground.name),
  ].filter((request) => typeof request === 'string');
  return after ? requests.slice(0, 2) : requests;
}
