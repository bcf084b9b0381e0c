import { decodeJson } from '@battleship/contracts/files';
import { printable } from '@battleship/contracts/plain';
import { checkPuzzle, type Puzzle } from '@battleship/solitaire';
import { nameOfFile, readUpTo } from '../read-file';

const LARGEST_FILE_MB = 1;

/** The puzzle in a file, or an error that says in one line where it is wrong. */
export async function readPuzzle(file: string): Promise<Puzzle> {
  const json = decodeJson(await readUpTo(file, LARGEST_FILE_MB));
  const puzzle = json.ok ? checkPuzzle(json.value) : json;
  if (puzzle.ok) return puzzle.value;

  // The catalogue's formatter is slow to load, and a good file has no need of it.
  const { messageOf } = await import('@battleship/words');
  const cause = [messageOf(puzzle), puzzle.input?.detail].filter(Boolean).join(' ');
  throw new Error(printable(`${nameOfFile(file)}: ${cause}`.replace(/\s+/g, ' ')));
}
