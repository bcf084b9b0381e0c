import { Console } from '@battleship/terminal/testing';
import { violationsOn } from './axe';
import { expect, PHONE, test } from './fixtures';
import { PASSWORD } from './set-up';

const CODE = 'Blue Peter';
const GATE = 'To join, you need the members’ code';

test.use({ serverFlags: [`--members-code=${CODE}`] });

async function enrol(game, name) {
  return (await game.ask('POST', 'accounts', { name, password: PASSWORD, membersCode: CODE }))
    .player;
}

test('a closed server shows an invitation only after signing up with its code', async ({
  game,
  another,
}) => {
  const host = await another();
  await enrol(host, 'Anne');
  const { code } = await host.ask('POST', 'matches', { preset: 'classic' });

  const { page } = game;
  await page.goto(`/join/${code}`);
  await expect(page.getByText(GATE)).toBeVisible();
  await expect(page.getByText('Anne')).toBeHidden();
  expect(await violationsOn(page)).toEqual([]);

  await game.button('Sign up').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Mary');
  await dialog.getByLabel('Password').fill(PASSWORD);
  await dialog.getByLabel('Members’ code').fill('red peter');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('not the members’ code');
  await dialog.getByLabel('Members’ code').fill('blue peter');
  await page.keyboard.press('Enter');
  await game.button('I have saved it').click();
  await expect(page.getByText('Anne').first()).toBeVisible();

  await page.goto('/');
  await game.fromMenu('Sign out');
  await expect(page.getByText(GATE)).toBeVisible();
});

test('the set-up link takes the code, and a reset link needs none', async ({
  game: admin,
  page,
  another,
  server,
}) => {
  await page.goto(server.setupPath);
  await page.getByLabel('Name').fill('Founder');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByLabel('Members’ code').fill(CODE);
  await admin.button('Sign up').click();
  await admin.button('Make me the admin').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Overview');

  const { id } = await enrol(await another(), 'Forgetful');
  const { link } = await admin.ask('POST', `admin/players/${id}/reset-link`, { reason: 'Asked' });
  const member = await another();
  await member.page.goto(link);
  await member.page.getByLabel('New password').fill('a second chance');
  await member.button('Set password').click();
  await member.page.getByRole('link', { name: 'I have saved it' }).click();
  await expect(member.part('player-name')).toHaveText('Forgetful');
});

test('a party’s link leads a phone through the gate to its seat', async ({
  game: screen,
  page,
  another,
}) => {
  await enrol(screen, 'Host');
  await enrol(await another(), 'Grace');
  await page.goto('/party');
  await expect(page.getByRole('main')).toContainText('Each signs in as a member');
  const phone = await another(PHONE);
  await phone.page.goto(`/room/${await screen.part('room-code').innerText()}`);
  await expect(phone.page.getByText(GATE)).toBeVisible();
  await phone.button('Sign in').tap();
  await phone.page.getByLabel('Name').fill('Grace');
  await phone.page.getByLabel('Password').fill(PASSWORD);
  await phone.page.keyboard.press('Enter');
  await phone.button('Join').tap();
  await expect(screen.part('captains')).toContainText('Grace');
});

test('the terminal offers a stranger only a sign-in', async ({ game, server }, testInfo) => {
  await enrol(game, 'Morse');
  const terminal = new Console(testInfo.outputPath(), ['--server', server.url]);
  try {
    await terminal.sees('Enter begins');
    await terminal.answer('\r', /This server is for members[^]*1 {2}Sign in/);
    expect(terminal.text).not.toContain('Play the AI');
    await terminal.answer(`\rMorse\r${PASSWORD}\r`, /You are Morse[^]*Play the AI/);
    await terminal.answer('\r\r', 'Mission Briefing');
  } finally {
    terminal.close();
  }
});
