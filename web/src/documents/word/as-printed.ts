// Rewrites a document's XML so that mammoth sees what Word prints: numbers as text, and headings of any style.
import { DomUtils } from 'htmlparser2';
import { Unreadable } from '../blocks.ts';
import { escapeHtml } from '../text/inline.ts';
import type { Numbering } from './numbering.ts';
import type { Format, Styles } from './styles.ts';
import { child, type Element, elements, isOn, parseXml } from './xml.ts';

export const STYLE_MAP = [
  'p.AsTitle => h1.title:fresh',
  'p.AsContents => !',
  'p.AsBold => p:fresh > strong',
  ...[1, 2, 3, 4, 5, 6].map((level) => `p.AsHeading${level} => h${level}:fresh`),
];
const DEEPEST = 200;
/** Mammoth leaves these out with the text that is in them, such as a caption's number. */
const WRAPPERS = /<\/?w:(?:fldSimple|moveTo|customXml|dir|bdo)(?:\s[^<>]*)?>/g;

function styleFor({ name, outline, isBold }: Format): string {
  if (name === 'title') return 'AsTitle';
  if (/^(?:toc ?(?:\d|heading)|table of figures)$/.test(name)) return 'AsContents';
  if (Number(outline) < 9) return `AsHeading${Math.min(6, Number(outline) + 1)}`;
  return isBold ? 'AsBold' : 'AsText';
}

const run = (text: string, isBold = false) =>
  `<w:r>${isBold ? '<w:rPr><w:b/></w:rPr>' : ''}<w:t xml:space="preserve">${escapeHtml(text)}</w:t></w:r>`;

export function asPrinted(source: string, styles: Styles, numbering: Numbering): string {
  const xml = source.replace(WRAPPERS, '');
  const pieces: string[] = [];
  let copied = 0;
  const replace = (start: number, end: number, text: string) => {
    pieces.push(xml.slice(copied, start), text);
    copied = end;
  };
  const swap = (element: Element, text: string) => replace(element.startIndex ?? 0, (element.endIndex ?? 0) + 1, text);

  function visitParagraph(paragraph: Element) {
    const own = child(paragraph, 'w:pPr');
    const mark = child(own, 'w:rPr');
    if (!own || child(mark, 'w:del') || child(mark, 'w:moveFrom')) return;
    const format = styles.formatOf(own);
    const number = numbering.next(format);
    const isBold = isOn(child(child(paragraph, 'w:r'), 'w:rPr'), 'w:b');
    const label = number && own !== elements(paragraph).at(-1) ? run(`${number} `, isBold) : '';
    swap(own, `<w:pPr><w:pStyle w:val="${styleFor(format)}"/></w:pPr>${label}`);
  }

  function visit(element: Element, depth: number) {
    if (depth > DEEPEST) throw new Unreadable('broken', 'The document is nested more than 200 deep.');
    // A text box is there twice, and mammoth reads the other copy.
    if (element.name === 'mc:Choice' || element.name === 'w:pPr') return;
    if (element.name === 'w:r' && isOn(child(element, 'w:rPr'), 'w:vanish')) return swap(element, '');
    if (element.name === 'm:oMath' || element.name === 'm:oMathPara') {
      // A fraction or a power would read as another number in a line.
      const isPlain = elements(element).every(({ name }) => name === 'm:r');
      return swap(element, run(isPlain ? DomUtils.textContent(element) : '[formula]'));
    }
    if (element.name === 'w:p') visitParagraph(element);
    for (const inner of elements(element)) visit(inner, depth + 1);
  }

  const root = parseXml(xml);
  if (root) visit(root, 0);
  return pieces.join('') + xml.slice(copied);
}
