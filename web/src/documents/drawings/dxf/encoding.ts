const CODE_PAGES: Record<string, string> = { 932: 'shift_jis', 936: 'gbk', 949: 'euc-kr', 950: 'big5', 866: 'ibm866' };
const WESTERN = 'windows-1252';
const FIRST_IN_UTF_8 = 'AC1021';

export function encodingOfPage(page: string): string {
  const number = /\d+$/.exec(page)?.[0] ?? '';
  if (/^gb/i.test(page)) return 'gbk';
  return CODE_PAGES[number] ?? (/^(874|125[0-8])$/.test(number) ? `windows-${number}` : WESTERN);
}

function fits(encoding: string, strings: Uint8Array[]): boolean {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for (const bytes of strings) decoder.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Western accents stand alone or in twos. Two Chinese characters are four high bytes in a row. */
function looksChinese(strings: Uint8Array[]): boolean {
  const hasWord = (bytes: Uint8Array): boolean =>
    bytes.some((_, at) => [0, 1, 2, 3].every((step) => (bytes[at + step] ?? 0) > 0xa0));
  return strings.some(hasWord) && fits('gbk', strings);
}

/** Converters often leave the header's code page wrong, so the `strings` that are not ASCII have the last word. */
export function chooseEncoding(version: string, codePage: string, strings: Uint8Array[]): string {
  const declared = encodingOfPage(codePage);
  const isModern = version >= FIRST_IN_UTF_8;
  if (fits('utf-8', strings) && (isModern || strings.length > 0)) {
    // A few Chinese words in GBK are valid UTF-8 by chance, but then they are not Chinese in it.
    const isChance = declared === 'gbk' && !isModern && !strings.some((bytes) => bytes.some((byte) => byte >= 0xe0));
    if (!isChance) return 'utf-8';
  }
  if (declared === WESTERN && looksChinese(strings)) return 'gbk';
  const isMostlyUtf8 = strings.filter((bytes) => fits('utf-8', [bytes])).length * 2 > strings.length;
  return isModern && isMostlyUtf8 ? 'utf-8' : declared;
}
