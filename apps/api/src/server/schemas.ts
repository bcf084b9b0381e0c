import { parse, refusalSchema } from '@battleship/contracts';
import { applyDecorators, HttpCode, type PipeTransform } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiResponse } from '@nestjs/swagger';
import { z } from 'zod';
import { valueOrThrow } from './refusals';

/** A pipe that lets only what fits the schema into a handler. */
export function parsedBy<T>(schema: z.ZodType<T>): PipeTransform<unknown, T> {
  return { transform: (input) => valueOrThrow(parse(schema, input)) };
}

interface Description {
  readonly summary: string;
  readonly status?: number;
  readonly body?: z.ZodType;
  readonly reply: z.ZodType;
}

function openApi(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { target: 'openapi-3.0', io: 'input' });
}

/** Sets a route's status, and describes the route in `/api/openapi.json`. */
export function Described({ summary, status = 200, body, reply }: Description): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Done', schema: openApi(reply) }),
    ApiResponse({ status: '4XX', description: 'Refused', schema: openApi(refusalSchema) }),
    ...(body ? [ApiBody({ schema: openApi(body) })] : []),
  );
}
