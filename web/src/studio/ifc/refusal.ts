import { ProblemError } from '../../bridge/problem.ts';

export const MAX_IFC_BYTES = 300_000_000;

export const EXPORT_AGAIN = 'Export the model again as IFC2x3 or IFC4, and open the new file.';

/** `cause` continues a sentence that begins with the file's name. */
export function refusal(fileName: string, cause: string, next = EXPORT_AGAIN): ProblemError {
  return new ProblemError({ code: 'bad-ifc', message: `${fileName} ${cause}.`, next });
}

export function checkSize(fileName: string, size: number): void {
  if (size <= MAX_IFC_BYTES) return;
  const cause = `is ${Math.ceil(size / 1e6)} MB, and Studio opens files of up to ${MAX_IFC_BYTES / 1e6} MB`;
  throw refusal(fileName, cause, 'Export a part of the model, such as one building or one discipline.');
}
