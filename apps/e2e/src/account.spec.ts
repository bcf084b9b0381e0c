import { expect, test } from './fixtures';
import { BUTTON, LABEL, LINK, PART } from './names';
import { deploy, meet } from './people';
import { becomeAdmin, PASSWORD, signUp } from './set-up';

async function submit(page, title, fields) {
  const dialog = page.getByRole('dialog');
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
  await dialog.getByRole('button', { name: title }).click();
}

test('an account keeps the match that it began as a guest', async ({ game, page }) => {
  const name = '<b>Zoë</b>';
  await game.startBattle();
  await game.exchange('C3');
  const [address, board] = [page.url(), await game.boardOf('own')];
  await page.getByRole('link', { name: 'Home' }).click();

  await game.button(BUTTON.signUp).click();
  await submit(page, BUTTON.signUp, { [LABEL.name]: name, [LABEL.password]: 'short' });
  await expect(page.getByRole('alert')).toHaveText('The password must have 8 to 200 characters.');
  await submit(page, BUTTON.signUp, { [LABEL.password]: 'long enough' });
  await game.button(BUTTON.saved).click();
  await expect(game.part(PART.playerName)).toHaveText(name);

  await game.fromMenu('Sign out');
  await expect(game.button('Sign in')).toBeVisible();
  await expect(game.part('resume')).toHaveCount(0);
  await page.goto(address);
  await expect(game.part('headline')).toHaveText(`${name} to fire`);
  await expect(page.locator('bs-board bs-ship')).toHaveCount(0);

  await page.goto('/');
  await game.button('Sign in').click();
  await submit(page, 'Sign in', {
    [LABEL.name]: name.toUpperCase(),
    [LABEL.password]: 'long enough',
  });
  await game.part('resume').click();
  await expect.poll(() => game.boardOf('own')).toEqual(board);
});

test('the recovery code resets a forgotten password', async ({ game, page }) => {
  await page.goto('/');
  await game.button(BUTTON.signUp).click();
  await submit(page, BUTTON.signUp, { [LABEL.name]: '李雷', [LABEL.password]: 'soon forgotten' });
  const code = await game.part('recovery-code').innerText();
  await game.button('Copy').click();
  await expect(game.button('Copied')).toBeVisible();
  await game.button(BUTTON.saved).click();
  await expect(page.getByRole('banner').locator('bs-own-corner')).toBeFocused();
  await game.fromMenu('Sign out');

  await game.button('Sign in').click();
  await game.button('I forgot my password').click();
  await submit(page, 'Reset password', {
    Name: '李雷',
    'Recovery code': code,
    'New password': 'a better one',
  });
  await game.button(BUTTON.saved).click();
  await expect(game.part(PART.playerName)).toHaveText('李雷');
});

test('a guest who signs in is asked, and brings a match along', async ({ game, page, another }) => {
  await signUp(await another(), 'Grace');
  await game.startBattle();
  const board = await game.boardOf('own');
  await page.getByRole('link', { name: 'Home' }).click();
  await game.part('resume').waitFor();
  await game.button('Sign in').click();
  await expect(page.getByRole('radio', { name: 'Bring them' })).toBeChecked();
  await submit(page, 'Sign in', { [LABEL.name]: 'grace', [LABEL.password]: PASSWORD });
  await expect(game.part(PART.playerName)).toHaveText('Grace');
  await game.part('resume').click();
  await expect.poll(() => game.boardOf('own')).toEqual(board);
});

test('an account is renamed, secured, given a token, downloaded and deleted', async ({
  game,
  page,
  another,
}) => {
  const elsewhere = await another();
  await signUp(game, 'Horatio');
  await elsewhere.ask('POST', 'sessions', { name: 'Horatio', password: PASSWORD });
  await page.goto('/account');
  await page.getByRole('textbox', { name: 'Name' }).fill('Nelson');
  await game.button('Change name').click();
  await expect(
    page.getByRole('status').and(page.getByText('Your name is changed.', { exact: true })),
  ).toBeVisible();

  await expect(game.part('sessions').getByRole('listitem')).toHaveCount(2);
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('kiss me Hardy');
  await game.button('Change password').click();
  await expect(game.part('sessions').getByRole('listitem')).toHaveText([/Chrome on .*This one/]);

  await page.getByLabel('What is it for?').fill('My bot');
  await game.button('Make token').click();
  await expect(page.getByLabel('New token')).toHaveValue(/^[\w-]{43}$/);
  await expect(game.part('tokens')).not.toContainText('last used');
  await game.button('Revoke').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(game.part('tokens').getByRole('listitem')).toHaveCount(0);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download my data' }).click();
  expect((await download).suggestedFilename()).toBe('battleship-data.json');

  await page.getByLabel('Your password').fill('kiss me Hardy');
  await game.button('Delete my account').click();
  await game.button('Delete').click();
  await expect(game.button(BUTTON.signUp)).toBeVisible();
});

