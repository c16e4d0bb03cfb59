// The other browser tests run in Chromium. These play a short game, and load a workbook, in Firefox and in Safari's engine.
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import puppeteer from 'puppeteer-core';
import { folderWith, programNamed, runBuilt } from '../support/command.js';

/** WebKit's driver cannot print, so the page's rules for paper are applied to the screen. */
const AS_ON_PAPER = `(() => {
  for (const { cssRules } of document.styleSheets) for (const { media } of cssRules)
    if (media) media.mediaText = media.mediaText === 'print' ? 'all' : media.mediaText.replace('screen', 'print');
  return [document.querySelector('#app').offsetHeight, document.querySelector('#report').innerText];
})()`;

async function firefox() {
  const executablePath = programNamed('firefox-esr', 'FIREFOX');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    type: (text) => page.keyboard.type(text),
    click: (selector) => page.click(selector),
    give: async (selector, path) => (await page.$(selector)).uploadFile(path),
    evaluate: (code) => page.evaluate(code),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

async function webKit() {
  const port = await freePort();
  const words = ['-a', programNamed('WebKitWebDriver', 'WEBKIT_DRIVER'), `--port=${port}`];
  const driver = spawn('xvfb-run', words, { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const address = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(address, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  let session;
  try {
    for (let tries = 0; tries < 200 && !(await send('/status').catch(() => false)); tries++) {
      await new Promise((done) => setTimeout(done, 100));
    }
    session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const find = async (value) =>
    `${session}/element/${Object.values(await send(`${session}/element`, { using: 'css selector', value }))[0]}`;
  const strokes = (key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: key }));
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    type: (text) => {
      const actions = [...text.replaceAll('\n', '\ue007')].flatMap(strokes);
      return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    click: async (selector) => send(`${await find(selector)}/click`, {}),
    give: async (selector, text) => send(`${await find(selector)}/value`, { text }),
    evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}

const ENGINES = [
  ['Firefox', firefox],
  ['WebKit', webKit],
];

test.each(ENGINES)('%s keeps a game through a reload, and starts the next', async (_, launch) => {
  const cwd = folderWith({ 'a.txt': 'Ann: |' });
  expect(runBuilt('sheet a.txt -o page.html', { cwd }).status).toBe(0);
  const browser = await launch();
  const texts = (selector) =>
    browser.evaluate(
      `[...document.querySelectorAll('${selector}')].map((each) => each.textContent).join(' ')`,
    );
  try {
    await browser.open(pathToFileURL(join(cwd, 'page.html')).href);
    await browser.type('x\nx\nx\n72\n');
    for (const key of ['#enter', '[data-key="8"]', '[data-key="/"]', '#frame-dialog .primary']) {
      await browser.click(key);
    }
    await browser.reload();
    await browser.type('f9\nx\n7/\n9-\nxx8\n');
    // The rule book's example game.
    expect(await texts('.score')).toBe('30 57 76 85 95 104 124 143 152 180');
    await browser.click('#next');
    expect(await texts('#turn, #series td:last-child')).toBe('Up next: Ann, frame 1 180');
  } finally {
    await browser.close();
  }
});

test.each(ENGINES)('%s shows the weekly sheet of a workbook', async (_, launch) => {
  const cwd = folderWith({});
  for (const words of ['webapp -o page.html', 'league --new tuesday.xlsx'])
    runBuilt(words, { cwd });
  const browser = await launch();
  try {
    await browser.open(pathToFileURL(join(cwd, 'page.html')).href);
    await browser.give('#files', join(cwd, 'tuesday.xlsx'));
    let shown = '';
    for (let tries = 0; tries < 200 && shown === ''; tries++) {
      await new Promise((done) => setTimeout(done, 100));
      shown = await browser.evaluate("document.querySelector('#report .teams')?.innerText ?? ''");
    }
    const leader = runBuilt('league tuesday.xlsx --format csv', { cwd }).stdout.split('\n')[1];
    expect(shown.replace(/\s+/g, ' ')).toContain(leader.split(',').slice(0, 4).join(' '));
  } finally {
    await browser.close();
  }
});

test.each(ENGINES)('%s answers a question, and prints the league', async (_, launch) => {
  const cwd = folderWith({
    'l.csv': 'Week,Lane,Team,Bowler,G1,Status\n1,1,Owls,Ann,150,late\n1,2,Hawks,Bo,140,',
  });
  runBuilt('webapp -o page.html', { cwd });
  const browser = await launch();
  const shows = async (selector) => {
    for (let tries = 0; tries < 200; tries++) {
      if (await browser.evaluate(`document.querySelector('${selector}') !== null`)) return true;
      await new Promise((done) => setTimeout(done, 100));
    }
    return false;
  };
  try {
    await browser.open(pathToFileURL(join(cwd, 'page.html')).href);
    await browser.give('#files', join(cwd, 'l.csv'));
    // With no rules and an open question, it does not open on the league.
    expect(await shows('#view-league')).toBe(true);
    await browser.click('#view-league');
    expect(await shows('[data-answer]')).toBe(true);
    await browser.click('[data-answer]');
    expect(await shows('#report .teams')).toBe(true);
    expect(await browser.evaluate(AS_ON_PAPER)).toEqual([
      0,
      expect.stringMatching(/Team standings[^]*It means nothing/),
    ]);
  } finally {
    await browser.close();
  }
});
