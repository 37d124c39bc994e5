// Where two readings fit a request equally well, the user chooses.
import { categoryName } from '../words/glossary.ts';
import type { Localized } from '../words/localized.ts';
import type { Attempt } from './attempt.ts';
import type { Question } from './reading.ts';
import { is, type Tag } from './tag.ts';

function outcomeOf({ draft }: Attempt): string {
  return JSON.stringify([draft.tool.name, draft.arguments]);
}

/** The best attempt, and those within a margin of it that would do something else. */
export function rivalsOf(attempts: Attempt[], margin: number): Attempt[] {
  const [best] = attempts;
  if (!best || best.leftOver.length > 0) return attempts.slice(0, 1);
  const close = attempts.filter(({ draft }) => draft.cost - best.draft.cost < margin);
  return close.filter((one, at) => close.findIndex((other) => outcomeOf(other) === outcomeOf(one)) === at);
}

function senseOf(tag: Tag | undefined): Localized | undefined {
  const [id] = is(tag, 'category') ? tag.ids : is(tag, 'named') ? tag.categories : [];
  const en = id && categoryName(id, 'en');
  return id && en ? { en, zh: categoryName(id, 'zh') ?? en } : undefined;
}

export function rivalQuestion(rivals: Attempt[]): Question {
  const tagsAt = (at: number): (Tag | undefined)[] => rivals.map(({ tagging }) => tagging.tags[at]);
  const at = rivals[0]?.tagging.tags.findIndex((_, index) => {
    const senses = tagsAt(index).map((tag) => senseOf(tag)?.en);
    return senses.every(Boolean) && new Set(senses).size === rivals.length;
  });
  const tags = tagsAt(at ?? -1);
  const choices = rivals.map(({ draft: { tool } }, value) => ({
    value,
    label: senseOf(tags[value]) ?? tool.title,
    detail: tags[value] ? tool.title : tool.description,
  }));
  return { id: 'reading', about: tags[0] ? 'elements' : 'tool', reason: 'several', words: tags[0]?.text, choices };
}
