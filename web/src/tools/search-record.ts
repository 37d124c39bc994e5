import type { Tool } from '../bridge/tool.ts';
import type { SearchRecord } from '../search/search.ts';
import { ACTIONS } from '../words/glossary/actions.ts';

/** A tool is found by its own wording, and by its title beside each verb that the glossary has for it. */
export function recordOf({ name, title, description, examples, actions, asks = [] }: Tool): SearchRecord {
  const verbs = actions.flatMap((action) => ACTIONS[action]?.split('|') ?? []);
  const [english, chinese] = [true, false].map((isLatin) =>
    verbs.filter((verb) => /[a-z]/.test(verb) === isLatin).join(' '),
  );
  const texts = [
    ...Object.values(title),
    ...Object.values(description),
    ...examples,
    english && `${title.en}: ${english}`,
    chinese,
    // As one text, since each costs an embedding.
    asks
      .join(' ')
      .replace(/<\w+>|[|+…]/g, ' ')
      .trim(),
  ];
  return { id: name, texts: texts.filter((text): text is string => Boolean(text)) };
}
