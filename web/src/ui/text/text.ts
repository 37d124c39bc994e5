import { signal } from '@preact/signals';
import { type Language, type Localized, localize } from '../../words/localized.ts';
import { en, type Text } from './en.ts';
import { zh } from './zh.ts';

export const language = signal<Language>('en');

const CATALOGUES: Record<Language, Text> = { en, zh };

/** The pane's own words. A component that calls this renders again when the language changes. */
export function t(): Text {
  return CATALOGUES[language.value];
}

export function local(text: Localized | string): string {
  return localize(text, language.value);
}
