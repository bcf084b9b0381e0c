import { decodeList } from '@battleship/contracts';
import { readList } from './read-list';

const PUPILS = ['José García', "Mary-Jane O'Neil", 'Лев Толстой'];
const table = (separator: string, ...above: string[]): string =>
  [...above, ...PUPILS.map((name) => name.replace(' ', separator))].join('\n');
const rows = (row: (first: string, last: string, at: number) => string): string =>
  PUPILS.map((name, at) => row(name.split(' ')[0], name.split(' ')[1], at + 1)).join('\n');
const PLAIN = PUPILS.join('\n');

const namesIn = (text: string, columns?: number[]): string[] =>
  readList({ text, columns }).rows.flatMap(({ name, skipped }) => (skipped ? [] : name));
const linesIn = (text: string) =>
  readList({ text }).rows.map(({ line, name, skipped }) => [line, skipped ?? name]);

it.each([
  ['a clean list', PLAIN],
  ['CRLF', `${PUPILS.join('\r\n')}\r\n`],
  ['CR', PUPILS.join('\r')],
  ['a byte-order mark', `\ufeff${PLAIN}`],
  ['blank lines', `\n \n${PUPILS.join('\n\n')}\n\n`],
  ['stray spaces', rows((first, last) => `\u00a0 ${first} \u00a0${last}\u200b `)],
  ['decomposed accents', PLAIN.normalize('NFD')],
  ['a word processor’s apostrophe', PLAIN.replace("'", '’')],
  ['numbering', rows((first, last, at) => `${at}. ${first} ${last}`)],
  ['one line', PUPILS.join(', ')],
  ['a stray separator', PLAIN.replace('\n', ';\n')],
  ['a stray tab', `\t${PLAIN}`],
  ['indents', `\t${PLAIN.replace('\n', '\n\t\t')}`],
  ['wrapped cells', rows((first, last) => `"${first}\n${last}"`)],
  ['a code fence', `\`\`\`csv\n${PLAIN}\n\`\`\``],
  ['commas', table(',')],
  ['semicolons', table(';')],
  ['tabs', table('\t')],
  ['quotes', rows((first, last) => `"${first}" , "${last}"`)],
  ['Excel’s hint', table(';', 'sep=;')],
  ['empty columns and rows', `;;;\n${rows((first, last) => `;${first} ${last};;`)}\n;;;`],
  ['a header over one column', `Name\n${PLAIN}`],
  ['a title over one column', `Class 7B\n${PLAIN}`],
  ['both over one column', `St Mary’s, Leeds\n\nPupil’s full name:\n${PLAIN}`],
  ['a teacher’s title', `Miss Honey’s Otters\n${PLAIN}`],
  ['a title over two', table(',', 'Miss Honey’s Otters')],
  ['a title in two cells', table(';', 'Class 7B;Spring 2027')],
  ['a title with a comma', table(',', 'Year 7, Mrs Smith')],
  ['a title and its value', table(';', 'Klasse;7b')],
  ['a title that could be a header', table(',', 'Students', 'First name,Surname')],
  ['a total', `${PLAIN}\nTotal: 3`],
  ['a German header', table(';', 'Klasse 7b;', 'Vorname;Name')],
  ['a Spanish header', table(';', 'Nombre;Apellidos')],
  ['a Portuguese header', `Turma A\nNome do aluno\n${PLAIN}`],
  ['a French header', `NOM;Prénom\n${rows((first, last) => `${last};${first}`)}`],
  ['a Russian header', `№;Ф.И.О.\n${rows((first, last, at) => `${at};${first} ${last}`)}`],
  ['a header that comes again', `Name\n${PLAIN.replace('\n', '\nClass 7C\nName\n')}`],
  [
    'a register',
    `Student ID,Parent name,Last name,First name\n${rows((first, last, at) => `${at},Pat,${last},${first}`)}`,
  ],
  ['other columns', rows((first, last, at) => `${at},7b,${first},${last},p${at}@school.test`)],
  ['a role beside each', rows((first, last) => `${first} ${last},Student`)],
  ['commas in another column', rows((first, last, at) => `${first} ${last};${at},5`)],
])('finds the same pupils with %s', (_, text) => {
  expect(namesIn(text)).toEqual(PUPILS);
});

it('gives every row that is not blank, with its line and why it is skipped', () => {
  const text =
    'sep=;\r\nYear 7\r\n\r\nName;Notes\r\nAnna;"one\r\ntwo"\r\n;new\r\n"Ben\r\nCara\r\nCy";\r\nDev;';
  expect(linesIn(text)).toEqual([
    [2, 'title'],
    [4, 'header'],
    [5, 'Anna'],
    [7, 'no-name'],
    [8, 'several-lines'],
    [11, 'Dev'],
  ]);
});

it.each([
  [['Pupil 1', 'Pupil 2', 'Pupil 3']],
  [['Anna', 'Guido List', 'Martin King, Jr.', 'Robert "Bob" Hope']],
  [['李雷']],
])('takes each of %j for a pupil', (names) => {
  expect(namesIn(names.join('\n'))).toEqual(names);
});

it('offers the columns, and makes names of those that are chosen', () => {
  const text = 'No,First name,,Surname,Class\n1,Anna,,Bell,7b';
  const { columns, chosen } = readList({ text });
  expect(columns.map(({ label }) => label)).toEqual(['No', 'First name', 'Surname', 'Class']);
  expect(chosen).toEqual([1, 3]);
  expect(namesIn(text, [4, 1])).toEqual(['7b Anna']);
});

it('names the line of a quote that would swallow the rest', () => {
  expect(() => namesIn('"Anna"\n\n"Ben\nCara')).toThrow('on line 3 is never closed');
});

it('takes 1,000 names under a header, and no more', () => {
  const list = (count: number): string => `Name\n${'Anna\n\n'.repeat(count)}`;
  expect(namesIn(list(1000))).toHaveLength(1000);
  for (const count of [1001, 100_000]) expect(() => namesIn(list(count))).toThrow('1,000 names');
});

it('takes as many names on one line, and leaves none out', () => {
  const line = (count: number): string => `${Array(count).fill('Anna').join('; ')}\n`;
  expect(namesIn(line(1000))).toHaveLength(1000);
  expect(() => namesIn(line(2000))).toThrow('1,000 names');
});

it.each([
  ['UTF-8', Buffer.from(`\ufeff${PLAIN}`), { text: PLAIN }],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le'), { text: PLAIN }],
  ['UTF-16 with no mark', Buffer.from(PLAIN, 'utf16le'), { fault: 'not-text' }],
  ['a code page', Buffer.from('Anna\r\nJosé', 'latin1'), { fault: 'letters', line: 2 }],
  ['a workbook', Buffer.from('PK\x03\x04\x14\0'), { fault: 'workbook' }],
])('decodes a file in %s, or says why not', (_, bytes, expected) => {
  expect(decodeList(bytes)).toEqual(expected);
});
