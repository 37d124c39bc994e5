/** @typedef {{ name: string, version: string, licence: string, registry: string, texts: string[] }} Notice */

export const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i;

/**
 * @param {Notice[]} notices
 * @returns {string}
 */
export function noticesText(notices) {
  const sections = notices.flatMap(({ name, version, licence, registry, texts }) => [
    `## ${name} ${version}`,
    `Licence: ${licence}. Its source is the ${registry} package of this name and version.`,
    ...texts,
  ]);
  return `${['# Software bundled in this folder', ...sections].join('\n\n')}\n`;
}
