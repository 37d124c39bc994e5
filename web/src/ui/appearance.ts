import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Status } from '../bridge/protocol.ts';
import type { Settings } from './settings.ts';
import { language } from './text/text.ts';

/** The theme in force. A canvas reads it to know when to paint again. */
export const theme = signal<'light' | 'dark'>('light');

/** The user's choice comes first, then Revit's, then the system's. */
export function followSettings(settings: ReadonlySignal<Settings>, status: ReadonlySignal<Status | undefined>): void {
  const darkness = matchMedia('(prefers-color-scheme: dark)');
  const isSystemDark = signal(darkness.matches);
  darkness.addEventListener('change', () => {
    isSystemDark.value = darkness.matches;
  });

  effect(() => {
    const chosen = settings.value;
    const revit = status.value?.appearance;
    const systemTheme = revit?.theme ?? (isSystemDark.value ? 'dark' : 'light');
    const systemLanguage = (revit?.language ?? navigator.language).startsWith('zh') ? 'zh' : 'en';
    const shownTheme = chosen.theme === 'auto' ? systemTheme : chosen.theme;
    const shownLanguage = chosen.language === 'auto' ? systemLanguage : chosen.language;
    document.documentElement.dataset.theme = shownTheme;
    document.documentElement.lang = shownLanguage === 'zh' ? 'zh-Hans' : 'en';
    theme.value = shownTheme;
    language.value = shownLanguage;
  });
}
