import { z } from 'zod';

/** A language tag, such as `en`, `zh` or `pt-BR`. */
export type Language = string;

/** Text in English, and in any other language that its author knew. */
export const Localized = z.object({ en: z.string().min(1) }).catchall(z.string().min(1));
export type Localized = z.infer<typeof Localized>;

/** `pt` for `pt-BR`. */
export function withoutRegion(language: Language): Language {
  return language.replace(/-.*/, '');
}

export function localize(text: Localized | string, language: Language): string {
  return typeof text === 'string' ? text : (text[language] ?? text[withoutRegion(language)] ?? text.en);
}
