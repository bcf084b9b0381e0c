import { accept, refuse, type Result } from '@battleship/engine';
import { isDuplicateKey } from '../storage/faults';

/** The unique index decides who gets a name, so that two who ask at once cannot both have it. */
export async function unlessNameIsTaken<T>(write: Promise<T>): Promise<Result<T>> {
  try {
    return accept(await write);
  } catch (error) {
    if (isDuplicateKey(error)) return refuse('name-taken', 'That name is taken. Choose another.');
    throw error;
  }
}
