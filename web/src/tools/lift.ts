// From a script with its values written in to a tool with parameters. Roslyn finds the values; this chooses among them.
import type { Literal } from '../bridge/guard.ts';
import type { Host } from '../bridge/host.ts';
import { ToolFile, type ToolParameter } from '../bridge/tool.ts';
import type { Localized } from '../words/localized.ts';
import { freeAmong } from './free-among.ts';
import { idsNamed, type ModelNames } from './portable.ts';

export interface ReadScript {
  /** The same for scripts that differ only in their literals, comments and layout. */
  shape: string;
  literals: Literal[];
}

export interface Proposal {
  /** Its default is what the script had. */
  parameter: ToolParameter;
  /** What the script calls it: words, or a built-in parameter's name. */
  hint?: string;
  /** What other scripts of the shape had in its place. */
  others: Literal['value'][];
  /** It varied, or is a name, a level or a size. */
  isAdvised: boolean;
  edits: Literal['edits'];
}

const TITLES: Record<Literal['kind'], Localized> = {
  level: { en: 'Level', zh: '标高' },
  type: { en: 'Type', zh: '类型' },
  category: { en: 'Category', zh: '类别' },
  length: { en: 'Size', zh: '尺寸' },
  angle: { en: 'Angle', zh: '角度' },
  count: { en: 'Count', zh: '数量' },
  text: { en: 'Text', zh: '文字' },
  number: { en: 'Number', zh: '数值' },
};

export async function readScript(host: Host, tool: ToolFile): Promise<ReadScript> {
  const file = Object.entries(tool).filter(([key]) => key in ToolFile.shape);
  const { shape, found } = await host.call('script.literals', { text: JSON.stringify(Object.fromEntries(file)) });
  return { shape, literals: found };
}

function fullName({ family, value }: Literal): Literal['value'] {
  return family ? `${family}: ${value}` : value;
}

/** A level or type is bound by its name, which must then find just what the script found. If not, it stays text. */
function inModel(literal: Literal, names: ModelNames | undefined): Literal & Pick<ToolParameter, 'categories'> {
  const { kind, asText, value } = literal;
  if (kind !== 'level' && kind !== 'type') return literal;
  if (!names) return { ...literal, value: fullName(literal) };
  const [id, ...namesakes] = idsNamed(kind, `${fullName(literal)}`, names);
  const type = names.types.find((one) => one.id === id);
  const found = kind === 'level' ? names.levels.find((one) => one.id === id) : type;
  const isExact = found?.name === value && (!literal.family || literal.family === type?.family);
  return isExact && namesakes.length === 0
    ? { ...literal, value: fullName(literal), categories: type && [type.category] }
    : { ...literal, kind: 'text', edits: asText ?? [] };
}

function nameFor({ kind, hint }: Literal, taken: string[]): string {
  const words = (kind === 'level' || kind === 'type' ? null : hint)?.toLowerCase().match(/[a-z]+/g) ?? [kind];
  const capitals = words.slice(0, 4).map((word) => word.replace(/^./, (first) => first.toUpperCase()));
  // The script has most likely taken the plain name for a variable.
  return freeAmong(taken, `given${capitals.join('')}`.slice(0, 36));
}

const overlap = (one: Literal['edits'][number], other: Literal['edits'][number]): boolean =>
  one.start < other.end && other.start < one.end;

/** `alike` are other scripts, of which those of its shape count. `names` are the model's as the script met them. */
export function proposalsOf(
  tool: ToolFile,
  read: ReadScript,
  alike: ReadScript[] = [],
  names?: ModelNames,
): Proposal[] {
  // The script of steps is made anew when they are saved, so an edit of it would be lost.
  if (tool.steps) return [];
  const peers = alike.filter(({ shape }) => shape === read.shape);
  const literals = read.literals.map((literal) => inModel(literal, names));
  const taken = [...(tool.script.match(/\w+/g) ?? []), ...tool.parameters.map(({ name }) => name)];
  const proposals = new Map<string, Proposal>();
  for (const literal of literals) {
    const { kind, value, hint, at, edits, categories, isPlain } = literal;
    // A family's name is part of its type.
    const isInType = literals.some(
      (other) => other.kind === 'type' && other.edits.some((edit) => edits[0] && overlap(edit, edits[0])),
    );
    if (isInType && kind !== 'type') continue;
    const twins = peers.map((peer) => peer.literals.find((one) => one.at === at));
    const elsewhere = twins.map((twin) => (!twin ? value : kind === 'type' ? fullName(twin) : twin.value));
    const others = [...new Set(elsewhere)].filter((other) => other !== value);
    if (isPlain && others.length === 0) continue;

    // A name is one thing wherever it stands. Two sizes may be equal by chance.
    const isFigure = typeof value === 'number' || kind === 'number';
    const key = JSON.stringify([kind, value, elsewhere, isFigure && (hint ?? at)]);
    const known = proposals.get(key);
    if (known) known.edits.push(...edits);
    else {
      const name = nameFor(literal, taken);
      taken.push(name);
      const [type, min] = [kind === 'number' ? 'text' : kind, kind === 'count' && Number(value) < 0 ? -1e9 : undefined];
      proposals.set(key, {
        parameter: {
          name,
          type,
          title: TITLES[read.literals.find((one) => one.at === at)?.kind ?? kind],
          default: value,
          categories,
          min,
        } as ToolParameter,
        hint: (kind === 'level' || kind === 'type' ? hint?.replace(/ ?name$/i, '') : hint) || undefined,
        others,
        isAdvised: others.length > 0 || (kind !== 'category' && kind !== 'count'),
        edits: [...edits],
      });
    }
  }
  return [...proposals.values()];
}

/** With its defaults, the tool does what the script did. */
export function liftedTool<Lifted extends ToolFile>(tool: Lifted, accepted: Proposal[]): Lifted {
  const edits = accepted.flatMap(({ parameter, edits }) =>
    edits.map((edit) => ({ ...edit, text: edit.text.replaceAll('§', parameter.name) })),
  );
  const distinct = [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
  let [script, end] = ['', 0];
  for (const edit of distinct.sort((one, other) => one.start - other.start || one.end - other.end)) {
    // Two values may be quoted by the same words of a message.
    if (edit.start < end) continue;
    script += tool.script.slice(end, edit.start) + edit.text;
    end = edit.end;
  }
  const parameters = [...tool.parameters, ...accepted.map(({ parameter }) => parameter)];
  return { ...tool, script: script + tool.script.slice(end), parameters };
}
