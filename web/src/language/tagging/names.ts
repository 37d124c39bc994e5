import type { NamedThing, Room } from '../../bridge/model.ts';
import { glossary, synonymsOf } from '../../words/glossary.ts';
import { keyOf, pluralOf } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { CATEGORY_OF, GRIDS, LEVELS, type Meaning, type Named, ROOMS } from '../tag.ts';
import { buildingKeys, phrasesIn } from './aliases.ts';
import { Spelling } from './spelling.ts';
import { Storeys } from './storeys.ts';

/** The open model's names by key, built once for each vocabulary. */
export class Names {
  readonly storeys: Storeys;
  readonly spelling: Spelling;
  private readonly meanings = new Map<string, Meaning[]>();

  constructor({ levels, grids, rooms, categories, types, fields, named = [] }: Vocabulary) {
    this.storeys = new Storeys(levels);
    for (const { id, name } of levels) this.name(keyOf(name), 'level', id, LEVELS);
    for (const [key, found] of this.storeys.byWord()) {
      const ids = found.map((level) => level.id);
      if (!this.meanings.has(key)) this.add(key, { kind: 'named', of: 'level', ids, categories: [LEVELS] });
    }
    for (const { id, name } of grids) this.name(keyOf(name), 'grid', id, GRIDS);
    this.nameRooms(rooms);
    for (const { id, name, family, category } of types) {
      this.name(keyOf(name), 'type', id, category);
      this.name(keyOf(`${family} ${name}`), 'type', id, category);
    }
    for (const { id, family, category } of types) {
      // Revit's metric families start with "M_", which nobody says.
      const key = keyOf(family.replace(/^M_/, ''));
      this.name(keyOf(family) === key ? '' : keyOf(family), 'family', id, category);
      // A family that is just called "Floor" or "Pipe Types" is the category again.
      if (
        glossary()
          .get(key.replace(/ (types|类 型)$/, ''))
          ?.some((term) => term.kind === 'category')
      )
        continue;
      for (const same of synonymsOf(key)) this.name(same, 'family', id, category);
      if (/[a-z]$/.test(key)) this.name(pluralOf(key), 'family', id, category, true);
    }
    this.namePaper(named);
    for (const { id, name } of categories) {
      if (!glossary().has(keyOf(name))) this.add(keyOf(name), { kind: 'category', ids: [id] });
    }
    for (const { name } of fields) this.addIfUnused(keyOf(name), { kind: 'field' });
    for (const value of new Set(fields.flatMap((field) => field.values ?? []))) {
      if (/\p{L}{2}/u.test(value)) this.addIfUnused(keyOf(value), { kind: 'value' });
      // "The carpeted rooms".
      const described = /^[a-z]{4,}$/i.test(value) ? [keyOf(value).replace(/e?$/, 'ed')] : [];
      for (const key of [...buildingKeys(value), ...described])
        this.addIfUnused(key, { kind: 'value', held: keyOf(value) });
    }
    const names = new Set(
      types.flatMap(({ name, family }) => [name, family].map((one) => one.replace(/[\d.]+/g, '0'))),
    );
    for (const key of new Set([...names].flatMap(phrasesIn))) {
      for (const said of [key, pluralOf(key)])
        if (!this.meanings.has(said) && !glossary().has(said)) this.add(said, { kind: 'unknown' });
    }
    this.spelling = new Spelling(this.meanings.keys());
  }

  of(key: string): Meaning[] {
    return this.meanings.get(key) ?? [];
  }

  /** "Bedroom 2" also answers to "bedroom", "bedrooms" and 卧室, unless other rooms are called just that. */
  private nameRooms(rooms: Room[]): void {
    const keyed = rooms.map(({ id, name }) => ({ id, key: keyOf(name) }));
    const kinds = keyed.map(({ id, key }) => ({ id, key: key.replace(/ (\d+|[a-z])$/, '') }));
    const said = new Set([...keyed, ...kinds].map(({ key }) => key));
    for (const { id, key } of keyed) this.name(key, 'room', id, ROOMS);
    for (const { id, name, number } of rooms)
      if (name && number) this.name(keyOf(`${name} ${number}`), 'room', id, ROOMS);
    for (const { id, key } of kinds) {
      for (const word of synonymsOf(key).filter((other) => other === key || !said.has(other))) {
        if (
          glossary()
            .get(word)
            ?.some((term) => term.kind === 'category' && term.ids.includes(ROOMS))
        )
          continue;
        this.name(word, 'room', id, ROOMS);
        if (/[a-z]$/.test(word)) this.name(pluralOf(word), 'room', id, ROOMS, true);
      }
    }
  }

  /** A plan is often called as its level is, and a sheet "Doors". Those words keep their sense. */
  private namePaper(things: NamedThing[]): void {
    const keyed = things.flatMap(({ kind, id, names }) => {
      const category = CATEGORY_OF[kind];
      return category ? [...new Set(names.map(keyOf))].map((key) => ({ key, id, category })) : [];
    });
    for (const { key, id, category } of keyed.filter((one) => !this.meanings.has(one.key) && !glossary().has(one.key)))
      this.name(key, 'element', id, category);
  }

  private name(key: string, of: Named['of'], id: string, category: string, isPlural?: boolean): void {
    const same = this.of(key).find((meaning): meaning is Named => meaning.kind === 'named' && meaning.of === of);
    if (!same) this.add(key, { kind: 'named', of, ids: [id], categories: [category], isPlural });
    else if (same.ids.at(-1) !== id && (of !== 'room' || !same.ids.includes(id))) same.ids.push(id);
    if (same && !same.categories.includes(category)) same.categories.push(category);
  }

  /** Models have parameters called "Level" and values such as "Door". Those words keep their plain sense. */
  private addIfUnused(key: string, meaning: Meaning): void {
    const plain = glossary().get(key) ?? [];
    const yields = plain.every(
      (term) => term.kind === 'boundary' || (meaning.kind === 'field' && term.kind === 'trait'),
    );
    const isTaken = this.of(key).some((other) => meaning.kind === 'value' || other.kind === meaning.kind);
    if (yields && !isTaken) this.add(key, meaning);
  }

  private add(key: string, meaning: Meaning): void {
    if (key !== '' && !this.meanings.get(key)?.push(meaning)) this.meanings.set(key, [meaning]);
  }
}

const built = new WeakMap<Vocabulary, Names>();

export function namesOf(vocabulary: Vocabulary): Names {
  const names = built.get(vocabulary) ?? new Names(vocabulary);
  built.set(vocabulary, names);
  return names;
}
