import { batch, computed, signal } from '@preact/signals';
import type { Phrase } from '../../language/reading.ts';
import { type Language, type Localized, localize, withoutRegion } from '../../words/localized.ts';
import { catalogue as english, type Text } from './catalogues/en.ts';
import { catalogues } from './languages.ts';

/** Set it only to a language that has been loaded. */
export const language = signal<Language>('en');

/** Studio has none. */
export const revitLanguage = signal<Language>();

/** A Revit that speaks the pane's language names its parameters itself, and its user knows them by those names. */
const shown = computed((): Text => {
  const text = catalogues.get(language.value) ?? english;
  if (withoutRegion(revitLanguage.value ?? '') !== withoutRegion(language.value)) return text;
  const general = Object.entries(text.field).filter(([key]) => key.startsWith('@'));
  return { ...text, field: { ...english.field, ...Object.fromEntries(general) } };
});

/** The pane's own words. A component that calls this renders again when the language changes. */
export function t(): Text {
  return shown.value;
}

/** Words that are stored are made in every language that has been loaded, whichever is shown. */
export function inEveryLanguage(compose: () => string): Localized {
  return batch(() => {
    const before = language.peek();
    const composeIn = (wanted: Language): string => {
      language.value = wanted;
      return compose();
    };
    try {
      return { en: composeIn('en'), ...Object.fromEntries([...catalogues.keys()].map((one) => [one, composeIn(one)])) };
    } finally {
      language.value = before;
    }
  });
}

export function local(text: Localized | Phrase | string): string {
  if (typeof text !== 'string' && !('en' in text)) return t().question.phrase[text.phrase](text.count ?? 0);
  return localize(text, language.value);
}
