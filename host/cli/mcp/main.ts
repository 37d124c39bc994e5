// The gateway alone, as the Claude Desktop extension starts it.
import { Command } from 'commander';
import { asMcpCommand } from './options.ts';
import { extensionFlags } from './setup/extension.ts';

// Not awaited: chunks that load later import this one, and would wait for it for ever.
asMcpCommand(new Command('lintel mcp'))
  .parseAsync([...process.argv, ...extensionFlags(process.env)])
  .catch((error: Error) => {
    console.error(`lintel: ${error.message}`);
    process.exitCode = 1;
  });
