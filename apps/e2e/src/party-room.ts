import { expect, PHONE } from './fixtures';

export const crewOn = (screen) => screen.part('captains').getByRole('listitem');

export async function board(phone, name, button = 'Join') {
  await phone.page.getByLabel('Your captain’s name').fill(name);
  await phone.button(button).tap();
}

export async function confirm(game, action) {
  await game.page.getByRole('dialog').getByRole('button', { name: action, exact: true }).click();
}

/** Opens a room on the shared screen, and seats a phone under each name, with no clock. */
export async function gather(screen, another, names) {
  await screen.page.goto('/party');
  const code = await screen.part('room-code').innerText();
  const arrive = async () => {
    const phone = await another(PHONE);
    await phone.page.goto(`/room/${code}`);
    return phone;
  };
  const phones = [];
  for (const name of names) {
    phones.push(await arrive());
    await board(phones.at(-1), name);
    await expect(phones.at(-1).part('own-name')).toHaveText(name);
  }
  await phones[0].page.getByRole('radio', { name: 'No clock' }).tap();
  return { code, phones, arrive };
}

export async function begin(screen, phones) {
  await phones[0].button('Start battle').tap();
  for (const phone of phones) await phone.part('ready').tap();
  await expect(screen.part('headline')).toHaveText(/ to fire$/);
}
