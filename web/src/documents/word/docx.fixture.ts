import { strToU8, zipSync } from 'fflate';

const NAMESPACES =
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"';

export const run = (text: string, format = '') =>
  `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (text: string, format = '') =>
  `<w:p><w:pPr>${format}</w:pPr>${text.startsWith('<') ? text : run(text)}</w:p>`;
export const styled = (id: string) => `<w:pStyle w:val="${id}"/>`;
export const listed = (list: number, level: number) =>
  `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;
export const cell = (text: string, format = '') => `<w:tc><w:tcPr>${format}</w:tcPr>${paragraph(text)}</w:tc>`;
export const table = (...rows: string[][]) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join('')}</w:tr>`).join('')}</w:tbl>`;

/** A Word file with this body, and with other parts such as `numbering` by name. */
export function docx(body: string, parts: Record<string, string> = {}): Uint8Array {
  const entries = Object.entries({ ...parts, document: `<w:body>${body}</w:body>` }).map(([name, xml]) => {
    const root = name.startsWith('header') ? 'hdr' : name;
    return [`word/${name}.xml`, strToU8(`<?xml version="1.0"?><w:${root} ${NAMESPACES}>${xml}</w:${root}>`)];
  });
  return zipSync(Object.fromEntries(entries));
}
