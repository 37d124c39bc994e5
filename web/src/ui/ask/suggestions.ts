import type { Boundary } from '../../language/reading.ts';
import { PROPERTIES } from '../../words/glossary/properties.ts';
import { isAllowed } from '../policy/rules.ts';
import type { Names } from '../reading/names.ts';
import { catalogue as english } from '../text/catalogues/en.ts';
import { t } from '../text/text.ts';

const EVERYDAY = ['Doors', 'Windows', 'Walls', 'StructuralColumns', 'StructuralFraming', 'PipeCurves', 'DuctCurves'];
const STRUCTURAL = ['StructuralColumns', 'StructuralFraming', 'Walls'];
const SOLID = ['Walls', 'Floors', 'StructuralColumns', 'StructuralFraming'];
const AFTER_A_DECLINE = 3;

/** Requests that name only what the open model has. After a decline, those nearest to what was wanted. */
export function suggestions(names: Names, after?: Boundary): string[] {
  if (!isAllowed({ name: 'find_elements' })) return [];
  const { categories, fields, levels, rooms, types } = names.vocabulary;
  const words = t().suggest;

  /** The names of those among the categories that have elements, and the property if one is given. */
  function present(wanted: string[], property?: string): string[] {
    const heldIn = property && PROPERTIES[property]?.heldIn.split(' ');
    const hasProperty = (id: string): boolean =>
      !heldIn || fields.some((field) => field.category === id && field.builtIn.some((key) => heldIn.includes(key)));
    return (
      wanted
        .flatMap((name) => categories.filter(({ id, count }) => id === `OST_${name}` && count > 0 && hasProperty(id)))
        // A language that the reader lacks keeps the English requests, and its names for things would not be read.
        .map(({ id, name }) => (words === english.suggest ? name : names.category(id)))
    );
  }
  const about = (write: (things: string) => string, [things]: string[]): string | undefined => things && write(things);

  const everyday = present(EVERYDAY);
  const [first, second = first, third = second] = everyday;
  const inhabited = levels.find((level) => rooms.some((room) => room.level === level.id));
  const ground = inhabited ?? levels[0];
  const roomAreas = present(['Rooms'], 'area').length > 0 && words.roomAreas;
  const structure = present(STRUCTURAL);

  const general = [
    first && words.countByLevel(first),
    inhabited && words.roomArea(inhabited.name),
    third && words.types(third),
    second && words.select(second),
    ground &&
      isAllowed({ name: 'create_walls' }) &&
      types.some((type) => type.category === 'OST_Walls') &&
      words.wall(ground.name),
  ];
  const nearest: Partial<Record<Boundary, (string | false | undefined)[]>> = {
    structural: [
      about(words.countByType, structure),
      about(words.countByLevel, structure.slice(1)),
      about(words.select, structure),
    ],
    cost: [about(words.volume, present(SOLID, 'volume')), about(words.countByType, everyday), roomAreas],
    liability: [
      about(words.unrated, present(['Doors', 'Walls'], 'fireRating')),
      about(words.narrowest, present(['Doors', 'Windows'], 'width')),
      roomAreas,
    ],
    analysis: [
      roomAreas,
      about(words.countByType, present(['Windows'])),
      about(words.volume, present(SOLID, 'volume')),
    ],
  };
  const requests = [...((after && nearest[after]) ?? []), ...general].filter((request) => typeof request === 'string');
  return [...new Set(requests)].slice(0, after ? AFTER_A_DECLINE : undefined);
}
