import {
  type Declaration,
  nothingSchema,
  parse,
  PATH_PARAMS,
  type Received,
  refusalSchema,
  type ReplyTo,
  type RouteName,
  ROUTES,
} from '@battleship/contracts';
import {
  applyDecorators,
  type CallHandler,
  createParamDecorator,
  Delete,
  type ExecutionContext,
  Get,
  HttpCode,
  Patch,
  Post,
  Put,
  SetMetadata,
  type StreamableFile,
  UseInterceptors,
} from '@nestjs/common';
import {
  ApiBearerAuth,
  ApiBody,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
} from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { map } from 'rxjs';
import { z } from 'zod';
import { valueOrThrow } from '../../ground/refusals';
import type { Session } from '../sessions/sessions.service';
import { type KnownRequest, ACCESS } from './access';

/** What a route's handler is given. */
export interface Call<Name extends RouteName> extends Received<Name> {
  readonly caller: (typeof ROUTES)[Name]['access'] extends 'anyone' | 'reader' | 'monitor'
    ? Session | null
    : Session;
  readonly address: string;
  readonly request: Request;
  /** For a status, a header or a cookie. The body is what the handler returns. */
  readonly response: Response;
}

type Handler<Name extends RouteName> = (
  call: Call<Name>,
  ...more: never[]
) => ReplyTo<Name> | StreamableFile | Promise<ReplyTo<Name> | StreamableFile>;

const METHODS = new Map(
  Object.entries({ GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete }),
);

const NOTHING_AS_OBJECT = {
  intercept: (_: unknown, next: CallHandler) => next.handle().pipe(map(() => ({}))),
};

function paramsIn(path: string): z.ZodObject {
  const named = Object.entries(PATH_PARAMS).filter(([name]) =>
    path.split('/').includes(`:${name}`),
  );
  return z.object(Object.fromEntries(named));
}

function openApi(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { target: 'openapi-3.0', io: 'input' });
}

function fieldsOf(object?: z.ZodObject): { name: string; schema: object }[] {
  const fields = Object.entries<z.ZodType>(object?.shape ?? {});
  return fields.map(([name, field]) => ({ name, schema: openApi(field) }));
}

/** Its part of `/api/openapi.json`. */
function described(declaration: Declaration, params: z.ZodObject): MethodDecorator[] {
  const { summary, access, status = 200, query, body, reply = nothingSchema } = declaration;
  return [
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Done', schema: openApi(reply) }),
    ApiResponse({ status: '4XX', description: 'Refused', schema: openApi(refusalSchema) }),
    ...(access === 'anyone' || access === 'reader' ? [] : [ApiBearerAuth()]),
    ...fieldsOf(params).map((field) => ApiParam(field)),
    ...fieldsOf(query).map((field) => ApiQuery({ ...field, required: false })),
    ...(body ? [ApiBody({ schema: openApi(body) })] : []),
  ];
}

/** Lets only what fits the schemas into a handler. */
function parsedCall({ query, body }: Declaration, params: z.ZodObject): ParameterDecorator {
  return createParamDecorator((_: unknown, context: ExecutionContext) => {
    const http = context.switchToHttp();
    const request = http.getRequest<KnownRequest>();
    return {
      params: valueOrThrow(parse(params, request.params)),
      query: query && valueOrThrow(parse(query, request.query)),
      body: body && valueOrThrow(parse(body, request.body)),
      caller: request.session,
      address: request.ip ?? '',
      request,
      response: http.getResponse<Response>(),
    };
  })();
}

/**
 * Makes a method the handler of a route that `libs/contracts` declares. It does not compile unless the
 * method takes that route's `Call`, and gives its reply.
 */
export function Route<Name extends RouteName>(
  name: Name,
): <Method extends Handler<Name>>(
  owner: object,
  key: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void {
  const declaration: Declaration = ROUTES[name];
  const [method = '', path = ''] = name.split(' ');
  const params = paramsIn(path);
  const decorate = applyDecorators(
    (METHODS.get(method) ?? Get)(path),
    HttpCode(declaration.status ?? 200),
    SetMetadata(ACCESS, declaration.access),
    ...(declaration.reply ? [] : [UseInterceptors(NOTHING_AS_OBJECT)]),
    ...described(declaration, params),
  );
  return (owner, key, descriptor) => {
    parsedCall(declaration, params)(owner, key, 0);
    decorate(owner, key, descriptor);
  };
}
