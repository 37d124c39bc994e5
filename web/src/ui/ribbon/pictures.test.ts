import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PICTURES } from './pictures.tsx';

test('the add-in draws every picture that the pane offers, and draws it the same', () => {
  const source = readFileSync(new URL('../../../../host/Lintel.Addin/Ribbon/Pictures.cs', import.meta.url), 'utf8');
  const drawn = [...source.matchAll(/\["([\w-]+)"\] = "([^"]+)"/g)].map(([, name, path]) => [name, path]);
  expect(Object.fromEntries(drawn)).toMatchObject(PICTURES);
});
