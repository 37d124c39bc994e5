import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { methods, notifications } from '../../web/src/bridge/protocol.ts';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('docs/protocol.md has every method, notification and error code', () => {
  const codes = [...read('host/Lintel.Host/Rpc/Codes.cs').matchAll(/const string \w+ = "(.+)"/g)].map(
    ([, code]) => code,
  );
  const page = read('docs/protocol.md');
  expect(codes).toContain('stale');
  expect(
    [...Object.keys(methods), ...Object.keys(notifications), ...codes].filter((name) => !page.includes(`\`${name}\``)),
  ).toEqual([]);
});
