import { batch, signal } from '@preact/signals';
import type { Phrase } from '../../language/reading.ts';
import { type Language, type Localized, localize } from '../../words/localized.ts';
import { en, type Text } from './catalogues/en.ts';
import { zh } from './catalogues/zh.ts';

export const language = signal<Language>('en');

const CATALOGUES: Record<Language, Text> = { en, zh };

/** The pane's own words. A component that calls this renders again when the language changes. */
export function t(): Text {
  return CATALOGUES[language.value];
}

/** Words that are stored are made in every language, whichever is shown. */
export function inLanguage(wanted: Language, compose: () => string): string {
  return batch(() => {
    const shown = language.peek();
    language.value = wanted;
    try {
      return compose();
    } finally {
      language.value = shown;
    }
  });
}

export function local(text: Localized | Phrase | string): string {
  if (typeof text !== 'string' && !('en' in text)) return t().question.phrase[text.phrase](text.count ?? 0);
  return localize(text, language.value);
}
