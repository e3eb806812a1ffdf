import { beforeEach, expect, test } from 'vitest';
import { drawnNumber, drawnText, eventually, page, tapAt, useDemoPage } from '../support/demo.js';

const altitude = () => drawnNumber('#altitude');
const dug = () => drawnNumber('#dug');

useDemoPage('game.html', { hasTouch: true });
beforeEach(() => eventually(() => drawnText('#verdict')).toBe('0 of 8 crystals'));

/** Meteors dig too, and are random. At this value they all fall far to the right of the robot. */
const keepMeteorsAway = () => page.evaluate(() => (Math.random = () => 0.99));
beforeEach(keepMeteorsAway);

test('the robot walks up the hill and picks up the crystal there', async () => {
  const start = await altitude();
  await page.keyboard.down('d');
  await page.waitForFunction((least) => document.getElementById('altitude').textContent > least, start + 60);
  await eventually(() => drawnText('#verdict')).toBe('1 of 8 crystals');
});

test('the robot takes off from a standstill', async () => {
  const start = await altitude();
  await page.keyboard.press('Space');
  await eventually(dug).toBeGreaterThan(0);
  await page.keyboard.down('w');
  await eventually(altitude).toBeGreaterThan(start + 100);
});

test('bullets dig the ground from under the robot, and a new game restores it', async () => {
  const start = await altitude();
  await page.getByLabel('What collides').check();
  await page.keyboard.down('ArrowDown');
  await eventually(altitude).toBeLessThan(start - 40);
  await page.keyboard.up('ArrowDown');
  expect(await dug()).toBeGreaterThan(500);
  await page.click('#restart');
  expect([await dug(), await altitude()]).toEqual([0, start]);
});

test('a touch on the pad or the stage fires', async () => {
  const start = await altitude();
  await page.getByRole('button', { name: 'Dig' }).tap();
  await eventually(altitude).toBeLessThan(start - 5);
  await page.click('#restart');
  await tapAt('#stage', 1 / 16, 0.95);
  await eventually(altitude).toBeLessThan(start - 5);
});

test('a finger that is held on the pad flies, beside one that fires', async () => {
  const start = await altitude();
  const touchPoints = [];
  for (const [id, name] of ['Fire', 'Fly'].entries()) {
    const { x, y } = await page.getByRole('button', { name }).boundingBox();
    touchPoints.push({ id, x: x + 10, y: y + 10 });
  }
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await eventually(altitude).toBeGreaterThan(start + 100);
  await eventually(dug).toBeGreaterThan(0);
});

test('meteors that are aimed at the robot wreck it, unless it shoots them', async () => {
  await page.evaluate(() => (Math.random = () => 0));
  await page.keyboard.down('Space');
  await eventually(() => drawnNumber('#shot')).toBeGreaterThan(0);
  expect(await drawnNumber('#shields')).toBe(3);
  await page.keyboard.up('Space');
  await eventually(() => drawnText('#verdict')).toBe('Wrecked, with 0 of 8 crystals');
});

test('the keys still work after a click on the text, and the game pauses when its window is left', async () => {
  await page.click('header p');
  await page.keyboard.press('s');
  await eventually(dug).toBeGreaterThan(0);
  const start = await altitude();
  await page.keyboard.down('w');
  await eventually(altitude).toBeGreaterThan(start + 20);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const aloft = await altitude();
  for (let frame = 0; frame < 10; frame++) expect(await altitude()).toBe(aloft);
});

test('digging frees the robot from a speck of rock under any part of it', async () => {
  const falls = await page.evaluate(async () => {
    const { Game } = await new Function("return import('./game/game.ts')")();
    return [-7, -6, -4, 0, 3, 5, 6].map((offset) => {
      const game = new Game();
      const { mask } = game.terrain;
      mask.clearRect(0, 0, 800, 500);
      mask.set(100 + offset, 300, true);
      game.robot.body.teleport({ x: 100, y: 288 });
      const heightAfter = (...held) => {
        for (let step = 0; step < 25; step++) game.step({ held: new Set(held) });
        return Math.round(game.robot.body.y);
      };
      const heights = [heightAfter(), heightAfter('dig')];
      game.dispose();
      return heights;
    });
  });
  for (const [resting, afterDigging] of falls) {
    expect(resting).toBe(289);
    expect(afterDigging).toBeGreaterThan(300);
  }
});
