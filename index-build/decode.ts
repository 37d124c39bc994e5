/** The text of an XML file, by its byte order mark or else its declaration. `fault` says if characters were lost. */
export function decodeXml(bytes: Uint8Array): { text: string; fault?: string } {
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch (error) {
    const isUnknown = error instanceof RangeError;
    return {
      text: new TextDecoder(isUnknown ? 'utf-8' : encoding).decode(bytes),
      fault: isUnknown ? `its encoding ${encoding} is unknown` : `some of its bytes are not ${encoding.toUpperCase()}`,
    };
  }
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first === 0x3c && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second === 0x3c)) return 'utf-16be';
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(String.fromCharCode(...bytes.subarray(0, 100)))?.[1];
  // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
  return !declared || /^utf-?16/i.test(declared) ? 'utf-8' : declared;
}
