// From documentation's markup, which mixes C#'s tags with HTML's, to paragraphs and "- " lines.
import { shortName } from './doc-id.ts';
import { textOf, type XmlElement, type XmlNode } from './read-xml.ts';

const PARAGRAPHS = /^(para|p|div|note|blockquote|h\d|summary|remarks|example|list|ul|ol|dl|table)$/;
const ITEMS = /^(item|li|listheader|tr|dt)$/;
const CELLS = /^(term|description|td|th|dd)$/;

/** What is owed before the next word. The strongest wins. */
const BREAKS = ['', ' ', ': ', '\n', '\n\n'] as const;
type Break = (typeof BREAKS)[number];

class Page {
  text = '';
  private owed: Break = '';
  private bullet = '';
  /** How many list items the writer is inside. */
  private depth = 0;

  write(node: XmlNode): void {
    if (typeof node === 'string') {
      this.prose(node);
      return;
    }
    const tag = node.tag.toLowerCase();
    if (tag === 'code' || tag === 'pre') this.code(textOf(node));
    else if (ITEMS.test(tag)) this.item(node);
    else if (tag === 'br') this.within(node, this.depth > 0 ? ' ' : '\n');
    else if (CELLS.test(tag)) this.cell(node);
    else if (PARAGRAPHS.test(tag)) this.within(node, this.depth > 0 ? ' ' : '\n\n');
    else this.inline(node);
  }

  private within({ children }: XmlElement, edge: Break): void {
    this.owe(edge);
    for (const child of children) this.write(child);
    this.owe(edge);
  }

  private inline(element: XmlElement): void {
    const { cref, langword, name, href, alt } = element.attributes;
    const label = cref ? shortName(cref) : (langword ?? name ?? href ?? alt);
    if (label && !textOf(element).trim()) this.prose(label);
    else this.within(element, '');
  }

  private item(element: XmlElement): void {
    this.owe('\n');
    this.bullet = `${'  '.repeat(this.depth++)}- `;
    this.within(element, '');
    this.depth--;
    this.bullet = '';
    this.owe('\n');
  }

  private cell(element: XmlElement): void {
    this.owe(/[:.]$/.test(this.text) ? ' ' : ': ');
    this.within(element, '');
  }

  /** Code of several lines keeps them, less their common indent. */
  private code(source: string): void {
    const lines = source
      .replace(/^\s*\n/, '')
      .trimEnd()
      .split(/\r?\n/);
    if (lines.length === 1) {
      this.prose(source);
      return;
    }
    const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
    this.owe('\n\n');
    this.put(lines.map((line) => line.slice(indent).trimEnd()).join('\n'));
    this.owe('\n\n');
  }

  private prose(source: string): void {
    const spaced = source.replace(/\s{2,}|[^\S ]/g, ' ');
    if (spaced.startsWith(' ')) this.owe(' ');
    const words = spaced.trim();
    if (words) this.put(words);
    if (spaced.endsWith(' ')) this.owe(' ');
  }

  private put(words: string): void {
    this.text += (this.text ? this.owed : '') + this.bullet + words;
    this.owed = '';
    this.bullet = '';
  }

  private owe(next: Break): void {
    if (BREAKS.indexOf(next) > BREAKS.indexOf(this.owed)) this.owed = next;
  }
}

export function plainText(nodes: XmlNode[]): string {
  const page = new Page();
  for (const node of nodes) page.write(node);
  return page.text;
}
