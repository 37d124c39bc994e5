import { parse } from 'yaml';
import { type Block, type Contents, Unreadable } from '../blocks.ts';
import { decode } from './decode.ts';
import { htmlToBlocks } from './html.ts';
import { linesToHtml } from './lines.ts';

const FRONT_MATTER = /^\s{0,20}---[ \t]*\n([\w-]+:[\s\S]{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const LIQUID_BLOCKS = new Set(['figure', 'figcaption', 'details']);

function readFrontMatter(text: string): { about: Contents['about']; body: string } {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  try {
    const fields: Record<string, unknown> = parse(yaml, { schema: 'failsafe', logLevel: 'error' }) ?? {};
    const about: Contents['about'] = {};
    for (const name of ['title', 'author', 'date'] as const) {
      const value = fields[name];
      if (typeof value === 'string' && value) about[name] = value;
    }
    return { about, body: text.slice(whole.length) };
  } catch {
    // What is not YAML is the document's own first lines, between two rules.
    return { about: {}, body: text };
  }
}

/** The tags of a site generator. Those that box a figure or a note become the HTML that they stand for. */
function withoutLiquid(text: string): string {
  return text.replace(/\{\{[^{}\n]*\}\}|\{%-? *(end)?(\w+)\b([^{}\n]*)%\}/g, (whole, end, name, label = '') => {
    if (!name) return /\||\b(?:site|page)\./.test(whole) ? '' : whole;
    if (!LIQUID_BLOCKS.has(name)) return '';
    return end ? `\n</${name}>\n` : `\n<${name}>\n<p>${label.replace(/-$/, '')}</p>\n`;
  });
}

function withoutComments(text: string): string {
  const [first = '', ...rest] = text.split('<!--');
  return first + rest.map((piece) => (piece.includes('-->') ? piece.slice(piece.indexOf('-->') + 3) : piece)).join('');
}

function withQuotesBoxed(text: string): string {
  let isOpen = false;
  const lines = text.split('\n').map((line) => {
    const inner = line.replace(/^ {0,3}>(?![\d=])[> ]*/, '');
    const wasOpen = isOpen;
    isOpen = inner !== line;
    return isOpen === wasOpen ? inner : `${isOpen ? '<blockquote>' : '</blockquote>'}\n${inner}`;
  });
  return lines.join('\n');
}

function contentsOf(blocks: Block[], about: Contents['about']): Contents {
  if (blocks.length === 0) throw new Unreadable('empty', 'The file has no text.');
  return { blocks, about };
}

export function readMarkdown(bytes: Uint8Array): Contents {
  const { about, body } = readFrontMatter(decode(bytes));
  const footnotes = new Map<string, string>();
  const text = withQuotesBoxed(withoutLiquid(withoutComments(body)))
    .replace(/^\[\^([\w-]+)\]:(.*)$/gm, (_, mark: string, note: string) => {
      footnotes.set(mark, note.trim());
      return '';
    })
    .replace(/^(?:\{:.*\}|\[TOC\])[ \t]*$/gim, '');
  return contentsOf(htmlToBlocks(linesToHtml(text, true), footnotes), about);
}

export function readPlainText(bytes: Uint8Array): Contents {
  return contentsOf(htmlToBlocks(linesToHtml(decode(bytes), false)), {});
}
