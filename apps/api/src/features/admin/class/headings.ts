// The words by which a list's header and titles are known, in the game's six languages.

/** What a column holds. A plain `name` may be the whole of one, or the part that the others lack. */
export type Heading = 'first' | 'last' | 'name' | 'username' | 'other';

/** In small letters, without accents or punctuation. */
function wordsIn(text: string): string[] {
  const plain = text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');
  return plain.match(/\p{L}+/gu) ?? [];
}

const setOf = (words: string): ReadonlySet<string> => new Set(wordsIn(words));

const PUPILS = `pupil pupils student students child children learner learners player players
  member members participant participants Schüler Schülers Schülerin Schülerinnen Schueler SuS Kind Kinder
  Teilnehmer Spieler alumno alumna alumnos alumnas alumnado estudiante estudiantes élève élèves étudiant
  étudiants enfant aluno aluna alunos alunas estudante estudantes ученик ученика ученики учеников
  учащийся учащегося учащиеся учащихся обучающийся обучающегося`;

const GROUPS = `class year grade form group school teacher Klasse Gruppe Schule Kurs Schuljahr Lehrer
  clase curso grupo colegio escuela classe groupe école collège turma série escola класс класса группа школа`;

/** A heading is of the first kind of which it has a word: "Student number" is `other`. */
const KINDS: readonly (readonly [Heading, ReadonlySet<string>])[] = [
  [
    'other',
    setOf(`${GROUPS} no nr number id email mail address parent guardian middle birth date gender notes
      Nummer Eltern Geburtsdatum Geschlecht número correo electrónico fecha padre madre courriel adresse
      naissance matrícula responsável номер почта отчество дата рождения`),
  ],
  [
    'username',
    setOf(`username user login nickname account Benutzername Spitzname usuario apodo identifiant
      utilisateur pseudo логин пользователя`),
  ],
  [
    'last',
    setOf(`last lastname surname surnames family Nachname Familienname Zuname apellido apellidos famille
      sobrenome apelido último фамилия`),
  ],
  [
    'first',
    setOf(`first firstname forename forenames given Vorname Vornamen Rufname prénom prénoms pila
      primeiro próprio имя`),
  ],
  [
    'name',
    setOf(
      `${PUPILS} name names fullname Namen Schülername nombre nombres nom noms nome nomes имена ФИО ФИ`,
    ),
  ],
];

const FILLERS =
  setOf(`full legal preferred display of the and s vollständiger voller des der und in innen
  completo primer segundo de del la y complet et l d do da e a o полное и ф`);

const TITLE_WORDS =
  setOf(`${PUPILS} ${GROUPS} list roster register total exported names club tournament battleship
  Liste Klassenliste
  Schülerliste Namensliste Gesamt lista listado список Turnier torneo tournoi torneio турнир итого всего`);

/** What a cell would head, if it is made only of the words of headings. */
export function headingIn(cell: string): Heading | null {
  if (/^ф\.? ?и\.?( ?о\.?)?$/i.test(cell)) return 'name';
  const words = wordsIn(cell).filter((word) => !FILLERS.has(word));
  const isKnown = (word: string): boolean => KINDS.some(([, known]) => known.has(word));
  if (!words.every(isKnown)) return null;
  const kind = KINDS.find(([, known]) => words.some((word) => known.has(word)))?.[0] ?? null;
  // "Apellido 1" is a heading, but "Pupil 1" is what a teacher may call a pupil.
  return /\d/.test(cell) && kind !== 'first' && kind !== 'last' ? null : kind;
}

/** Whether it has what titles have: a word such as "class", a year, a colon, or an owner. */
export function readsAsTitle(text: string): boolean {
  return (
    /^(#|```)|:( |$)|\p{L}'s |\b(19|20)\d\d\b|^\d{1,2}\P{L}{0,3}\p{L}?$/u.test(text) ||
    wordsIn(text).some((word) => TITLE_WORDS.has(word))
  );
}
