const listed = (items: string[]): string => items.join(', ');

export const policy = {
  title: 'Office rules',
  readOnly: 'Lintel reads the model and does not change it.',
  noExports: 'Lintel exports no files from the model.',
  noCode: 'Only Lintel’s tools, tools saved from them, and code that the office trusts may run.',
  noMcp: 'MCP clients cannot connect.',
  noLlm: 'No LLM may be used.',
  llmOnly: (addresses: string[]): string => `An LLM may be used only at ${listed(addresses)}.`,
  sets: (titles: string[]): string => `Your tool sets: ${listed(titles)}.`,
  noSets: 'You have none of Lintel’s tool sets.',
  scripts: 'Scripts',
  folders: (paths: string[]): string => `Library has the documents in ${listed(paths)}.`,
  noImports: 'Library holds only the office’s documents.',
  warnings: 'A change that Revit warns of is taken back.',
  confirmDeleting: (most: number): string =>
    most === 0
      ? 'You confirm any deletion.'
      : `You confirm deleting more than ${most} element${most === 1 ? '' : 's'}.`,
  confirmExports: 'You confirm an export of the model.',
  confirmMcp: 'You confirm whatever an MCP client writes.',
  noLimits: 'They put no limit on you.',
  groups: (names: string[]): string => `Your groups: ${listed(names)}`,
  from: (files: string[]): string => `Set in ${listed(files)}. They cannot be changed here.`,
  ask: (contact: string): string => `If you need more, ask: ${contact}`,
  toolForbidden: (title: string): string => `Office rules do not let you run “${title}”.`,
  toolsHidden: (count: number): string => `Office rules leave out ${count} tool${count === 1 ? '' : 's'}.`,
  notForYou: 'Office rules do not let you run this tool.',
  willAsk: (program: string): string => `${program} will ask after Apply.`,
  ofOffice: 'Office',
  yes: 'Yes',
  no: 'No',
  secondsLeft: (seconds: number): string => `No answer in ${seconds} s counts as No.`,
};
