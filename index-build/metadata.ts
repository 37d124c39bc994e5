// What Lintel.Compiler writes of the API's assemblies.
import type { ApiRecord } from './record.ts';

const FORMAT = 1;

/** One type or overload. */
export interface Declaration extends Omit<ApiRecord, 'overloads' | 'overview'> {
  /** The ids that its documentation may stand under, the likeliest first. */
  ids: string[];
  signature: string;
  isStatic?: boolean;
  takes?: string[];
  gives?: string[];
  obsolete?: string;
}

export function readMetadata(bytes: Uint8Array): Declaration[] {
  let file: { format?: unknown; declarations?: unknown } | null;
  try {
    file = JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new Error("The API's metadata is damaged: it is not JSON.", { cause });
  }
  if (file?.format === FORMAT && Array.isArray(file.declarations)) return file.declarations;
  throw new Error(`The API's metadata is not of format ${FORMAT}, so it is from another release of Lintel.`);
}
