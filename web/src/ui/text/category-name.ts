import { CATEGORIES } from '../../words/glossary/categories.ts';
import { language, t } from './text.ts';

/** A built-in category's name in the pane's language, if Lintel knows it. */
export function categoryName(id: string): string | undefined {
  return language.value === 'en' ? CATEGORIES.find(([name]) => `OST_${name}` === id)?.[1] : t().category[id];
}
