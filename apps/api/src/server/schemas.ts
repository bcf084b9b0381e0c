import { parse, refusalSchema } from '@battleship/contracts';
import { applyDecorators, HttpCode } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiParam, ApiQuery, ApiResponse } from '@nestjs/swagger';
import { z } from 'zod';
import { valueOrThrow } from './refusals';

/** A pipe that lets only what fits the schema into a handler. */
export function parsedBy<T>(schema: z.ZodType<T>): { transform(input: unknown): T } {
  return { transform: (input) => valueOrThrow(parse(schema, input)) };
}

interface Description {
  readonly summary: string;
  readonly status?: number;
  /** The parameters in the path, and in the query. */
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  readonly reply: z.ZodType;
}

function openApi(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { target: 'openapi-3.0', io: 'input' });
}

function fieldsOf(object?: z.ZodObject): { name: string; schema: object }[] {
  const fields = Object.entries<z.ZodType>(object?.shape ?? {});
  return fields.map(([name, field]) => ({ name, schema: openApi(field) }));
}

/** Sets a route's status, and describes the route in `/api/openapi.json`. */
export function Described(description: Description): MethodDecorator {
  const { summary, status = 200, params, query, body, reply } = description;
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Done', schema: openApi(reply) }),
    ApiResponse({ status: '4XX', description: 'Refused', schema: openApi(refusalSchema) }),
    ...fieldsOf(params).map((field) => ApiParam(field)),
    ...fieldsOf(query).map((field) => ApiQuery({ ...field, required: false })),
    ...(body ? [ApiBody({ schema: openApi(body) })] : []),
  );
}
