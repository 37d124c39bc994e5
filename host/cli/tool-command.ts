import type { Command } from 'commander';

export function addToolCommand(program: Command): void {
  program
    .command('tool')
    .description('work with tool folders')
    .command('test')
    .description("run tools' tests.yaml on the sample building")
    .argument('[folder...]', 'a tool, a set of tools, or a folder of sets (default: the built-in tools)')
    // Loaded late, so that starting Studio does not wait for the YAML parser.
    .action(async (folders: string[]) => (await import('./tool-test.ts')).testTools(folders));
}
