import { unzipSync } from 'fflate';
import { Unreadable } from '../blocks.ts';

const LARGEST_FILE = 200 * 2 ** 20;
/** Of XML, once unpacked. Pictures are never unpacked. */
const LARGEST_XML = 50 * 2 ** 20;

const startsWith = (bytes: Uint8Array, start: string) =>
  [...start].every((sign, at) => bytes[at] === sign.charCodeAt(0));

/** An old document and a locked new one are both compound files, whose streams are named in UTF-16. */
function refuseCompound(bytes: Uint8Array): never {
  const names = new TextDecoder('utf-16le').decode(bytes);
  if (names.includes('EncryptedPackage')) throw new Unreadable('locked', 'The document is locked with a password.');
  throw new Unreadable('old-word', 'The document is in the format of Word 97-2003. Save it as .docx.');
}

/** The XML parts of a .docx, by path. */
export function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  if (bytes.length === 0) throw new Unreadable('empty', 'The file is empty.');
  if (bytes.length > LARGEST_FILE) throw new Unreadable('too-large', 'A Word file may have 200 MB at most.');
  if (startsWith(bytes, '\xd0\xcf\x11\xe0')) refuseCompound(bytes);
  if (startsWith(bytes, '{\\rtf')) throw new Unreadable('old-word', 'The document is Rich Text. Save it as .docx.');
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/i.test(name)) return false;
      size += originalSize;
      if (size > LARGEST_XML) throw new Unreadable('too-large', 'A Word file may unpack to 50 MB of text at most.');
      return true;
    },
  });
}
