import { expect, type Page } from '@playwright/test';

/** The game as a player handles it. Tests act through this, not through selectors. */
export class Game {
  constructor(readonly page: Page) {}

  part(name) {
    return this.page.getByTestId(name);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  square(side, label) {
    return this.part(`${side}-board`).locator(`[data-square="${label}"]`);
  }

  shipsOn(side) {
    return this.part(`${side}-board`).locator('bs-ship');
  }

  /** What each square of a board says of itself. */
  boardOf(side) {
    return this.part(`${side}-board`)
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  docked(name) {
    return this.part('dock-ship').filter({ hasText: name }).first();
  }

  placed(name) {
    return this.part('own-board').getByRole('button', { name });
  }

  async play(rules?) {
    await this.page.goto('/');
    if (rules) {
      await this.button('New game').click();
      await this.page.getByRole('radio', { name: rules }).check();
    }
    await this.button(rules ? 'Start' : 'Play').click();
    await expect(this.part('ready')).toBeVisible();
  }

  /** The point so far along an element, from 0 to 1. */
  async pointOn(locator, along = 0.5) {
    const { x, y, width, height } = await locator.boundingBox();
    return width >= height
      ? { x: x + width * along, y: y + height / 2 }
      : { x: x + width / 2, y: y + height * along };
  }

  /** Grabs a ship so far along its length, and holds it over a square. */
  async carry(ship, label, along = 0.05) {
    const from = await this.pointOn(ship.locator('bs-ship'), along);
    const to = await this.pointOn(this.square('own', label));
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 5 });
    await expect(this.part('preview')).toBeVisible();
  }

  async drop() {
    await this.page.mouse.up();
    await expect(this.part('ship-in-hand')).toHaveCount(0);
  }

  async drag(ship, label, along?) {
    await this.carry(ship, label, along);
    await this.drop();
  }

  /** Moves a real finger, which the browser may take for a scroll. */
  async swipe(from, to) {
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (let step = 1; step <= 8; step++) {
      const point = {
        x: from.x + ((to.x - from.x) * step) / 8,
        y: from.y + ((to.y - from.y) * step) / 8,
      };
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async ready() {
    await this.part('ready').click();
    await expect(this.part('turn')).toHaveText('Your turn');
  }

  async startBattle(rules?) {
    await this.play(rules);
    await this.button('Random').click();
    await this.ready();
  }

  async fire(...labels) {
    for (const label of labels) await this.square('enemy', label).click();
    await this.part('fire').click();
    await expect(this.square('enemy', labels.at(-1))).not.toHaveAttribute('data-mark', 'open');
  }

  /** Fires, and waits to see the answer. */
  async exchange(...labels) {
    await this.fire(...labels);
    await expect(this.part('turn')).toHaveText('Your turn');
  }

  /** Fires at the first open square until the match ends, aiming through the pauses. */
  async fightToTheEnd() {
    const verdict = this.part('verdict');
    const open = this.part('enemy-board').locator('[data-mark="open"]');
    while (!(await verdict.isVisible()) && (await open.count()) > 0) {
      const square = this.square('enemy', await open.first().getAttribute('data-square'));
      const { x, y } = await this.pointOn(square);
      await this.page.mouse.click(x, y);
      await expect(verdict.or(this.part('fire').and(this.page.locator(':enabled')))).toBeVisible();
      await this.page.keyboard.press('f');
      await expect(
        verdict.or(square.and(this.page.locator(':not([data-mark="open"])'))).first(),
      ).toBeVisible();
    }
    await expect(verdict).toBeVisible();
  }
}
