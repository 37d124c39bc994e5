// web-ifc reads what it can of a damaged file and says nothing, which would make every count silently wrong.
// So the file's syntax (ISO 10303-21) is checked here first.
import { checkSize, refusal } from './refusal.ts';

const MAX_NESTING = 32;
/** Exporters do leave a stray record now and then. More than this share of them missing or repeated is damage. */
const FAULTY_SHARE = 0.01;
const SCHEMAS = /^IFC(2X3|4|4X[123](_\w+)?)$/;

const byteOf = (character: string): number => character.charCodeAt(0);
const LF = byteOf('\n');
const CR = byteOf('\r');
const QUOTE = byteOf("'");
const OPEN = byteOf('(');
const CLOSE = byteOf(')');
const END = byteOf(';');
const HASH = byteOf('#');
const EQUALS = byteOf('=');
const SLASH = byteOf('/');
const STAR = byteOf('*');
const BACKSLASH = byteOf('\\');
const ZERO = byteOf('0');

const ESCAPES = /\\\\|\\S\\.|\\P[A-I]\\|\\X\\[\dA-F]{2}|\\X[24]\\(?:[\dA-F]{4})*\\X0\\/gi;

/** What other files begin with, what they are, and what to do about it. */
const OTHER_FORMATS: [RegExp, string, string?][] = [
  [/^PK/, 'is a zip archive', 'Unzip it (rename .ifczip to .zip first), and open the .ifc file inside.'],
  [/^.{0,3}<\?xml/, 'is XML, and Studio does not read ifcXML'],
  [
    /Root Entry|^\ufffd+\W\u0871/,
    'is a Revit or Office file, not IFC',
    'In Revit, choose File > Export > IFC, and open that file.',
  ],
  [/I.S.O.-/, 'was saved as UTF-16 text, which IFC does not allow', 'Save it as UTF-8, or export it again.'],
];

export interface Checked {
  /** The file without comments and line breaks. The standard ignores both; web-ifc does not always. */
  step: Uint8Array;
  header: string;
  notes: string[];
}

export function checkStep(bytes: Uint8Array, fileName: string): Checked {
  checkSize(fileName, bytes.length);
  const decoder = new TextDecoder();
  const opening = decoder.decode(bytes.subarray(0, 65_536));
  if (opening.trim() === '') throw refusal(fileName, 'is empty');
  if (!/^(?:\s|\/\*(?:[^*]|\*(?!\/))*\*\/)*ISO-10303-21\s*;/.test(opening)) {
    const [, cause, next] = OTHER_FORMATS.find(([begins]) => begins.test(opening.slice(0, 200))) ?? [];
    throw refusal(fileName, cause ?? 'is not an IFC file: it does not begin with "ISO-10303-21;"', next);
  }
  if (!/END-ISO-10303-21/.test(decoder.decode(bytes.subarray(-65_536)).replace(/\s/g, ''))) {
    const next = 'Copy or download it again, or export it again.';
    throw refusal(fileName, 'is cut short: it does not end with "END-ISO-10303-21;"', next);
  }

  const { step, notes } = scan(bytes.subarray(bytes.findIndex((byte) => byte < 128)), fileName);
  const header = decoder.decode(step.subarray(0, 65_536)).split(/ENDSEC\s*;/)[0] ?? '';
  const schema = /FILE_SCHEMA\s*\(\s*\(\s*'([^']{1,80})'/.exec(header)?.[1];
  if (!schema) throw refusal(fileName, 'does not say which version of IFC it is (its header has no FILE_SCHEMA)');
  if (!SCHEMAS.test(schema.toUpperCase())) throw refusal(fileName, `is ${schema}, and Studio reads IFC2x3 and IFC4`);
  return { step, header, notes };
}

function scan(bytes: Uint8Array, fileName: string): Omit<Checked, 'header'> {
  const step = new Uint8Array(bytes.length);
  const decoder = new TextDecoder();
  const defined = new Set<number>();
  const awaited = new Set<number>();
  const repeated = new Set<number>();
  let unreadableText: number | undefined;
  let length = 0;
  let line = 1;
  let recordLine = 1;
  let depth = 0;
  let hasName = false;
  let at = 0;

  const damaged = (cause: string): Error => refusal(fileName, `is damaged near line ${recordLine}: ${cause}`);

  function copyText(): void {
    const start = length;
    let isPlain = true;
    for (; bytes[at] !== QUOTE; at++) {
      const byte = bytes[at];
      if (byte === undefined) throw damaged('a text has no closing quote');
      if (byte === BACKSLASH || byte > 127) isPlain = false;
      if (byte === LF) line++;
      else if (byte !== CR) step[length++] = byte;
    }
    if (!isPlain && /[\\\ufffd]/.test(decoder.decode(step.subarray(start, length)).replace(ESCAPES, ''))) {
      unreadableText ??= line;
    }
    step[length++] = QUOTE;
    at++;
  }

  function skipComment(): void {
    for (at++; at < bytes.length && !(bytes[at] === STAR && bytes[at + 1] === SLASH); at++)
      if (bytes[at] === LF) line++;
    at += 2;
  }

  function copyId(): void {
    let id = 0;
    for (; ; at++) {
      const byte = bytes[at] ?? 0;
      if (byte === LF) line++;
      else if (byte >= ZERO && byte <= ZERO + 9) {
        id = id * 10 + byte - ZERO;
        step[length++] = byte;
      } else if (byte !== CR) break;
    }
    if (depth > 0) {
      if (id > 0 && !defined.has(id)) awaited.add(id);
      return;
    }
    if (hasName) throw damaged('a record has no closing semicolon');
    recordLine = line;
    if (defined.has(id)) repeated.add(id);
    defined.add(id);
    awaited.delete(id);
    hasName = true;
  }

  while (at < bytes.length) {
    const byte = bytes[at++] as number;
    if (byte === LF) line++;
    else if (byte === SLASH && bytes[at] === STAR) skipComment();
    else if (byte !== CR) {
      step[length++] = byte;
      if (byte === QUOTE) copyText();
      else if (byte === HASH) copyId();
      else if (byte === OPEN && ++depth > MAX_NESTING) throw damaged(`lists are nested over ${MAX_NESTING} deep`);
      else if (byte === CLOSE && --depth < 0) throw damaged('a bracket closes that never opened');
      else if (depth > 0 && (byte === END || byte === EQUALS)) throw damaged('a record is incomplete');
      else if (byte === END) hasName = false;
    }
  }

  const notes: string[] = [];
  const faults = {
    'refers to records that it does not hold': awaited,
    'gives one number to several records': repeated,
  };
  for (const [fault, ids] of Object.entries(faults)) {
    if (ids.size === 0) continue;
    const cause = `${fault} (${ids.size}, the first #${ids.values().next().value})`;
    if (ids.size > defined.size * FAULTY_SHARE) throw refusal(fileName, `is damaged: it ${cause}`);
    notes.push(`The file ${cause}, so something may be missing.`);
  }
  if (unreadableText) {
    notes.push(
      `Some text, first on line ${unreadableText}, is neither in IFC's own encoding nor in UTF-8, so it is missing or has letters missing. Export the file again.`,
    );
  }
  return { step: step.subarray(0, length), notes };
}
