// Writes small PDFs with no browser. Measures are in points from the top left of an A4 page.
export interface Text {
  x: number;
  y: number;
  text: string;
  size?: number;
  isBold?: boolean;
  /** In degrees, anticlockwise. */
  angle?: number;
}

/** Text, a line from one point to another, or raw drawing operators. */
export type Mark = Text | [number, number, number, number] | string;

const font = (name: string): string => `<</Type/Font/Subtype/Type1/BaseFont/${name}/Encoding/WinAnsiEncoding>>`;
// Not embedded, so it can be read only with pdf.js's cmaps.
const SONG =
  '<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0' +
  '/BaseFont/STSong-Light/W[1 95 500]/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 4>>' +
  '/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]>>';

function operators(mark: Mark): string {
  if (typeof mark === 'string') return mark;
  if (Array.isArray(mark)) return `${mark[0]} ${842 - mark[1]} m ${mark[2]} ${842 - mark[3]} l S`;
  const { x, y, text, size = 10, isBold, angle = 0 } = mark;
  const isChinese = /\p{Script=Han}/u.test(text);
  const hex = [...text]
    .map((glyph) =>
      glyph
        .charCodeAt(0)
        .toString(16)
        .padStart(isChinese ? 4 : 2, '0'),
    )
    .join('');
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const matrix = [cos, sin, -sin, cos, x, 842 - y].map((number) => number.toFixed(3)).join(' ');
  return `BT /${isChinese ? 'C' : isBold ? 'B' : 'R'} ${size} Tf ${matrix} Tm <${hex}> Tj ET`;
}

export function pdfOf(pages: Mark[][], trailer = ''): Uint8Array {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${6 + 2 * at} 0 R`).join(' ')}]>>`,
    font('Helvetica'),
    font('Helvetica-Bold'),
    SONG,
    ...pages.flatMap((marks, at) => {
      const stream = marks.map(operators).join('\n');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</R 3 0 R/B 4 0 R/C 5 0 R>>>>/Contents ${7 + 2 * at} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return new TextEncoder().encode(file + table + end);
}

/** Lines of text, one under another. */
export const lines = (x: number, y: number, texts: string[], style: Partial<Text> = {}): Text[] =>
  texts.map((text, at) => ({ x, y: y + at * 1.2 * (style.size ?? 10), text, ...style }));

/** Rows of cells, 20 points apart, with their columns at `xs`. */
export const cells = (xs: number[], y: number, rows: string[][]): Text[] =>
  rows.flatMap((row, at) =>
    row.flatMap((text, column) => (text ? [{ x: (xs[column] ?? 0) + 4, y: y + 14 + 20 * at, text }] : [])),
  );

/** Every rule round such rows. The last of `xs` is the right edge. */
export const grid = (xs: number[], y: number, rows: number): Mark[] => [
  ...xs.map((x): Mark => [x, y, x, y + 20 * rows]),
  ...Array.from({ length: rows + 1 }, (_, at): Mark => [xs[0] ?? 0, y + 20 * at, xs.at(-1) ?? 0, y + 20 * at]),
];
