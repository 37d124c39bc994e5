// How a reply or a failure goes to the client: as one JSON text, of bounded size.
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { DISCONNECTED } from '../../../web/src/bridge/link-problems.ts';
import { asProblem, type Problem } from '../../../web/src/bridge/problem.ts';
import type { Reply } from './gateway-tool.ts';
import { ELEMENT_SETS } from './library/schema.ts';

export const MOST_BYTES = 20_000;
/** The rest of a reply is for its totals and notes. */
export const PAGE_BYTES = 0.8 * MOST_BYTES;
const PAGED = ['rows', 'changes'];

/** Characters that a reader cannot see, or that reorder what it sees. A name could hide words in them. */
const UNSEEN = /[\p{Cf}\p{Zl}\p{Zp}\u007f-\u009f]/gu;

/** The host's own advice is for someone at the pane. */
const NEXT: Record<string, string> = {
  'unknown-result': 'Run the tool again, and use its new result.',
  'wrong-document': 'Call get_status to see which model is active.',
};

export function textOf(data: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(data).replace(UNSEEN, (unseen) => unseen.split('').map(escaped).join(''));
}

export const bytesOf = (data: unknown): number => Buffer.byteLength(textOf(data ?? null));

export function success({ image, ...data }: Reply): CallToolResult {
  const text = { type: 'text', text: textOf(fitted(data)) } as const;
  return { content: image ? [text, { type: 'image', ...image }] : [text] };
}

export function failure(error: unknown): CallToolResult {
  const problem = asProblem(error);
  if (problem.code === 'internal') console.error(error);
  return { ...success({ ...problem, message: messageOf(problem), next: nextFor(problem) }), isError: true };
}

/** The host suggests a category by its name, and an argument takes its key. */
function messageOf({ message, choices = [] }: Problem): string {
  const meant = choices.find(
    ({ label, value }) => `${value}`.startsWith('OST_') && message.endsWith(`Did you mean "${label}"?`),
  );
  return meant ? `${message.slice(0, -meant.label.length - 2)}${meant.value}"?` : message;
}

function nextFor({ code, message, next, choices }: Problem): string {
  if (code === 'invalid-argument' && /element set|filter/.test(message)) return ELEMENT_SETS;
  if (code === 'invalid-argument' && next.includes('with its unit'))
    return 'Give it as {"value":900,"unit":"mm"}. The units are mm, m2, m3 and deg.';
  if (choices?.length && code.endsWith('-name') && !next.includes('use_revit'))
    return 'Call again with the value of one of the choices. If the user has not said which, ask them: do not guess.';
  return next === DISCONNECTED.next ? 'Call again: the connection is made anew.' : (NEXT[code] ?? next);
}

/** As many of the items as fit, and at least one. */
export function firstThatFit<Item>(items: Item[], mostItems: number, mostBytes: number): Item[] {
  let bytes = 1;
  const tooMany = items.slice(0, mostItems).findIndex((item) => {
    bytes += bytesOf(item) + 1;
    return bytes > mostBytes;
  });
  return items.slice(0, tooMany < 0 ? mostItems : Math.max(1, tooMany));
}

/** The last resort, for what paging does not bound: it cuts every text and list to a length, and marks each cut. */
function fitted(data: Reply): Reply {
  if (bytesOf(data) <= MOST_BYTES) return data;
  const shortened = `The reply was cut to ${MOST_BYTES} bytes, at each "…". Ask for less at once.`;
  for (let most = 4096; ; most = Math.floor(most * 0.7)) {
    const cut = {
      ...Object.fromEntries(Object.entries(data).map(([key, each]) => [key, cutTo(most, key, each)])),
      shortened,
    };
    if (bytesOf(cut) <= MOST_BYTES || most === 0) return cut;
  }
}

function cutTo(most: number, name: string, data: unknown): unknown {
  // The next page starts after all of this one.
  if (most > 0 && PAGED.includes(name) && bytesOf(data) <= PAGE_BYTES) return data;
  if (typeof data === 'string') {
    const length = Math.max(200, 4 * most);
    return data.length > length ? `${data.slice(0, length)}… (${data.length - length} more characters)` : data;
  }
  if (data === null || typeof data !== 'object') return data;
  const entries = Object.entries(data);
  const kept = entries
    .slice(0, Array.isArray(data) || most === 0 ? most : most + 20)
    .map(([key, each]) => [key, cutTo(most, key, each)]);
  if (kept.length < entries.length) kept.push(['…', `… (${entries.length - kept.length} more)`]);
  return Array.isArray(data) ? kept.map(([, each]) => each) : Object.fromEntries(kept);
}
