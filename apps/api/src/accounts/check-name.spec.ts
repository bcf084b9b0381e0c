import { checkName } from './check-name';
import { checkPassword } from './check-password';

it.each([
  'Zoë',
  '李雷',
  "O'Brien",
  '<b>x</b>',
  '=1+1',
  'Ana Lopez',
  'Analía',
  'Fukuda',
  'Scunthorpe',
  'Nigel',
  'Assassin',
])('allows the name %s', (name) => expect(checkName(name)).toBeNull());

it.each([
  'retard',
  'R3TARD',
  'r e t a r d',
  'ｒｅｔａｒｄ',
  'rétàrd',
  'BigRetard',
  'former  CAPTAIN',
])('refuses the name %s', (name) => expect(checkName(name)?.code).toBe('name-refused'));

it.each([
  'password',
  'Password123',
  '12345678',
  '87654321',
  'qwertyuiop',
  'aaaaaaaa',
  'abababab',
  'iloveyou',
  'Battleship',
  'anne bonny',
])('refuses the password %s', (password) =>
  expect(checkPassword(password, 'Anne Bonny')?.code).toBe('weak-password'),
);

it('allows a few ordinary words', () => {
  expect(checkPassword('correct horse battery', 'Anne')).toBeNull();
});
