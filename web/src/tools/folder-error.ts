export interface Fault {
  /** The path to the key at fault, as in `['parameters', 'height', 'min']`. */
  key: readonly PropertyKey[];
  cause: string;
  line?: number;
}

/** What is wrong with one file of a tool folder, a fault to a line. */
export class ToolFolderError extends Error {
  constructor(file: string, faults: readonly Fault[]) {
    super(faults.map((fault) => describe(file, fault)).join('\n'));
  }
}

function describe(file: string, { key, cause, line }: Fault): string {
  const place = line === undefined ? file : `${file}:${line}`;
  return key.length === 0 ? `${place}: ${cause}` : `${place}: ${key.map(String).join('.')}: ${cause}`;
}
