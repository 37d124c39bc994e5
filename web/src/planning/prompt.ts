// A prompt is a versioned file and as much of what was retrieved as a small model's context holds.
import { ProblemError } from '../bridge/problem.ts';
import type { Message } from '../llm/llm.ts';
import compose from './prompts/compose.md?raw';
import look from './prompts/look.md?raw';
import plan from './prompts/plan.md?raw';
import write from './prompts/write.md?raw';

export const PROMPTS = { plan, write, look, compose };

/** Of a context of 8,000 tokens. The rest is for the reply, and for its schema where a server needs that as text. */
export const MOST_TOKENS = 5400;

export interface Section {
  title: string;
  /** Best first. The last are left out when there is no room. */
  items: string[];
  /** In tokens. Without it, the section is the task itself and is never cut. */
  share?: number;
}

export interface Prompt {
  /** Such as `plan@1`. */
  version: string;
  messages: Message[];
  /** How many items of each section went in, by title. */
  kept: Record<string, number>;
}

/** Every model has its own tokenizer, so this errs high: a token for each digit, and for 3.5 other ASCII characters. */
export function tokensOf(text: string): number {
  const digits = text.replace(/\D/g, '').length;
  const wide = text.replace(/[\n -~]/g, '').length;
  return Math.ceil(digits + wide * 1.5 + (text.length - digits - wide) / 3.5);
}

export function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
}

/** A name from the model, on one line and of a name's length. */
export const quoted = (text: string, most = 80): string => JSON.stringify(clipped(text, most));

/** No text can close its own fence. The bracket costs the same tokens as the one that it replaces. */
const fenced = (text: string): string => text.replace(/<(?=[\s/]*data)/gi, '[');

export function promptOf(name: keyof typeof PROMPTS, sections: Section[]): Prompt {
  const [, version, system = ''] = /^version: (\d+)\s+(.*)$/s.exec(PROMPTS[name]) ?? [];
  const costOf = (text: string): number => tokensOf(text) + 1;
  const fixed = sections.flatMap(({ title, items, share }) => [
    `## ${title}\n<data></data>\n`,
    ...(share ? [] : items),
  ]);
  let room = MOST_TOKENS - [system, ...fixed].reduce((sum, text) => sum + costOf(text), 0);
  if (room < 0) {
    const message = 'The request and its last try do not fit the LLM’s context.';
    throw new ProblemError({ code: 'too-large', message, next: 'Ask for one thing at a time.' });
  }
  const shares = sections.reduce((sum, { share = 0 }) => sum + share, 0);
  const scale = Math.min(1, room / shares);
  const kept = Object.fromEntries(sections.map(({ title, items, share }) => [title, share ? 0 : items.length]));
  // What one section leaves of its share goes to the next. Only the few that were retrieved are there to take it.
  for (const isSecondHelping of [false, true]) {
    for (const { title, items, share = 0 } of sections) {
      let own = isSecondHelping ? room : share * scale;
      for (const item of items.slice(kept[title])) {
        if (costOf(item) > Math.min(own, room)) break;
        own -= costOf(item);
        room -= costOf(item);
        kept[title] = (kept[title] ?? 0) + 1;
      }
    }
  }
  const parts = sections.flatMap(({ title, items, share }) => {
    const text = fenced(items.slice(0, kept[title]).join('\n'));
    return text ? [`## ${title}\n${share ? `<data>\n${text}\n</data>` : text}`] : [];
  });
  const messages: Message[] = [
    { role: 'system', content: system.trim() },
    { role: 'user', content: parts.join('\n\n') },
  ];
  return { version: `${name}@${version}`, messages, kept };
}
