import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPackOf, packName, readPack, writePack } from './pack.ts';

const packs = fc.record({
  fingerprint: fc.string(),
  catalogVersion: fc.nat(),
  records: fc.array(fc.record({ name: fc.string({ unit: 'grapheme' }) })),
  vectors: fc.record({ model: fc.string(), texts: fc.array(fc.option(fc.string())), bytes: fc.uint8Array() }),
});

test('a pack comes back as it was, with its graph on a multiple of 4', () =>
  fc.assert(
    fc.asyncProperty(packs, async (pack) => {
      const read = await readPack(await writePack(pack));
      expect(read).toEqual(pack);
      expect(read.vectors.bytes.byteOffset % 4).toBe(0);
    }),
    { seed: 5 },
  ));

test('any changed byte, and any missing end, is noticed', () =>
  fc.assert(
    fc.asyncProperty(packs, fc.nat(), fc.integer({ min: 1, max: 255 }), async (pack, place, change) => {
      const bytes = await writePack(pack);
      const at = place % bytes.length;
      await expect(readPack(bytes.slice(0, at))).rejects.toThrow(/^It is /);
      bytes[at] ^= change;
      await expect(readPack(bytes)).rejects.toThrow(/^It is /);
    }),
    { seed: 5, numRuns: 300 },
  ));

test('a name says which API and model are inside', () => {
  const name = packName('AB12'.repeat(16), 'MiniLM-0f3c');
  expect(name).toMatch(/^[a-z0-9-]{1,80}\.pack$/);
  const asked = [
    {},
    { fingerprint: 'ab12'.repeat(16) },
    { model: 'MiniLM-0f3c' },
    { model: 'other' },
    { fingerprint: 'cd' },
  ];
  expect(asked.map((of) => isPackOf(name, of))).toEqual([true, true, true, false, false]);
  expect(isPackOf('notes.pack', {})).toBe(false);
});
