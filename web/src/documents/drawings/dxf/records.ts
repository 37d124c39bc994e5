// acad-ts reads the file's groups, text or binary. Its document model is not used: it loses the tags of attributes,
// and lists the end of each sequence as an entity.
import { DxfBinaryReader, DxfBinaryReaderAC1009, DxfReader, DxfTextReader } from '@node-projects/acad-ts';
import { type Reading, Unreadable } from '../../blocks.ts';
import type { Point } from '../drawing.ts';
import { chooseEncoding } from './encoding.ts';
import { unescaped } from './plain-text.ts';

export type Group = [code: number, value: string | number];

/** An entity, a table's entry or an object: the groups from one code 0 to the next. */
export class DxfRecord {
  /** A polyline's vertices, or an insert's attributes. */
  readonly followers: DxfRecord[] = [];

  constructor(
    readonly type: string,
    readonly groups: Group[] = [],
  ) {}

  has(code: number): boolean {
    return this.groups.some(([one]) => one === code);
  }

  text(code: number): string {
    return String(this.groups.find(([one]) => one === code)?.[1] ?? '').trim();
  }

  number(code: number, otherwise = 0): number {
    return Number(this.groups.find(([one]) => one === code)?.[1] ?? otherwise);
  }

  all(code: number): (string | number)[] {
    return this.groups.filter(([one]) => one === code).map(([, value]) => value);
  }

  point(code: number): Point {
    return [this.number(code), this.number(code + 10)];
  }

  points(code: number): Point[] {
    const ys = this.all(code + 10);
    return this.all(code).map((x, index) => [Number(x), Number(ys[index] ?? 0)]);
  }

  /** One record for each group with this code, holding what follows it. */
  split(code: number): DxfRecord[] {
    const parts: DxfRecord[] = [];
    for (const group of this.groups) {
      if (group[0] === code) parts.push(new DxfRecord(String(group[1]).trim()));
      parts.at(-1)?.groups.push(group);
    }
    return parts;
  }
}

export interface Records {
  header: Map<string, DxfRecord>;
  sections: Map<string, DxfRecord[]>;
  version: string;
  codePage: string;
  encoding: string;
}

const FOLLOWERS = ['VERTEX', 'ATTRIB'];
const BINARY_START = 22;
const [LF, CR] = [0x0a, 0x0d];
const RECORDS_PER_REPORT = 5000;
const ASCII = new TextDecoder();

/** The library ends a line only at a line feed, which an old Mac's file has none of. */
function withLineFeeds(bytes: Uint8Array): Uint8Array {
  return DxfReader.isBinaryStream(bytes) || bytes.includes(LF) ? bytes : bytes.map((byte) => (byte === CR ? LF : byte));
}

/** The encoding is not known until the end, so the reader is made to hand over the bytes of each string. */
function openGroups(bytes: Uint8Array) {
  const isBinary = DxfReader.isBinaryStream(bytes);
  const Binary = bytes[BINARY_START + 1] === 0 ? DxfBinaryReader : DxfBinaryReaderAC1009;
  const reader = isBinary ? new Binary(bytes) : new DxfTextReader(bytes);
  const last = { bytes: bytes.subarray(0, 0), text: '' };
  Object.assign(reader, {
    decodeString(line: Uint8Array): string {
      last.bytes = line;
      last.text = ASCII.decode(line);
      return last.text;
    },
  });
  return { reader, last, isBinary };
}

function isHandle(code: number): boolean {
  return code === 5 || code === 1005 || (code >= 320 && code < 370);
}

export function readRecords(file: Uint8Array, { signal, onProgress }: Reading): Records {
  const bytes = withLineFeeds(file);
  const { reader, last, isBinary } = openGroups(bytes);
  const records: DxfRecord[] = [];
  const foreign: [Group, Uint8Array][] = [];
  const place = (): string => `${isBinary ? 'byte' : 'line'} ${reader.position}`;

  for (let record: DxfRecord | undefined; record?.type !== 'EOF'; ) {
    try {
      reader.readNext();
    } catch {
      // Some programs write no end mark.
      if (record?.type === 'ENDSEC' && (isBinary || last.text.trim() === '')) break;
      throw new Unreadable('broken', record ? `The DXF is damaged or cut short at ${place()}.` : 'This is not a DXF.');
    }
    const { code, value } = reader;
    if (code === 0) {
      record = new DxfRecord(String(value));
      if (records.push(record) % RECORDS_PER_REPORT > 0) continue;
      signal?.throwIfAborted();
      onProgress?.(isBinary ? reader.position : last.bytes.byteOffset - bytes.byteOffset, bytes.length);
    } else if (typeof value === 'string' || isHandle(code)) {
      const group: Group = [code, unescaped(last.text)];
      if (last.bytes.some((byte) => byte > 0x7f)) foreign.push([group, last.bytes]);
      record?.groups.push(group);
    } else if (typeof value === 'number') {
      // The library takes a damaged number for 0, which would move a wall without a word.
      if (
        code >= 10 &&
        code < 60 &&
        !Number.isFinite(isBinary ? value : Number(last.text)) &&
        record?.type !== 'SECTION'
      )
        throw new Unreadable('broken', `The DXF has a damaged number at ${place()}.`);
      record?.groups.push([code, value]);
    }
  }

  const variables = records.find((one) => one.type === 'SECTION' && one.text(2) === 'HEADER')?.split(9) ?? [];
  const header = new Map(variables.map((one) => [one.type, one]));
  const version = header.get('$ACADVER')?.text(1) ?? '';
  const codePage = header.get('$DWGCODEPAGE')?.text(3) ?? '';
  const encoding = chooseEncoding(
    version,
    codePage,
    foreign.map(([, line]) => line),
  );
  const decoder = new TextDecoder(encoding);
  for (const [group, line] of foreign) group[1] = unescaped(decoder.decode(line));
  return { header, sections: inSections(records), version, codePage, encoding };
}

function inSections(records: DxfRecord[]): Map<string, DxfRecord[]> {
  const sections = new Map<string, DxfRecord[]>();
  let section: DxfRecord[] | undefined;
  for (const record of records) {
    if (record.type === 'SECTION') {
      section = sections.get(record.text(2)) ?? [];
      sections.set(record.text(2), section);
    } else if (record.type === 'ENDSEC') section = undefined;
    else if (FOLLOWERS.includes(record.type)) section?.at(-1)?.followers.push(record);
    else if (record.type !== 'SEQEND' && record.type !== 'EOF') section?.push(record);
  }
  if (section) throw new Unreadable('broken', 'The DXF ends in the middle of a section.');
  if (!sections.has('ENTITIES')) throw new Unreadable('broken', 'The DXF has no section of entities.');
  return sections;
}
