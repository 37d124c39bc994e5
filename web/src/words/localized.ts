import { z } from 'zod';

export const Language = z.enum(['en', 'zh']);
export type Language = z.infer<typeof Language>;

/** Text in English, and in any other language that its author knew. */
export const Localized = z.object({ en: z.string().min(1) }).catchall(z.string().min(1));
export type Localized = z.infer<typeof Localized>;

export function localize(text: Localized | string, language: Language): string {
  return typeof text === 'string' ? text : (text[language] ?? text.en);
}
