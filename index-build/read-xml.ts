// An XML documentation file, entry by entry. A fault costs only the entry that it is in.
import { Parser } from 'htmlparser2';

export interface XmlElement {
  tag: string;
  attributes: Record<string, string>;
  children: XmlNode[];
}
export type XmlNode = XmlElement | string;

export interface XmlOutcome {
  assembly: string | undefined;
  entries: number;
  /** Each completes "The file is malformed: …". */
  faults: string[];
}

/** Far past any real entry. Deeper tags are dropped and their text kept, so that no reader's stack overflows. */
const DEEPEST = 100;

/** Gives each `<member>` to `onEntry` as soon as it ends, so that the whole file is never held as a tree. */
export function readXml(text: string, onEntry: (id: string, member: XmlElement) => void): XmlOutcome {
  const outcome: XmlOutcome = { assembly: undefined, entries: 0, faults: [] };
  const starts: number[] = [];
  let open: XmlElement[] = [];
  let root: string | undefined;
  let openedUpTo = -1;
  let isAtEnd = false;
  let isCutShort = false;
  let unclosed: { tag: string; start: number; count: number } | undefined;

  function finish(): void {
    const [top] = open;
    open = [];
    if (top?.tag === 'assembly') outcome.assembly = /[\w.]+/.exec(textOf(top))?.[0];
    else if (top?.attributes.name) {
      outcome.entries++;
      onEntry(top.attributes.name, top);
    }
  }

  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        root ??= tag;
        starts.push(parser.startIndex);
        openedUpTo = parser.endIndex;
        // The entry before may have lost its end tag.
        if (tag === 'member') finish();
        if (open.length === 0 && tag !== 'member' && tag !== 'assembly') return;
        const parent = open.at(-1);
        if (parent && open.length >= DEEPEST) return void open.push(parent);
        const element = { tag, attributes, children: [] };
        parent?.children.push(element);
        open.push(element);
      },
      ontext(piece) {
        const children = open.at(-1)?.children;
        // The parser breaks text at each entity.
        if (typeof children?.at(-1) === 'string') children[children.length - 1] += piece;
        else children?.push(piece);
      },
      onclosetag(tag, isImplied) {
        const start = starts.pop() ?? 0;
        // Half an entry could mislead, so the one that the file ends in is dropped.
        isCutShort ||= isAtEnd;
        if (isAtEnd) return;
        const isEmptyTag = parser.endIndex === openedUpTo;
        if (isImplied && !isEmptyTag) unclosed = { tag, start, ...unclosed, count: (unclosed?.count ?? 0) + 1 };
        if (open.length === 1) finish();
        else open.pop();
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  isAtEnd = true;
  parser.end();

  const lineAt = (index: number) => text.slice(0, index).split('\n').length;
  if (root !== 'doc') outcome.faults.push(text.trim() ? 'it does not start with <doc>' : 'it is empty');
  if (unclosed) {
    const more = unclosed.count > 1 ? `, like ${unclosed.count - 1} more` : '';
    outcome.faults.push(`<${unclosed.tag.slice(0, 40)}> on line ${lineAt(unclosed.start)} is never closed${more}`);
  }
  if (isCutShort && root === 'doc') outcome.faults.push(`it ends on line ${lineAt(text.length)}, before </doc>`);
  return outcome;
}

/** All the text within, as it stands. */
export function textOf(node: XmlNode): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('');
}
