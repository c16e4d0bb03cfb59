import { readFileSync } from 'node:fs';
import { openPage } from './browser.js';

export const sheetOf = (text, options) =>
  openPage('sheet a.txt', { files: { 'a.txt': text }, ...options });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const frameButton = (page, player, frame) =>
  page.getByRole('button', { name: new RegExp(`^${player}, frame ${frame}\\b`) });
export const ball = (page, number) => page.getByLabel(`Ball ${number}`);
export const isOpen = (page) => page.getByRole('dialog').isVisible();
export const focused = (page) => page.evaluate('document.activeElement.id');
export const names = (page) => page.locator('#sheet .name').allTextContents();
export const choose = (page, name, text) =>
  page.setInputFiles('#file', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export async function scores(page, row = 0) {
  const cells = await page.locator('tbody tr').nth(row).locator('.score').allTextContents();
  return cells.filter(Boolean).join(' ');
}

/** Each frame, and Enter after it. */
export async function type(page, frames) {
  for (const frame of frames.split(' ')) await page.keyboard.type(`${frame}\n`);
}

export async function saved(page, by = 'Save') {
  await page.keyboard.press('Shift');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, by).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Clicks each button in turn. A key between them keeps two clicks from counting as a double tap. */
export async function press(page, ...buttons) {
  for (const name of buttons) {
    await page.keyboard.press('Shift');
    await button(page, name).click();
  }
}

export async function bringBack(page, which = 0) {
  await page.keyboard.press('Shift');
  await page.evaluate("document.querySelector('#kept').open = true");
  await button(page, 'Bring it back').nth(which).click();
}
