// A skill that is made from a clause, and that remembers which.
import { frontMatterOf } from './front-matter.ts';

const SOURCE_DOCUMENT = 'source-document';

export interface ClauseSkill {
  name: string;
  title: string;
  /** Its document's id in Library. */
  document: string;
  /** The document, its edition and the clause. */
  citation: string;
  quote: string;
  /** What the check does not show. */
  caveat: string;
  check: object;
}

/** A document's text must not become Markdown, and least of all a second check. */
function asText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_~<>[\]#|]|^[-+]|(?<=^\d+)[.)](?= )|(?<=lintel)-/gi, '\\$&')
    .trim();
}

export function textOfClauseSkill({ name, title, document, citation, quote, caveat, check }: ClauseSkill): string {
  const front = { name, title, kind: 'rule', source: citation, [SOURCE_DOCUMENT]: document };
  const parts = [
    ['---', ...Object.entries(front).map(([key, value]) => `${key}: ${JSON.stringify(value)}`), '---'].join('\n'),
    asText(citation),
    `> ${asText(quote)}`,
    asText(caveat),
    `\`\`\`lintel-check\n${JSON.stringify(check, null, 2)}\n\`\`\``,
  ];
  return `${parts.join('\n\n')}\n`;
}

/** The document that a skill's file says it was made from. */
export function sourceOf(text: string): { document: string; citation: string } | undefined {
  const { texts } = frontMatterOf(text);
  const [document] = texts(SOURCE_DOCUMENT);
  return document ? { document, citation: texts('source')[0] ?? document } : undefined;
}
