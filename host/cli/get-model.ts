import { ensureModel } from '../../models/ensure-model.ts';

/** The folder to serve at `models/`, or `undefined` if there is no model and search goes by keyword. */
export async function getModel(log: (line: string) => void): Promise<string | undefined> {
  return (await ensureModel({ log }))?.folder;
}
