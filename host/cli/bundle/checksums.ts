import { sha256 } from '../../../models/hashes.ts';

/** By their path in the bundle, with forward slashes. */
export type Files = Record<string, Uint8Array>;

/** Adds SHA256SUMS, which the installer and `sha256sum --check` read. */
export function withChecksums(files: Files): Files {
  const lines = Object.entries(files)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([path, content]) => `${sha256(content)}  ${path}\n`);
  return { ...files, SHA256SUMS: Buffer.from(lines.join('')) };
}
