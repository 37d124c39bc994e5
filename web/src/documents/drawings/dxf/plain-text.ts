import { encodingOfPage } from './encoding.ts';

const PAGES_OF_ESCAPES = ['', '932', '950', '949', '', '936'];
const SIGNS: Record<string, string> = { c: 'Ø', d: '°', p: '±', '%': '%' };

/** A character outside the file's code page is written as \U+95E8 or \M+5C3C5, in names too. */
export function unescaped(text: string): string {
  if (!text.includes('+')) return text;
  return text
    .replace(/\\U\+([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\M\+([1235])([\da-f]{4})/gi, (_, page: string, code: string) => {
      const pair = Number.parseInt(code, 16);
      return new TextDecoder(encodingOfPage(PAGES_OF_ESCAPES[Number(page)] ?? '')).decode(
        Uint8Array.of(pair >> 8, pair),
      );
    });
}

export function plainText(text: string): string {
  return text
    .replace(/%%(\d{3}|[cdpuok%])/gi, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number(code)) : (SIGNS[code.toLowerCase()] ?? ''),
    )
    .replace(/\^[IJM ]/g, (code) => (code === '^ ' ? '^' : ' '))
    .trim();
}

/** MTEXT carries its fonts, sizes, paragraphs and stacked fractions in line. */
export function plainParagraphs(text: string): string {
  const codes = /(?<=(\d)?)\\S([^;\\]*);|\\[ACcFfHQTWp][^;\\]*;|\\(.)|[{}]/gs;
  return plainText(
    text.replace(codes, (_, digit?: string, stack?: string, letter?: string) => {
      if (stack !== undefined) {
        const parts = stack.split(/[#/^]/).filter((part) => part.trim());
        return (digit && parts.length > 1 ? ' ' : '') + parts.map((part) => part.trim()).join('/');
      }
      if (!letter || 'LlOoKk'.includes(letter)) return '';
      if ('PNX'.includes(letter)) return '\n';
      return letter === '~' ? ' ' : '\\{}'.includes(letter) ? letter : `\\${letter}`;
    }),
  );
}
