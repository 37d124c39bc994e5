import { Unreadable } from '../blocks.ts';

export const LARGEST_TEXT = 20 * 2 ** 20;
const SAMPLE = 2 ** 16;

/** A few damaged characters do not make a file of another encoding. */
function decodedAs(encoding: string, bytes: Uint8Array): string | undefined {
  const text = new TextDecoder(encoding).decode(bytes);
  const faults = text.split('\ufffd').length - 1;
  return faults * 10 <= text.replace(/[\p{ASCII}\ufffd]+/gu, '').length ? text : undefined;
}

/** Chinese has its bytes above ASCII in runs, where the accents and quotes of Western text stand alone. */
function looksChinese(bytes: Uint8Array): boolean {
  const isHigh = (at: number) => (bytes[at] ?? 0) > 0x7f;
  let balance = 0;
  for (let at = 0; at < bytes.length; at++) if (isHigh(at)) balance += isHigh(at - 1) || isHigh(at + 1) ? 1 : -2;
  return balance > 0;
}

function decodeBytes(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return (
    decodedAs('utf-8', bytes) ??
    ((looksChinese(bytes) && decodedAs('gb18030', bytes)) || new TextDecoder('windows-1252').decode(bytes))
  );
}

/** The text of a file as Notepad saves it in the West or in China, with `\n` between its lines. */
export function decode(bytes: Uint8Array): string {
  if (bytes.length > LARGEST_TEXT) throw new Unreadable('too-large', 'A text file may have 20 MB at most.');
  const text = decodeBytes(bytes);
  const sample = text.slice(0, SAMPLE);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 2 + sample.length / 50) {
    throw new Unreadable('broken', 'The file is not text in UTF-8, GBK, Windows-1252, or UTF-16 with its mark.');
  }
  return text.replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\s]|[\u00ad\u200b\ufeff]/gu, '');
}
