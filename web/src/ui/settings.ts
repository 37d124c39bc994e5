import { type ReadonlySignal, signal } from '@preact/signals';
import { z } from 'zod';
import type { Host } from '../bridge/host.ts';
import { asProblem, type Problem } from '../bridge/problem.ts';
import type { OfficeTerm } from '../language/reading.ts';

const SETTINGS_FILE = 'settings.json';

/** Loose, so that what a later release adds survives a save by this one. */
const Settings = z.looseObject({
  format: z.literal(1),
  language: z.string().default('auto'),
  theme: z.enum(['auto', 'light', 'dark']).default('auto'),
  terms: z.array(z.looseObject({ term: z.string(), means: z.string() }) as z.ZodType<OfficeTerm>).optional(),
  exampleFolders: z.array(z.string()).optional(),
  /** Consent to suggestions. It is absent until the user has said. */
  noticesHabits: z.boolean().optional(),
  /** The host reads these two itself, since checks run with no page. */
  skillFolders: z.array(z.string()).optional(),
  skillsOff: z.array(z.string()).optional(),
  toolFolders: z.array(z.string()).optional(),
  toolsIgnored: z.array(z.string()).optional(),
});
export type Settings = z.infer<typeof Settings>;
type Choices = Pick<
  Partial<Settings>,
  'language' | 'theme' | 'noticesHabits' | 'exampleFolders' | 'skillFolders' | 'skillsOff'
> & {
  terms?: OfficeTerm[];
  toolFolders?: string[];
  toolsIgnored?: string[];
};
/** It is given what is stored at the time of saving, so a term that another Revit added meanwhile is kept. */
type Edit = (stored: Settings) => Choices;

export interface SettingsStore {
  readonly current: ReadonlySignal<Settings>;
  /** Why the last reading or saving failed, if it did. */
  readonly fault: ReadonlySignal<Problem | undefined>;
  /** Takes effect at once. A file that cannot be read is never overwritten. */
  change(edit: Edit): Promise<void>;
}

export function openSettings(host: Host): SettingsStore {
  const defaults = Settings.parse({ format: 1 });
  const current = signal(defaults);
  const fault = signal<Problem>();
  let unsaved: Edit[] = [];
  const edited = (settings: Settings, edit: Edit): Settings => ({ ...settings, ...edit(settings) });

  async function read(): Promise<Settings> {
    const { text } = await host.call('files.read', { path: SETTINGS_FILE });
    if (!text?.trim()) return defaults;
    const stored = Settings.safeParse(JSON.parse(text));
    if (stored.success) return stored.data;
    throw new Error(stored.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('; '));
  }

  /** Reads before each save, because every Revit year and Studio share the file. */
  async function synchronize(): Promise<void> {
    try {
      const stored = await read();
      const saving = unsaved;
      current.value = saving.reduce(edited, stored);
      if (saving.length > 0) {
        await host.call('files.write', { path: SETTINGS_FILE, text: `${JSON.stringify(current.value, null, 2)}\n` });
      }
      unsaved = unsaved.slice(saving.length);
      fault.value = undefined;
    } catch (error) {
      const problem = asProblem(error);
      // On a full disk the file is sound, and deleting it would lose the settings.
      const next = `Repair or delete ${SETTINGS_FILE} in Lintel’s data folder.`;
      fault.value = problem.code === 'file-error' ? problem : { code: 'settings', message: problem.message, next };
    }
  }

  let latest = synchronize();
  return {
    current,
    fault,
    change(edit) {
      unsaved = [...unsaved, edit];
      current.value = edited(current.value, edit);
      latest = latest.then(synchronize);
      return latest;
    },
  };
}
