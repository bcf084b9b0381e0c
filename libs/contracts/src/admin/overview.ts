import { z } from 'zod';
import { playerSchema } from '../accounts';

export const overviewSchema = z.object({
  /** How many players have a socket open, and the first hundred of them. */
  online: z.object({ count: z.int(), players: z.array(playerSchema) }),
  liveMatches: z.int(),
  /** The matches opened on each of the last thirty days in UTC, oldest first. */
  days: z.array(z.object({ day: z.iso.date(), matches: z.int() })),
  openReports: z.int(),
  databaseBytes: z.int(),
});

export type Overview = z.infer<typeof overviewSchema>;
