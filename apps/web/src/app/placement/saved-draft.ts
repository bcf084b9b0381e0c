import type { PartialLayout } from '@battleship/engine';
import * as z from 'zod/mini';
import { Remembered } from '../remembered';

const draftSchema = z.array(
  z.nullable(z.object({ row: z.number(), col: z.number(), direction: z.enum(['across', 'down']) })),
);

/** The server takes only whole layouts, so a half-placed fleet outlives a reload in the tab's storage. */
export function savedDraft(key: string): Remembered<PartialLayout> {
  return new Remembered<PartialLayout>('sessionStorage', `battleship.draft.${key}`, draftSchema);
}
