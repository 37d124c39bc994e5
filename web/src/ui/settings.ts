import { type ReadonlySignal, signal } from '@preact/signals';
import { z } from 'zod';
import type { Host } from '../bridge/host.ts';
import { asProblem } from '../bridge/problem.ts';

export const SETTINGS_FILE = 'settings.json';

/** Loose, so that what a later release adds survives a save by this one. */
const Settings = z.looseObject({
  format: z.literal(1),
  language: z.enum(['auto', 'en', 'zh']).default('auto'),
  theme: z.enum(['auto', 'light', 'dark']).default('auto'),
});
export type Settings = z.infer<typeof Settings>;
type Choices = Partial<Pick<Settings, 'language' | 'theme'>>;

export interface SettingsStore {
  readonly current: ReadonlySignal<Settings>;
  /** Why the last reading or saving failed, if it did. */
  readonly fault: ReadonlySignal<string | undefined>;
  /** Takes effect at once. A file that cannot be read is never overwritten. */
  change(choices: Choices): Promise<void>;
}

export function openSettings(host: Host): SettingsStore {
  const defaults = Settings.parse({ format: 1 });
  const current = signal(defaults);
  const fault = signal<string>();
  let unsaved: Choices = {};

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
      current.value = { ...stored, ...saving };
      if (Object.keys(saving).length > 0) {
        await host.call('files.write', { path: SETTINGS_FILE, text: `${JSON.stringify(current.value, null, 2)}\n` });
      }
      if (unsaved === saving) unsaved = {};
      fault.value = undefined;
    } catch (error) {
      fault.value = asProblem(error).message;
    }
  }

  let latest = synchronize();
  return {
    current,
    fault,
    change(choices) {
      unsaved = { ...unsaved, ...choices };
      current.value = { ...current.value, ...choices };
      latest = latest.then(synchronize);
      return latest;
    },
  };
}
