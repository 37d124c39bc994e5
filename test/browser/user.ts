// What a user does and sees, for the browser tests to share.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { TestHost } from '../support/host.ts';

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function entry(turn: Locator, name: string): Locator {
  return turn.getByRole('group', { name, exact: true });
}

/** Waits for the turn to leave the states that it is passing through, and names what it says if it ends in another. */
export async function reaches(turn: Locator, state: string, from = state): Promise<void> {
  const passing = new Set(['working', from]);
  passing.delete(state);
  await expect.poll(async () => passing.has((await turn.getAttribute('data-state')) ?? '')).toBe(false);
  expect(await turn.getAttribute('data-state'), await turn.innerText()).toBe(state);
}

/** Types a request, presses Enter, and gives its turn once it is in this state. */
export async function say(page: Page, request: string, state: string): Promise<Locator> {
  const turn = page.locator('.turn').nth(await page.locator('.turn').count());
  await page.locator('.composer textarea').fill(request);
  await page.keyboard.press('Enter');
  await reaches(turn, state);
  return turn;
}

/** Presses one of a turn's buttons, and waits for the state that it leads to. */
export async function press(turn: Locator, name: string, state: string): Promise<void> {
  const from = await turn.getAttribute('data-state');
  await button(turn, name).click();
  await reaches(turn, state, from ?? state);
}

export async function openTool(page: Page, title: string): Promise<Locator> {
  const turn = page.locator('.turn').nth(await page.locator('.turn').count());
  await page.getByRole('tab', { name: 'Tools' }).click();
  await page.locator('.tool', { has: page.getByText(title, { exact: true }) }).click();
  await reaches(turn, 'form');
  return turn;
}

export async function bars(turn: Locator): Promise<Record<string, string | undefined>> {
  const figures = await turn.locator('.bar-figure').allInnerTexts();
  const labels = await turn.locator('.bar-label').allInnerTexts();
  return Object.fromEntries(labels.map((label, index) => [label, figures[index]]));
}

/** Asks the host itself, so that a test does not take the page's word for it. */
export async function countOf(lintel: TestHost, category: string): Promise<number> {
  return (await lintel.read('summarize_elements', { elements: { filter: { category } } })).elements;
}

/** Tells the page of a status as the host would, though the host itself is as it was. */
export async function announce(lintel: TestHost, page: Page, change): Promise<void> {
  const status = await lintel.host.call('host.status', {});
  const document = change.document === null ? null : { ...status.document, ...change.document };
  const data = JSON.stringify({ jsonrpc: '2.0', method: 'host.changed', params: { ...status, ...change, document } });
  await page.evaluate((data) => window.chrome.webview.dispatchEvent(new MessageEvent('message', { data })), data);
}

/** How many of a canvas's pixels are exactly the colour of this CSS variable. */
export function pixelsOf(canvas: Locator, ink: string): Promise<number> {
  return canvas.evaluate((element: HTMLCanvasElement, name) => {
    const hex = getComputedStyle(element).getPropertyValue(`--${name}`).trim();
    const colour = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
    const { data } = (element.getContext('2d') as CanvasRenderingContext2D).getImageData(
      0,
      0,
      element.width,
      element.height,
    );
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (colour.every((part, index) => data[at + index] === part)) count++;
    return count;
  }, ink);
}

/** A page that is served no search model logs that it found none. */
export function faultsAmong(errors: string[]): string[] {
  return errors.filter((error) => !error.includes('404'));
}

/** A tool that makes a level and then throws. */
export const HALFWAY = {
  set: 'trials',
  name: 'stop_halfway',
  yaml: `format: 1
title: { en: Stop halfway }
description: { en: Makes a level and then fails. }
effect: write
parameters:
  elevation: { type: length, title: { en: Elevation } }`,
  script: `var level = Level.Create(document, elevation);
if (level.IsValidObject) throw new InvalidOperationException("The crane is stuck.");
return level;`,
};
