// The message of an [Obsolete], and the record that it points to.
import type { ApiRecord, Overload } from './record.ts';

const NAME = String.raw`['"\x60]?((?:get_|set_)?[A-Z]\w*(?:(?:\.|::)\w+)*)`;
const FILLER = '(?:(?:the|new|static|method|property|class|enum|function|interface) )*';
const POINTERS = [
  new RegExp(String.raw`${NAME}(?:\([^)]*\))?['"\x60]? (?:\w+ )?(?:can|should) be used instead`),
  new RegExp(
    String.raw`\b(?:[Uu]se|[Uu]sing|[Cc]all|[Pp]refer|(?:[Rr]eplaced|[Ss]uperseded) (?:by|with)) ${FILLER}${NAME}`,
  ),
];

export class Obsoletes {
  private byShortName: Map<string, ApiRecord[]> | undefined;

  constructor(private readonly records: Map<string, ApiRecord>) {}

  describe(written: string, record: ApiRecord): NonNullable<Overload['obsolete']> {
    // Only these tags, since a message may also name an IList<ElementId>.
    const message = written
      .split(/<\/?(?:p|para|br) ?\/?>/)
      .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
      .filter(Boolean)
      .join('\n\n');
    for (const pointer of POINTERS) {
      const name = pointer.exec(message)?.[1];
      const found = name && this.find(name.replaceAll('::', '.').replace(/\bset_/, 'get_'), record);
      // Another overload is in the record itself, and a message names it by its type or member.
      const isSelf = found === record || (record.kind === 'constructor' && found && found.name === record.owner);
      if (found && !isSelf) return { message, replacement: found.name };
    }
    return { message };
  }

  /** As C# would look the name up from the obsolete member, or else as the only type that it can mean. */
  private find(name: string, from: ApiRecord): ApiRecord | undefined {
    const near = this.records.get(name) ?? this.memberOf(from.owner, name);
    if (near) return near;
    const [first = '', ...rest] = name.split('.');
    const [type, rival] = this.typesNamed(first);
    if (!type || rival) return undefined;
    return rest.length === 0 ? type : this.memberOf(type.name, rest.join('.'));
  }

  private memberOf(type: string | undefined, member: string): ApiRecord | undefined {
    if (!type) return undefined;
    const own = this.records.get(`${type}.${member}`) ?? this.records.get(`${type}.get_${member}`);
    return own ?? this.memberOf(this.records.get(type)?.bases?.[0], member);
  }

  private typesNamed(shortName: string): ApiRecord[] {
    if (!this.byShortName) {
      this.byShortName = new Map();
      for (const type of this.records.values()) {
        if (type.owner) continue;
        const key = type.name.slice(type.name.lastIndexOf('.') + 1);
        this.byShortName.set(key, [...(this.byShortName.get(key) ?? []), type]);
      }
    }
    return this.byShortName.get(shortName) ?? [];
  }
}
