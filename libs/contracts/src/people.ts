import { z } from 'zod';

/** Who may challenge an account. `followed` is those whom it follows. */
export const challengersSchema = z.enum(['anyone', 'accounts', 'followed', 'nobody']);

export type Challengers = z.infer<typeof challengersSchema>;
