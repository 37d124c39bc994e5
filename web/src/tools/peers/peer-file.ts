// A tool as revit-api-rag and revit-bridge write it. Keys that mean nothing to Lintel, such as its usage counts, are passed over.
import { z } from 'zod';
import { ToolFolderError } from '../folder-error.ts';
import { readYaml } from '../read-yaml.ts';
import { oneOrMany, Text } from '../written.ts';
import { MOST_PLACEHOLDERS } from './placeholders.ts';
import { PeerToolError } from './refusal.ts';

const NEWEST_SCHEMA = 1;

/** Python writes the same value as `3000` or `'3000'`. */
const Scalar = z.union([z.string(), z.number(), z.boolean()], 'It must be text or a number.').transform(String);
const Words = Scalar.nullish().transform((text) => (text ?? '').replace(/\s+/g, ' ').trim());
const Flag = Words.transform((text) => /^(?:true|yes|on)$/i.test(text));

const PeerParameter = z.object({
  name: Text.regex(/^[\p{L}_][\p{L}\p{N}_]{0,63}$/u, 'Use up to 64 letters, digits and _.'),
  type: Words,
  description: Words,
  default: Scalar.nullish(),
  required: Words,
  source: Words,
  unit: Words,
  choices_from: Words,
  choices: oneOrMany(Scalar).optional(),
  enum: oneOrMany(Scalar).optional(),
});
export type PeerParameter = z.output<typeof PeerParameter>;

const PeerFile = z.object(
  {
    name: Text,
    display_name: Words,
    description: Words,
    code_template: Text,
    parameters: oneOrMany(PeerParameter).default([]),
    preconditions: oneOrMany(z.union([Words, z.object({ text: Words }).transform(({ text }) => text)])).default([]),
    applies_when: oneOrMany(Words).default([]),
    source_query: Words,
    read_only: Flag,
    ui_only: Flag,
    validator: z.object({ expected: Words }).nullish(),
  },
  'It must hold one tool, with a name and a code_template.',
);
export type PeerFile = z.output<typeof PeerFile>;

/** @throws PeerToolError */
export function readPeerFile(fileName: string, text: string): PeerFile {
  // A later schema may have changed any other key, so its number is read first.
  const version = Number(/^["']?schema_version["']?: *["']?(\d+)/m.exec(text.replace(/^\uFEFF/, ''))?.[1] ?? 0);
  if (version > NEWEST_SCHEMA) throw new PeerToolError({ kind: 'newer', version });
  const file = parsed(fileName, text);
  const names = file.parameters.map(({ name }) => name);
  if (names.length > MOST_PLACEHOLDERS) throw new PeerToolError({ kind: 'tooMany', most: MOST_PLACEHOLDERS });
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated) throw new PeerToolError({ kind: 'twice', name: repeated });
  return file;
}

function parsed(fileName: string, text: string): PeerFile {
  try {
    return readYaml(fileName, text, PeerFile);
  } catch (error) {
    throw error instanceof ToolFolderError ? new PeerToolError({ kind: 'unreadable', detail: error.message }) : error;
  }
}
