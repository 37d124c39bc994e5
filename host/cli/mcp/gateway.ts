// The gateway's tools and what they may use, apart from MCP's own messages.
import type { CallToolResult, Tool as ListedTool, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import { Calls } from './calls.ts';
import { changeTools } from './change-tools.ts';
import { describeModel } from './describe-model.ts';
import type { Call, GatewayTool, Reply } from './gateway-tool.ts';
import { getPage } from './get-page.ts';
import { GET_RUN, getRun } from './get-run.ts';
import { Library } from './library/library.ts';
import { asGatewayTool, runTools } from './library/library-tools.ts';
import { listed } from './library/listing.ts';
import { searchTools } from './library/search-tools.ts';
import { stepOf } from './library/steps.ts';
import { dataFolderOf, type McpFlags } from './options.ts';
import { failure } from './replies.ts';
import { Revits } from './revits.ts';
import { preview, read } from './running.ts';
import { statusTools } from './status-tools.ts';

export class Gateway {
  readonly revits: Revits;
  readonly library: Library;
  private readonly dataFolder: string;
  private readonly calls: Calls;
  private readonly ownTools: GatewayTool[];

  /** @param client What the client calls itself, once it has said. */
  constructor(
    private readonly flags: McpFlags,
    client: () => string,
    extraTools: GatewayTool[],
  ) {
    const isReadOnly = flags.readOnly ?? false;
    this.dataFolder = dataFolderOf(flags);
    this.revits = new Revits(this.dataFolder, () => ({ client: client(), isReadOnly }));
    this.library = new Library(this.revits, this.dataFolder, flags);
    this.calls = new Calls(flags.wait * 1000, () => this.revits.stamp);
    this.ownTools = [
      ...statusTools(this.revits),
      describeModel,
      searchTools(this.library),
      runTools(this.library, isReadOnly, () => this.ownNames),
      ...changeTools(),
      getPage,
      ...extraTools,
    ];
  }

  async list(): Promise<ListedTool[]> {
    const shelf = await this.library.reload();
    const own = [...this.ownTools, GET_RUN].filter((tool) => !this.library.refusalOf(tool, shelf));
    // A user's tool that has one of the gateway's names is still a step of run_tools.
    const usable = this.library.usable(shelf).filter(({ name }) => !this.ownNames.includes(name));
    return [...own, ...listed(usable, this.flags.toolsets, this.dataFolder).map(asGatewayTool)].map(listingOf);
  }

  /** Never rejects: a failure is a result, so that the client's model reads it. */
  async answer(name: string, args: Record<string, unknown>, cancelled: AbortSignal): Promise<CallToolResult> {
    try {
      if (name === GET_RUN.name) return await getRun(args, this.calls, this.callWith(cancelled));
      const tool = await this.toolNamed(name);
      return await this.calls.answer(tool, args, (signal) => this.run(tool, args, signal), cancelled);
    } catch (error) {
      return failure(error);
    }
  }

  /** Stops the reads and previews that nobody waits for any more. */
  stop(): Promise<void> {
    return this.calls.stopAll();
  }

  /** @param onDoubt Hears that the call has read another model than the confirmed one. */
  callWith(signal: AbortSignal, onDoubt: (doubt: string) => void = () => {}): Call {
    const { flags, dataFolder, revits, library } = this;
    const call: Call = {
      flags,
      dataFolder,
      signal,
      revit: () => revits.revit(),
      async model(purpose) {
        const model = await revits.model(purpose);
        if (model.doubt) onDoubt(model.doubt);
        return model;
      },
      library: async () => (await library.current()).tools,
      step: async (tool, args) => stepOf(await library.named(tool), args, call),
      read: (steps) => read(call, steps),
      preview: (label, steps, update) => preview(call, label, steps, update),
    };
    return call;
  }

  private async run(tool: GatewayTool, args: Record<string, unknown>, signal: AbortSignal): Promise<Reply> {
    let notice: string | undefined;
    const call = this.callWith(signal, (doubt) => {
      notice = doubt;
    });
    const reply = await tool.run(args, call);
    return { notice, ...reply };
  }

  private get ownNames(): string[] {
    return [...this.ownTools, GET_RUN].map(({ name }) => name);
  }

  private async toolNamed(name: string): Promise<GatewayTool> {
    const own = this.ownTools.find((tool) => tool.name === name);
    // The health check must not wait for the library.
    if (own?.effect === 'read' && !own.isCode) return own;
    // A Revit that has only just started may have other tools than the disk.
    if (!this.revits.isConnected) await this.revits.revit().catch(() => {});
    if (!own) return asGatewayTool(await this.library.named(name, this.ownNames));
    const refused = this.library.refusalOf(own, await this.library.current());
    if (refused) throw refused;
    return own;
  }
}

function listingOf(tool: Omit<GatewayTool, 'run'>): ListedTool {
  const { name, title, description, inputSchema } = tool;
  return { name, title, description, inputSchema, annotations: annotationsOf(tool) };
}

/** A preview is not read-only: it runs for real before it is taken back, and in a workshared model it borrows elements. */
function annotationsOf({ effect, isIdempotent }: Omit<GatewayTool, 'run'>): ToolAnnotations {
  return {
    readOnlyHint: effect === 'read',
    destructiveHint: effect === 'change',
    idempotentHint: isIdempotent ?? (effect === 'read' || effect === 'preview'),
    openWorldHint: false,
  };
}
