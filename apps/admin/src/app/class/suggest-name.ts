const LONGEST = 20;

const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** From the last word back, each becomes an initial until the name fits. */
function shortened(name: string, room: number): string {
  const words = name.split(' ');
  for (let at = words.length - 1; at > 0 && lettersOf(words.join(' ')).length > room; at--)
    words[at] = lettersOf(words[at] ?? '')[0] ?? '';
  return lettersOf(words.join(' ')).slice(0, room).join('').trim();
}

/** The nearest to a name that fits and is not among `used`, which are in small letters. */
export function suggestName(name: string, used: ReadonlySet<string>): string {
  const [, stem = name, count = '1'] = /^(.+) (\d{1,4})$/.exec(name) ?? [];
  let suggestion = shortened(name, LONGEST);
  for (let number = Number(count) + 1; used.has(suggestion.toLowerCase()); number++)
    suggestion = `${shortened(stem, LONGEST - `${number}`.length - 1)} ${number}`;
  return suggestion;
}