test('a guest who leaves a duel behind is warned, and the rival is not kept waiting', async ({
  game,
  page,
  another,
}) => {
  const rival = await another();
  await signUp(await another(), 'Grace');
  await meet(game, rival);
  await deploy(game, rival);
  await page.goto('/');
  await game.button('Sign in').click();
  await page.getByRole('radio', { name: 'Leave them behind' }).check();
  await expect(page.getByRole('alert')).toContainText('You will resign');
  await submit(page, 'Sign in', { [LABEL.name]: 'Grace', [LABEL.password]: PASSWORD });
  await expect(rival.part(PART.verdict)).toBeVisible();
});

for (const cookieArrives of [false, true]) {
  test(`a sign-up whose reply is lost ${cookieArrives ? 'after' : 'with'} its cookie can be sent again`, async ({
    game,
    page,
    server,
  }) => {
    const account = { name: 'Grace', password: PASSWORD };
    await page.goto('/');
    await page.route(
      '**/api/accounts',
      async (route) => {
        const reply = await fetch(`${server.url}/api/accounts`, {
          method: 'POST',
          body: route.request().postData(),
        });
        const headers = { 'set-cookie': reply.headers.getSetCookie().join('\n') };
        await (cookieArrives
          ? route.fulfill({ status: 201, headers, body: '{"play' })
          : route.abort());
      },
      { times: 1 },
    );
    await game.button(BUTTON.signUp).click();
    await submit(page, BUTTON.signUp, { [LABEL.name]: account.name, [LABEL.password]: PASSWORD });
    await expect(page.getByRole('alert')).toContainText('cannot be reached');
    await page.getByLabel(LABEL.password).press('Enter');
    const recoveryCode = await game.part('recovery-code').innerText();
    expect(
      (await game.ask('POST', 'accounts/recover', { ...account, recoveryCode })).player.name,
    ).toBe('Grace');
  });
}

test('a download that fails says why, and offers a way on', async ({
  game,
  page,
  another,
  server,
}) => {
  const admin = await another();
  await becomeAdmin(admin, server, 'Warden');
  const { id } = await signUp(game, 'Grace');
  await game.startBattle();
  await game.exchange('A1');
  const matchId = page.url().slice(-16);
  await game.endGame();
  await page.getByRole('link', { name: LINK.review }).click();
  await game.part(PART.summary).waitFor();
  const { events } = await admin.ask('GET', `matches/${matchId}/events`);
  const toVersion = events.find(({ type }) => type === 'TurnStarted').version;
  await admin.ask('POST', `admin/matches/${matchId}/rewind`, { toVersion, reason: 'Play on' });
  await page.getByRole('link', { name: 'Export' }).click();
  await expect(page.getByRole('dialog')).toContainText('still being played');
  await game.button('Go to the match').click();
  await expect(page).toHaveURL(`/match/${matchId}`);

  await page.goto('/account');
  await expect(game.part('sessions').getByRole('listitem')).toHaveCount(1);
  // The sign-in ends while the request is on its way. Any sooner, and the page may take its link away.
  await page.route('**/api/me/export', async (route) => {
    await admin.ask('POST', `admin/players/${id}/sign-out`, { reason: 'A lost phone' });
    await route.continue();
  });
  await page.getByRole('link', { name: 'Download my data' }).click();
  await expect(page.getByRole('alert')).toContainText('Your sign-in has ended');
  await expect(page.getByRole('main').getByRole('button', { name: 'Sign in' })).toBeVisible();
});

test('Home tells of a new name, and of each handled report', async ({
  game,
  page,
  another,
  server,
}) => {
  const admin = await another();
  await becomeAdmin(admin, server, 'Warden');
  const { id } = await signUp(game, 'Rude');
  for (const name of ['Anne', 'Mary']) {
    const playerId = (await signUp(await another(), name)).id;
    await game.ask('POST', 'reports', { playerId, reason: 'other' });
  }
  const { rows } = await admin.ask('GET', 'admin/reports');
  const dismiss = (report) =>
    admin.ask('POST', `admin/reports/${report.id}/dismiss`, { reason: 'Nothing in it' });
  await dismiss(rows[0]);
  await page.goto('/');
  const items = game.part('inbox-item');
  await expect(items).toContainText(['Anne']);
  await dismiss(rows[1]);
  await items.filter({ hasText: 'Anne' }).getByRole('button', { name: 'Mark as seen' }).click();
  await expect(items).toHaveText([/Mary/]);
  await game.button('Mark as seen').click();
  await expect(items).toHaveCount(0);

  await admin.ask('POST', `admin/players/${id}/rename`, { name: 'Polite', reason: 'Rude' });
  await game.fromMenu('Sign out');
  await game.button('Sign in').click();
  await submit(page, 'Sign in', { [LABEL.name]: 'Rude', [LABEL.password]: PASSWORD });
  await expect(items).toContainText('from Rude to Polite');
  await game.button('Mark as seen').click();
  await expect(items).toHaveCount(0);
  expect(await game.ask('GET', 'me')).not.toHaveProperty('renamedFrom');
});

test('the API can be browsed, under the same security policy', async ({ game }) => {
  await game.page.goto('/api/docs');
  await game.page.getByText('Play as a guest').hover();
  // Of a long list, Swagger UI draws only what is in view.
  const further = game.page.getByText('Make an API token for a bot');
  await expect
    .poll(
      async () => {
        await game.page.mouse.wheel(0, 200);
        return further.isVisible();
      },
      { intervals: [100] },
    )
    .toBe(true);
});
