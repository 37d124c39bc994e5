#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { ProblemError } from '../../web/src/bridge/problem.ts';
import { batch } from './batch/batch.ts';
import { bundle, DEFAULT_BUNDLE } from './bundle/bundle.ts';
import { index } from './index-command.ts';
import { asMcpCommand } from './mcp/options.ts';
import { DEFAULT_PORT, start } from './start.ts';
import { addToolCommand } from './tool-command.ts';

const REVIT = ['--revit <folder>', "a Revit installation, whose API is searched in place of the stand-in's"] as const;

const program = new Command('lintel')
  .description('Lintel outside Revit: Studio, the commands that test requests and tools, and the bundle for Revit.')
  .version(version)
  .showHelpAfterError('See `lintel --help`.');

program
  .command('start', { isDefault: true })
  .description('open Studio on an IFC file, or on the sample building')
  .argument('[model.ifc]', 'an IFC2x3 or IFC4 file, which is only read')
  .option('--no-open', 'print the address without opening a browser')
  .option(
    '--port <number>',
    `the port on 127.0.0.1; 0 takes any (default: ${DEFAULT_PORT}, or any if that is taken)`,
    readPort,
  )
  .option('--data <folder>', 'the folder for your tools, settings and journal')
  .option(...REVIT)
  .option('--policy <file>', "office rules to try, which hold beside the machine's")
  .option('--groups <names>', 'the groups that you count as being in, for that file alone, with commas between them')
  .action(start);

program
  .command('batch')
  .description('replay typed requests through the panel, and write what came of each; nothing is applied')
  .argument('<cases.jsonl>', 'one JSON case a line')
  .requiredOption('--out <file>', 'where to write one JSON result a line')
  .option(...REVIT)
  .option('--llm <url>', 'an OpenAI-compatible server for what no tool does; its key goes in LINTEL_LLM_KEY')
  .option('--llm-model <name>', 'the model that plans and writes')
  .option('--llm-light-model <name>', 'a lighter model for the first plan')
  .action(batch);

program
  .command('index')
  .description("build the search pack of a Revit's API ahead of time, to copy to other machines")
  .option(...REVIT)
  .option('--out <folder>', 'where to put a copy of the pack')
  .action(index);

addToolCommand(program);
asMcpCommand(program.command('mcp'));

program
  .command('bundle')
  .description('make the zip that installs Lintel into Revit on a machine with no network; needs the .NET SDK')
  .option(
    '--refs <folder>',
    "a folder for each Revit year, such as 2025, that holds that year's RevitAPI.dll and RevitAPIUI.dll",
  )
  .option('--packs <folder>', 'search packs from `lintel index`, so that no machine has to build its own')
  .option('--out <file>', 'the zip to write', DEFAULT_BUNDLE)
  .action(bundle);

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

// Not awaited: chunks that load later import this one, and would wait for it for ever.
program.parseAsync().catch((error: Error) => {
  console.error(`lintel: ${error.message}`);
  if (error instanceof ProblemError) console.error(error.problem.next);
  process.exitCode = 1;
});
