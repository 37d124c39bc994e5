import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Settings } from './settings.ts';
import { language } from './text/text.ts';

/** The theme in force. A canvas reads it to know when to paint again. */
export const theme = signal<'light' | 'dark'>('light');

export function followSettings(settings: ReadonlySignal<Settings>): void {
  const darkness = matchMedia('(prefers-color-scheme: dark)');
  const isSystemDark = signal(darkness.matches);
  darkness.addEventListener('change', () => {
    isSystemDark.value = darkness.matches;
  });
  const systemLanguage = navigator.language.startsWith('zh') ? 'zh' : 'en';

  effect(() => {
    const chosen = settings.value;
    const systemTheme = isSystemDark.value ? 'dark' : 'light';
    const shownTheme = chosen.theme === 'auto' ? systemTheme : chosen.theme;
    const shownLanguage = chosen.language === 'auto' ? systemLanguage : chosen.language;
    document.documentElement.dataset.theme = shownTheme;
    document.documentElement.lang = shownLanguage === 'zh' ? 'zh-Hans' : 'en';
    theme.value = shownTheme;
    language.value = shownLanguage;
  });
}
