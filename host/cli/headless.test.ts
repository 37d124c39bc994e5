import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { DISABLED_FEATURES } from './headless.ts';

test('every feature that Playwright turns off stays off', async () => {
  // Node is no browser, and the error quotes the command line.
  const said = await chromium.launch({ executablePath: process.execPath }).then(String, String);
  const features = /--disable-features=(\S+)/.exec(said)?.[1]?.split(',') ?? [];
  expect(features.length).toBeGreaterThan(5);
  expect(DISABLED_FEATURES).toEqual(expect.arrayContaining(features));
});
