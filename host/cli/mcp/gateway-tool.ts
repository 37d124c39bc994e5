// How a tool is added to the gateway.
import { z } from 'zod';
import type { Host } from '../../../web/src/bridge/host.ts';
import type { DocumentInfo } from '../../../web/src/bridge/model.ts';
import type { Status } from '../../../web/src/bridge/protocol.ts';
import type { Step } from '../../../web/src/bridge/run.ts';
import type { Tool } from '../../../web/src/bridge/tool.ts';
import { parseArguments } from './arguments.ts';
import type { McpFlags } from './options.ts';
import type { ListeningHost } from './pipe/running-hosts.ts';

/**
 * | effect    | what a call does                                   | with `--read-only` |
 * | --------- | -------------------------------------------------- | ------------------ |
 * | `read`    | changes nothing                                    | offered            |
 * | `ui`      | selects, zooms or chooses, and changes no data     | offered            |
 * | `preview` | rehearses a change and takes it back               | refused            |
 * | `save`    | adds to the data folder, and loses nothing         | refused            |
 * | `change`  | changes the model or its files, or overwrites data | refused            |
 */
export type Effect = 'read' | 'ui' | 'preview' | 'save' | 'change';

/** It goes to the client as JSON, so text from the model stays a string in it. `image` goes as a picture. */
export interface Reply {
  [key: string]: unknown;
  image?: { data: string; mimeType: string };
}

export interface Revit {
  pid: number;
  host: Host;
  status: Status;
  listening: ListeningHost;
}

export interface OpenModel extends Revit {
  document: DocumentInfo;
  /** Set where it is not the confirmed model: why not. The gateway adds it to the reply. */
  doubt?: string;
}

/** What a tool may use. It fails by throwing a `ProblemError`. */
export interface Call {
  flags: McpFlags;
  dataFolder: string;
  /** Aborted when the client cancels, unless the effect is `save` or `change`. */
  signal: AbortSignal;
  /** The bound Revit or Studio. With none, or several to choose from, it throws what to do. */
  revit(): Promise<Revit>;
  /** The same with its active model. For `write`, it also throws if the process or the model is not the confirmed one. */
  model(purpose: 'read' | 'write'): Promise<OpenModel>;
  /** The library's tools: the host's, or with no host those on disk. */
  library(): Promise<Tool[]>;
  /** A step for a library tool, with its names checked and its tables read. */
  step(tool: string, args: Record<string, unknown>): Promise<Step>;
  /** Runs `read` and `ui` steps, and presents their results. */
  read(steps: Step[]): Promise<Reply>;
  /** Rehearses the steps, and presents the preview with a ticket for `apply_change`. */
  preview(label: string, steps: Step[], update?: string): Promise<Reply>;
}

export interface InputSchema {
  [keyword: string]: unknown;
  type: 'object';
}

export interface GatewayTool {
  name: string;
  title: string;
  description: string;
  inputSchema: InputSchema;
  effect: Effect;
  /** It takes C# from the client, so `--no-code` and the office's rules may remove it. */
  isCode?: boolean;
  /** Whether a repeat does nothing more. By default that holds of a `read` and a `preview`. */
  isIdempotent?: boolean;
  /** Its answer holds only for the moment, so a repeat never gets one that has ended. */
  isFleeting?: boolean;
  run(args: Record<string, unknown>, call: Call): Promise<Reply>;
}

interface Definition<Shape extends z.ZodRawShape> extends Omit<GatewayTool, 'inputSchema' | 'run'> {
  input: Shape;
  run(args: z.infer<z.ZodObject<Shape>>, call: Call): Promise<Reply>;
}

/** A tool whose arguments are checked before it runs: a wrong name gets "did you mean". */
export function defineTool<Shape extends z.ZodRawShape>({ input, run, ...rest }: Definition<Shape>): GatewayTool {
  const schema = z.object(input);
  return {
    ...rest,
    inputSchema: jsonSchemaOf(schema),
    run: async (args, call) => run(parseArguments(rest.name, schema, args), call),
  };
}

export function jsonSchemaOf(schema: z.ZodObject): InputSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, { io: 'input', override: dropWhatSaysNothing });
  return { ...json, type: 'object' };
}

/** Each keyword costs tokens in every conversation. */
function dropWhatSaysNothing({ jsonSchema }: { jsonSchema: Record<string, unknown> }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  delete jsonSchema.propertyNames;
  if (JSON.stringify(jsonSchema.additionalProperties) === '{}') delete jsonSchema.additionalProperties;
}
