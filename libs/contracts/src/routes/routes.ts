import type { z } from 'zod';
import { calendarDateSchema } from '../daily';
import { boardSchema } from '../records';
import { codeSchema } from '../text';
import { idSchema } from '../values';
import { ACCOUNT_ROUTES } from './accounts';
import { ADMIN_ROUTES } from './admin';
import { BOT_ROUTES } from './bots';
import { CHALLENGE_ROUTES } from './challenges';
import { CLASS_ROUTES } from './class';
import { DAILY_ROUTES } from './daily';
import { DRILL_ROUTES } from './drills';
import { INBOX_ROUTES } from './inbox';
import { LAYOUT_ROUTES } from './layouts';
import { MATCH_ROUTES } from './matches';
import { PEOPLE_ROUTES } from './people';
import { PLAYER_ROUTES } from './players';
import { PREVIEW_ROUTES } from './previews';
import { PUSH_ROUTES } from './push';
import { SERVER_ROUTES } from './server';
import { TOURNAMENT_ROUTES } from './tournaments';
import { TWO_STEP_ROUTES } from './two-step';

export const ROUTES = {
  ...SERVER_ROUTES,
  ...ACCOUNT_ROUTES,
  ...TWO_STEP_ROUTES,
  ...MATCH_ROUTES,
  ...PLAYER_ROUTES,
  ...PEOPLE_ROUTES,
  ...CHALLENGE_ROUTES,
  ...TOURNAMENT_ROUTES,
  ...DAILY_ROUTES,
  ...INBOX_ROUTES,
  ...PUSH_ROUTES,
  ...BOT_ROUTES,
  ...LAYOUT_ROUTES,
  ...DRILL_ROUTES,
  ...PREVIEW_ROUTES,
  ...CLASS_ROUTES,
  ...ADMIN_ROUTES,
};

/** What each `:name` in a path stands for. */
export const PATH_PARAMS = {
  id: idSchema,
  playerId: idSchema,
  otherId: idSchema,
  code: codeSchema,
  board: boardSchema,
  date: calendarDateSchema,
};

export type RouteName = keyof typeof ROUTES;

/** The schema of one part of a route, or `never` if it has no such part. */
type SchemaOf<Name extends RouteName, Part extends string> =
  (typeof ROUTES)[Name] extends Record<Part, infer Schema extends z.ZodType> ? Schema : never;

type Unless<Schema, Absent, Present> = [Schema] extends [never] ? Absent : Present;

type ParamsOf<Name extends RouteName> = {
  readonly [
    Param in keyof typeof PATH_PARAMS as Name extends `${string}/:${Param}${string}` ? Param : never
  ]: z.output<(typeof PATH_PARAMS)[Param]>;
};

/** What a client gives to call a route. */
export type Sent<Name extends RouteName> = (Name extends `${string}/:${string}`
  ? { readonly params: ParamsOf<Name> }
  : unknown) &
  Unless<SchemaOf<Name, 'body'>, unknown, { readonly body: z.input<SchemaOf<Name, 'body'>> }> &
  Unless<
    SchemaOf<Name, 'query'>,
    unknown,
    { readonly query: Partial<Record<keyof z.input<SchemaOf<Name, 'query'>>, string | number>> }
  >;

/** The same, as its handler gets it once it has been parsed. */
export interface Received<Name extends RouteName> {
  readonly params: ParamsOf<Name>;
  readonly query: z.output<SchemaOf<Name, 'query'>>;
  readonly body: z.output<SchemaOf<Name, 'body'>>;
}

export type ReplyTo<Name extends RouteName> = Unless<
  SchemaOf<Name, 'reply'>,
  unknown,
  z.output<SchemaOf<Name, 'reply'>>
>;
