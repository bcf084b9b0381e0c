import { idParamsSchema, nothingSchema, reasonedSchema } from '@battleship/contracts';
import { applyDecorators, Param, Post } from '@nestjs/common';
import type { z } from 'zod';
import { Access } from '../accounts/access';
import { Described, parsedBy } from '../server/schemas';

/** A route by which staff do something to the player, match or report whose id is in the path. */
export function Action(
  verb: string,
  role: 'moderator' | 'admin',
  summary: string,
  { body = reasonedSchema, reply = nothingSchema }: { body?: z.ZodType; reply?: z.ZodType } = {},
): MethodDecorator {
  return applyDecorators(
    Post(`:id/${verb}`),
    Access(role),
    Described({ summary, params: idParamsSchema, body, reply }),
  );
}

export function Id(): ParameterDecorator {
  return Param({ transform: (params: unknown) => parsedBy(idParamsSchema).transform(params).id });
}
