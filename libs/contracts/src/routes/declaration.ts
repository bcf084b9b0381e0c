import type { z } from 'zod';

/**
 * Who may call a route or send a message. Up to `admin`, each is narrower than the last. A `reader` is
 * anyone, unless the server is closed; `self` is a person or a bot's own account, and not a token that acts
 * for a person; a `person` is no bot at all, and an `account` no guest either. The `monitor` has the
 * metrics token.
 */
export type Access =
  | 'anyone'
  | 'reader'
  | 'player'
  | 'self'
  | 'person'
  | 'account'
  | 'moderator'
  | 'admin'
  | 'monitor';

/** All that is said of a route. Its validation, its OpenAPI description and its client's types follow. */
export interface Declaration {
  readonly summary: string;
  readonly access: Access;
  /** 200, unless given. */
  readonly status?: number;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** Without one, it answers `{}`. */
  readonly reply?: z.ZodType;
}

/** By method and path below `/api`, as in `GET matches/:id`. */
export type Declarations = Readonly<
  Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} ${string}`, Declaration>
>;
