import type { IfcAPI } from 'web-ifc';

/** web-ifc wraps most values, and marks a reference to another record with this type. */
const REFERENCE = 5;

interface Wrapped {
  type?: number;
  value?: unknown;
  /** The value's IFC type, in capitals. */
  name?: string;
}

export type Plain = string | number | boolean;

function unwrap(attribute: unknown): unknown {
  if (Array.isArray(attribute)) return attribute.map(unwrap);
  return typeof attribute === 'object' ? (attribute as Wrapped | null)?.value : attribute;
}

/** One record. An attribute that is absent, empty or of another kind reads as `undefined` or an empty list. */
export class Entity {
  constructor(
    private readonly file: IfcFile,
    readonly id: number,
    /** Its class, such as `IfcWall`. */
    readonly kind: string,
    private readonly attributes: Record<string, unknown>,
  ) {}

  text(name: string): string | undefined {
    const value = unwrap(this.attributes[name]);
    return (typeof value === 'string' && value.trim()) || undefined;
  }

  number(name: string): number | undefined {
    const value = unwrap(this.attributes[name]);
    return Number.isFinite(value) ? (value as number) : undefined;
  }

  /** The values of an attribute, lists flattened. */
  values(name: string): Plain[] {
    return [unwrap(this.attributes[name])].flat(3).filter((value) => value != null) as Plain[];
  }

  /** The IFC type of a value that may have several, such as `IFCLENGTHMEASURE`. */
  typeOf(name: string): string | undefined {
    return ([this.attributes[name]].flat()[0] as Wrapped | null)?.name;
  }

  ids(name: string): number[] {
    const wrapped = [this.attributes[name]].flat() as (Wrapped | null)[];
    return wrapped.flatMap((item) => (item?.type === REFERENCE && item.value ? (item.value as number | number[]) : []));
  }

  one(name: string): Entity | undefined {
    return this.file.get(this.ids(name)[0]);
  }

  many(name: string): Entity[] {
    return this.ids(name).flatMap((id) => this.file.get(id) ?? []);
  }
}

/** A model that web-ifc has open. */
export class IfcFile {
  /** The records that were asked for but do not follow the file's schema. */
  readonly invalid = new Set<number>();
  private readonly kinds = new Map<number, string>();

  constructor(
    readonly api: IfcAPI,
    readonly model: number,
  ) {}

  get(id: number | undefined): Entity | undefined {
    if (!id || !this.api.GetLineType(this.model, id)) return undefined;
    let line: { type: number };
    try {
      line = this.api.GetLine(this.model, id);
    } catch {
      this.invalid.add(id);
      return undefined;
    }
    const kind = this.kinds.get(line.type) ?? this.api.GetNameFromTypeCode(line.type);
    this.kinds.set(line.type, kind);
    return new Entity(this, id, kind, line);
  }

  /** The records of a class and its subclasses, in the order of their numbers. */
  *all(kind: string): Generator<Entity> {
    const ids = this.api.GetLineIDsWithType(this.model, this.api.GetTypeCodeFromName(kind.toUpperCase()), true);
    for (const id of [...new Set(ids)].sort((a, b) => a - b)) {
      const entity = this.get(id);
      if (entity) yield entity;
    }
  }
}
