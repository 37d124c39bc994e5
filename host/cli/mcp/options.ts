import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { dataFolder } from '../folders.ts';
import { printConfig } from './setup/print-config.ts';

/** Most clients give a call up after 60 s. */
const DEFAULT_WAIT_S = 45;

export interface McpFlags {
  toolsets?: string[];
  readOnly?: boolean;
  /** False with `--no-code`. */
  code: boolean;
  data?: string;
  wait: number;
  printConfig?: string;
}

export const dataFolderOf = ({ data }: McpFlags): string => (data ? resolve(data) : dataFolder());

/** Makes this command the gateway. The SDK loads only when it runs. */
export function asMcpCommand(command: Command): Command {
  return command
    .description("serve Lintel's tools to an MCP client, on standard input and output")
    .option('--toolsets <sets>', 'list these sets of tools, such as query,views; or all, or none', readSets)
    .option('--read-only', 'hide and refuse all that writes')
    .option('--no-code', 'hide and refuse running and baking C#')
    .option('--data <folder>', "Lintel's data folder, where running Revits are found")
    .option('--wait <seconds>', 'how long a call waits before it says that it still runs', readSeconds, DEFAULT_WAIT_S)
    .option('--print-config <client>', "print a client's set-up, with these flags, and end")
    .action(async (flags: McpFlags) => {
      // Also for a set-up, since a client hardly shows why its server has ended.
      if (flags.toolsets) (await import('./library/listing.ts')).checkToolsets(flags.toolsets, dataFolderOf(flags));
      if (flags.printConfig === undefined) await (await import('./serve.ts')).serve(flags);
      else printConfig(flags.printConfig);
    });
}

function readSets(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

function readSeconds(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError('It is a number of seconds, up to 3600.');
}
