// The library's tools, kept current, and which of them this client may use.
import { allPages, type Host } from '../../../../web/src/bridge/host.ts';
import type { ProblemError } from '../../../../web/src/bridge/problem.ts';
import type { Reply } from '../../../../web/src/bridge/protocol.ts';
import type { Tool, ToolFile } from '../../../../web/src/bridge/tool.ts';
import { didYouMean, quoted, refusal } from '../arguments.ts';
import type { Effect } from '../gateway-tool.ts';
import type { McpFlags } from '../options.ts';
import type { Revits } from '../revits.ts';
import { toolsOnDisk } from './on-disk.ts';

export interface Shelf {
  tools: Tool[];
  /** Unknown while no Revit is bound. The host enforces it in any case. */
  policy?: Reply<'policy.status'>;
}

/** What a refusal depends on. */
export interface Offer {
  name: string;
  effect: Effect;
  isCode?: boolean;
}

export function effectOf(tool: ToolFile): Effect {
  if (tool.effect === 'write' || tool.effect === 'file') return 'preview';
  return keepsSnapshot(tool) ? 'save' : tool.effect;
}

/** A snapshot is a file in the data folder, though its tool only reads the model. */
function keepsSnapshot({ script, parts = [] }: ToolFile): boolean {
  return /\bTakeSnapshot\b|"take_snapshot"/.test(script) || parts.some(keepsSnapshot);
}

export class Library {
  /** Called when the tools, or the rules for them, are others than when they were last read. */
  onChange: () => void = () => {};

  private shelf?: Promise<Shelf>;
  private signature?: string;

  constructor(
    private readonly revits: Revits,
    private readonly dataFolder: string,
    private readonly flags: McpFlags,
  ) {
    // Without a line the last list stands, so that a dropped connection does not change it twice.
    revits.onLine.add((line) => {
      line.host.on('tools.changed', () => this.reload());
      line.host.on('policy.changed', () => this.reload());
      this.reload();
    });
  }

  current(): Promise<Shelf> {
    return this.shelf ?? this.reload();
  }

  reload(): Promise<Shelf> {
    const shelf = this.load().then((loaded) => {
      if (this.shelf !== shelf) return loaded;
      const { policy } = loaded;
      const rules = [
        policy?.isReadOnly ?? false,
        policy?.allowsCode ?? true,
        policy?.allowsExports ?? true,
        policy?.forbiddenTools ?? [],
      ];
      const signature = JSON.stringify([loaded.tools.map(({ hash }) => hash).sort(), rules]);
      if (this.signature !== undefined && signature !== this.signature) this.onChange();
      this.signature = signature;
      return loaded;
    });
    this.shelf = shelf;
    return shelf;
  }

  /** @param alsoKnown The gateway's own tools, which a wrong name may have meant. */
  async named(name: string, alsoKnown: string[] = []): Promise<Tool> {
    const find = ({ tools }: Shelf): Tool | undefined => tools.find((tool) => tool.name === name);
    // Another Revit may have saved it a moment ago.
    const tool = find(await this.current()) ?? find(await this.reload());
    const shelf = await this.current();
    if (!tool) {
      const hint = didYouMean(name, [...alsoKnown, ...this.usable(shelf).map((each) => each.name)]);
      throw refusal('unknown-tool', `There is no library tool ${quoted(name)}.${hint}`, 'Find one with search_tools.');
    }
    const refused = this.refusalOf({ name, effect: effectOf(tool) }, shelf);
    if (refused) throw refused;
    return tool;
  }

  usable(shelf: Shelf): Tool[] {
    return shelf.tools.filter((tool) => !this.refusalOf({ name: tool.name, effect: effectOf(tool) }, shelf));
  }

  refusalOf({ name, effect, isCode }: Offer, { policy }: Shelf): ProblemError | undefined {
    const writes = effect !== 'read' && effect !== 'ui';
    const restart = (flag: string): string => `Tell the user. Only they can take ${flag} out of this client's set-up.`;
    if (writes && this.flags.readOnly)
      return refusal('read-only', `${name} writes, and Lintel was started with --read-only.`, restart('--read-only'));
    if (isCode && !this.flags.code)
      return refusal('not-allowed', `${name} takes C#, and Lintel was started with --no-code.`, restart('--no-code'));
    if (!policy) return undefined;

    const isForbidden = policy.forbiddenTools.includes(name);
    const rule =
      (isCode && !policy.allowsCode && 'allow no generated code') ||
      (policy.isReadOnly &&
        (effect === 'change' ? !policy.allowsExports : isForbidden && writes) &&
        'make Lintel read-only') ||
      (isForbidden && 'do not allow it for this user');
    if (!rule) return undefined;
    if (policy.problem) return refusal(policy.problem.code, policy.problem.message, policy.problem.next);
    return refusal(
      'policy-refused',
      `${name} is refused: the office's rules ${rule}.`,
      `Tell the user, and do not look for a way round it. They can ask ${policy.contact ?? 'their BIM manager'}.`,
    );
  }

  private async load(): Promise<Shelf> {
    try {
      return await shelfOf((await this.revits.revit()).host);
    } catch {
      return { tools: toolsOnDisk(this.dataFolder) };
    }
  }
}

async function shelfOf(host: Host): Promise<Shelf> {
  const [tools, policy] = await Promise.all([
    allPages((offset) => host.call('tools.list', { offset })),
    host.call('policy.status', {}),
  ]);
  return { tools, policy };
}
