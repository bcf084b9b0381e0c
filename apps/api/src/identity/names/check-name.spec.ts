import { checkName } from './check-name';
import { checkPassword } from '../../features/accounts/check-password';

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
  ...['Semenov', 'Kikelomo', 'Dikshit', 'Pissarro', 'Harshit', 'Kshitij', 'Yoshitaka', 'Siriporn'],
  ...['Pornchai', 'György', 'Fu Wei', 'Ngọc Bích', 'Babich', 'Slutsky', 'Wankhede', 'Cumhur'],
  ...['Turdiev', 'Airlangga', 'Dildora', 'Annalena', 'Гліб', 'Assad', 'Negroponte', 'Shittu'],
  ...['Dickson', 'Cummings', 'Penistone', 'Anushka', 'Fagundes', 'Cockpit', 'Moby Dick'],
  ...['Dick Smith', 'Kike García', 'Semen Petrov', 'Margaret Arden', 'Pupil 455', 'Yoshi71'],
])('allows the name %s', (name) => expect(checkName(name)).toBeNull());

it.each([
  'retard',
  'R3TARD',
  'r e t a r d',
  'ｒｅｔａｒｄ',
  'rétàrd',
  'BigRetard',
  'former  CAPTAIN',
  'F\u043ermer captain',
  ...['fuck', 'xfuckx', 'f*ck', 'f.u.c.k', 'motherfucker', 'fukyou', 'sonofabitch', 'sandnigger'],
  ...['shit', 'sh1th3ad', 'shit123', 'xXshitXx', 'bullshit', 'pieceofshit', 'shitty', '\u0455hit'],
  ...['a55hole', 'Big Dick', 'suckmydick', 'Dick Head', 'cocksucker', 'dumbcunt', 'cumslut'],
  ...[
    'faggot',
    'niggas',
    'kike',
    'kikekiller',
    'semen',
    'pissoff',
    'pornstar',
    'analsex',
    'wanker',
  ],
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
