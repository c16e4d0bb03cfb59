import { readFileSync } from 'node:fs';
import { button } from './sheet.js';

/** Does it, and waits for the page to have worked it out. */
export async function after(page, action) {
  await page.evaluate("document.querySelector('#report').removeAttribute('aria-busy')");
  await action();
  await page.waitForSelector('#report[aria-busy=false]', { state: 'attached' });
}
export const give = (page, files) =>
  after(page, () =>
    page.setInputFiles(
      '#files',
      Object.entries(files).map(([name, bytes]) => ({
        name,
        mimeType: '',
        buffer: Buffer.from(bytes),
      })),
    ),
  );
export const press = (page, name) => after(page, () => button(page, name).click());
export const words = async (page, id) => (await page.innerText(id)).replace(/\s+/g, ' ');

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}
