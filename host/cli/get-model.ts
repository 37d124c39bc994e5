/** The folder to serve at `models/`, or `undefined` if there is no model and search goes by keyword. */
export async function getModel(_log: (line: string) => void): Promise<string | undefined> {
  return undefined; // UNTIL-LANDED: models/ensure-model.ts
}
