import type { PartialLayout, Seat } from '@battleship/engine';
import * as z from 'zod/mini';
import { Remembered } from '../remembered';

const draftSchema = z.array(
  z.nullable(z.object({ row: z.number(), col: z.number(), direction: z.enum(['across', 'down']) })),
);

/** The server takes only whole layouts, so a half-placed fleet outlives a reload in the tab's storage. */
export function savedDraft(
  key: string,
  seat: Seat,
): Pick<Remembered<PartialLayout>, 'read' | 'write'> {
  const draft = new Remembered<PartialLayout>(
    'sessionStorage',
    `battleship.draft.${key}`,
    draftSchema,
  );
  // The rival may sign in on this tab, and must not be shown it.
  const owner = new Remembered('sessionStorage', `battleship.drafter.${key}`, z.number());
  return {
    read: () => ((owner.read() ?? seat) === seat ? draft.read() : undefined),
    write: (layout) => {
      owner.write(seat);
      draft.write(layout);
    },
  };
}
