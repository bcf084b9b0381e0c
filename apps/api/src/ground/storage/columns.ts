import type { ColumnOptions } from 'typeorm';

/** Milliseconds since 1970. PostgreSQL's driver hands a `bigint` over as text. */
export const TIME: ColumnOptions = {
  type: 'bigint',
  transformer: {
    to: (time: unknown) => time,
    from: (stored: string | number | null) => (stored === null ? null : Number(stored)),
  },
};
