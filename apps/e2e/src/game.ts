import { readLanguage } from '@battleship/words/files';
import { expect, type Page } from '@playwright/test';
import { boardPart, BUTTON, PART, squareSelector, TEXT } from './names';

/** The game as a player handles it. Tests act through this, not through selectors. */
export class Game {
  constructor(
    readonly page: Page,
    private readonly basePath = '',
  ) {}

  /** Asks the server directly, as this browser, for what a test needs but is not about. */
  async ask(method, path, body?) {
    if (this.page.url() === 'about:blank') await this.page.goto('/api/health');
    return this.page.evaluate(
      async ([method, url, body]) => (await fetch(url, { method, body })).json(),
      [method, `${this.basePath}/api/${path}`, JSON.stringify(body)],
    );
  }

  part(name) {
    return this.page.getByTestId(name);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  square(side, label) {
    return this.part(boardPart(side)).locator(squareSelector(label));
  }

  shipsOn(side) {
    return this.part(boardPart(side)).locator('bs-ship');
  }

  /** What each square of a board says of itself. */
  boardOf(side) {
    return this.part(boardPart(side))
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  docked(name) {
    return this.part(PART.dockShip).filter({ hasText: name }).first();
  }

  placed(name) {
    return this.part('own-board').getByRole('button', { name });
  }

  async play(rules?) {
    await this.page.goto('/');
    if (rules) {
      await this.button('New game').click();
      await this.page.getByRole('radio', { name: new RegExp(`^${rules} \\d`) }).check();
    }
    await this.button(rules ? 'Start' : BUTTON.play).click();
    await expect(this.part(PART.ready)).toBeVisible();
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
    await expect(this.part(PART.preview)).toBeVisible();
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
    await this.part(PART.ready).click();
    await expect(this.part(PART.turn)).toHaveText(TEXT.yourTurn);
  }

  async startBattle(rules?) {
    await this.play(rules);
    await this.button('Random').click();
    await this.ready();
  }

  async fire(...labels) {
    for (const label of labels) await this.square('enemy', label).click();
    await this.part(PART.fire).click();
    await expect(this.square('enemy', labels.at(-1))).not.toHaveAttribute('data-mark', 'open');
  }

  async aimWeapon(weapon, label) {
    await this.part(`weapon-${weapon}`).click();
    await this.square('enemy', label).click();
  }

  /** Aims and fires it, and waits until the use has been counted. */
  async useWeapon(weapon, label) {
    await this.aimWeapon(weapon, label);
    const before = await this.part(`weapon-${weapon}`).getAttribute('aria-label');
    await this.part(PART.fire).click();
    await expect(this.part(`weapon-${weapon}`)).not.toHaveAttribute('aria-label', before);
  }

  /** Fires, and waits to see the answer. */
  async exchange(...labels) {
    await this.fire(...labels);
    await expect(this.part(PART.turn)).toHaveText(TEXT.yourTurn);
  }

  /** Chooses from the menu in the site's bar. */
  async fromMenu(name) {
    await this.button(BUTTON.menu).click();
    await this.page.locator('.menu-list').getByText(name, { exact: true }).click();
  }

  /** Goes by the navigation to Play, and there takes one of the ways to play. */
  async wayToPlay(name) {
    await this.page.getByRole('navigation').getByRole('link', { name: 'Play' }).click();
    await this.page.getByRole('main').getByText(name, { exact: true }).first().click();
  }

  async chooseSettings(...labels) {
    if (this.page.url().includes('/match/')) await this.button('Settings').click();
    else await this.fromMenu('Settings');
    for (const label of labels)
      await this.page.getByRole('dialog').getByLabel(label, { exact: true }).click();
    await this.button('Done').click();
  }

  /** Arrives with these settings saved, as after an earlier visit. */
  async arriveWith(settings) {
    await this.page.addInitScript(
      ([key, json]) => {
        if (!localStorage.getItem(key)) localStorage.setItem(key, json);
      },
      [`${this.basePath && `${this.basePath}:`}battleship.settings`, JSON.stringify(settings)],
    );
  }

  /** Makes the page believe that its tab is in the background, or in front again. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  async type(text) {
    await this.page.keyboard.type(`${text}\n`);
  }

  async endGame() {
    await this.button('End game').click();
    await this.page.getByRole('dialog').getByRole('button', { name: 'End game' }).click();
    await expect(this.part(PART.verdict)).toBeVisible();
  }

  /** Waits for the player's turn, and gives the first open squares that it needs; none at the end. */
  async nextTargets(spent, language = 'en') {
    const seen = await this.page.waitForFunction(
      ([fired, words]) => {
        const part = (name) => document.querySelector(`[data-testid="${name}"]`);
        if (part('verdict')) return [];
        const cells = [...part('enemy-board').querySelectorAll('[data-mark="open"]')];
        const open = cells.map((cell) => cell.getAttribute('data-square'));
        const fire = part('fire').textContent;
        if (
          part('turn').textContent !== words['turn.own'] ||
          open.includes(fired) ||
          [words.firing, words.unsent].some((busy) => fire.includes(busy))
        )
          return null;
        return open.slice(0, Number(/of (\d+)/.exec(fire)?.[1] ?? 1));
      },
      [spent, readLanguage(language).messages.battle],
      { timeout: 20_000 },
    );
    return seen.jsonValue();
  }

  /** Plays the match out, firing each turn's squares in the given way. */
  async fightToTheEnd(fireAt, language = 'en') {
    for (
      let labels = await this.nextTargets(null, language);
      labels.length > 0;
      labels = await this.nextTargets(labels.at(-1), language)
    ) {
      await fireAt(labels);
    }
  }
}
