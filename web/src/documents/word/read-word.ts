import { strToU8, zipSync } from 'fflate';
import { DomUtils } from 'htmlparser2';
import mammoth from 'mammoth';
import { type Contents, type Reading, Unreadable } from '../blocks.ts';
import { htmlToBlocks } from '../text/html.ts';
import { tidy } from '../text/tidy.ts';
import { asPrinted, STYLE_MAP } from './as-printed.ts';
import { Numbering } from './numbering.ts';
import { unpack } from './package.ts';
import { Styles } from './styles.ts';
import { child, parseXml } from './xml.ts';

type Parts = Record<string, Uint8Array>;
const STEPS = 3;

const textOf = (parts: Parts, path: string) => new TextDecoder().decode(parts[path]);

/** The day on which the file was made is not the day of its edition or meeting, so it is left out. */
function readAbout(parts: Parts): Contents['about'] {
  const core = parseXml(textOf(parts, 'docProps/core.xml'));
  const [title, author] = ['dc:title', 'dc:creator'].map((name) => tidy(DomUtils.textContent(child(core, name) ?? [])));
  const furniture = Object.keys(parts)
    .filter((path) => /^word\/(?:header|footer)\d*\.xml$/.test(path))
    .flatMap((path) => DomUtils.getElementsByTagName('w:p', parseXml(textOf(parts, path)) ?? []))
    .map((line) => tidy(DomUtils.textContent(DomUtils.getElementsByTagName('w:t', line))))
    .filter(Boolean);
  return { ...(title && { title }), ...(author && { author }), furniture: [...new Set(furniture)] };
}

async function toHtml(parts: Parts): Promise<string> {
  const path = Object.keys(parts).find((name) => /^word\/document\d*\.xml$/.test(name));
  if (!path) throw new Unreadable('broken', 'The file is an archive with no Word document in it.');
  const styles = new Styles(parseXml(textOf(parts, 'word/styles.xml')));
  const numbering = new Numbering(parseXml(textOf(parts, 'word/numbering.xml')), styles);
  const printed = strToU8(asPrinted(textOf(parts, path), styles, numbering));
  const zip = zipSync({ ...parts, [path]: printed }, { level: 0 });
  // Mammoth reads `buffer` under Node and `arrayBuffer` in a browser.
  const input = { buffer: zip, arrayBuffer: zip.buffer as ArrayBuffer };
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: STYLE_MAP,
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  return value;
}

export async function readWord(bytes: Uint8Array, { signal, onProgress }: Reading = {}): Promise<Contents> {
  const reach = (step: number) => {
    signal?.throwIfAborted();
    onProgress?.(step, STEPS);
  };
  try {
    const parts = unpack(bytes);
    reach(1);
    const html = await toHtml(parts);
    reach(2);
    const blocks = htmlToBlocks(html);
    if (blocks.length === 0) {
      throw html.includes('<img')
        ? new Unreadable('scan', 'The document has pictures and no text.')
        : new Unreadable('empty', 'The document has no text.');
    }
    reach(3);
    return { blocks, about: readAbout(parts) };
  } catch (error) {
    if (error instanceof Unreadable || signal?.aborted) throw error;
    throw new Unreadable('broken', `The file is damaged, or is not a Word document: ${String(error).slice(0, 200)}`);
  }
}
