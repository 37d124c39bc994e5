import type { ShelvedDocument } from '../../documents/documents.ts';
import { t } from '../text/later-text.ts';

/** Such as `1–3, 7`. */
export function pageRanges(pages: number[]): string {
  const has = new Set(pages);
  const lasts = pages.filter((page) => !has.has(page + 1));
  return pages
    .filter((page) => !has.has(page - 1))
    .map((first, index) => (first === lasts[index] ? `${first}` : `${first}–${lasts[index]}`))
    .join(', ');
}

/** A discipline may be in the user's own words. */
export function disciplineName(discipline: string): string {
  return Object.entries(t().documents.disciplines).find(([key]) => key === discipline)?.[1] ?? discipline;
}

export function factsOf({ metadata, pages, folder }: ShelvedDocument): string {
  const words = t().documents;
  const { title, code, kind, discipline, date } = metadata;
  const facts = [words.kinds[kind], code !== title && code, date, disciplineName(discipline)];
  return [...facts, pages && words.pageCount(pages), folder && t().policy.ofOffice].filter(Boolean).join(' · ');
}

/** Two editions often have one title. */
export function editionOf({ file, metadata: { title, date } }: ShelvedDocument): string {
  return t().documents.edition(title, date && !title.includes(date) ? date : file);
}
