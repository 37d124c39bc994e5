export const mcp = {
  title: 'MCP clients',
  on: 'On',
  off: 'Off',
  hint: 'Lets MCP clients on this computer, such as Claude or Cursor, read and change the open model.',
  allows:
    'While this is on, programs that you run on this computer, such as Claude or Cursor, can read the open model ' +
    'and your documents, apply changes, run C# and save tools, without asking here. What they read may go to their ' +
    'LLM. Each change is one undo step, and is listed in History.',
  forbidden: 'MCP is not available',
  cannotListen: 'Clients cannot connect',
  connected: 'Connected',
  nobody: 'No client is connected.',
  readOnly: 'read-only',
  mayChange: 'may make changes',
  setUp: 'Set up a client',
  howToSetUp: 'This command prints what to put in the client’s settings:',
  howInWindows: 'In a Command Prompt, with Node 20, this prints what to put in the client’s settings:',
  extension: 'Claude Desktop needs no Node: open mcp\\Lintel.mcpb in the folder that you installed Lintel from.',
  whichClients: 'CLIENT is claude-code, claude-desktop, cursor or vscode.',
  card: 'Activity card',
  hideCard: 'Turn this card off. Settings can turn it on again.',
  running: (tool: string) => `Running · ${tool}`,
  counts: (successes: number, failures: number) => `${successes} succeeded · ${failures} failed`,
  stop: 'Switch MCP off',
  stopHint: 'Disconnects every client and stops its reads and previews. A change that is being applied is finished.',
};
