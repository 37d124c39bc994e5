import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Status } from '../bridge/protocol.ts';
import type { Settings } from './settings.ts';
import { languageFor, loadLanguage } from './text/languages.ts';
import { language, revitLanguage } from './text/text.ts';

/** The theme in force. A canvas reads it to know when to paint again. */
export const theme = signal<'light' | 'dark'>('light');

/** The user's choice comes first, then Revit's, then the system's. */
export function followSettings(
  settings: ReadonlySignal<Settings>,
  status: ReadonlySignal<Status | undefined>,
  attempt: (work: Promise<unknown>) => void,
): void {
  const darkness = matchMedia('(prefers-color-scheme: dark)');
  const isSystemDark = signal(darkness.matches);
  darkness.addEventListener('change', () => {
    isSystemDark.value = darkness.matches;
  });

  effect(() => {
    const chosen = settings.value.theme;
    const system = status.value?.appearance?.theme ?? (isSystemDark.value ? 'dark' : 'light');
    theme.value = chosen === 'auto' ? system : chosen;
    document.documentElement.dataset.theme = theme.peek();
  });

  effect(() => {
    revitLanguage.value = status.value?.appearance?.language;
  });

  // Releases share the settings, so the chosen language may be one that this release lacks.
  const wanted = computed(
    () => languageFor(settings.value.language) ?? languageFor(revitLanguage.value ?? navigator.language) ?? 'en',
  );
  async function show(next: string): Promise<void> {
    await loadLanguage(next);
    if (next !== wanted.peek()) return;
    document.documentElement.lang = next;
    language.value = next;
  }
  wanted.subscribe((next) => attempt(show(next)));
}
