import { join } from 'node:path';
import { HttpClient, SocketClient } from '@battleship/client';
import * as contracts from '@battleship/contracts';
import { z } from 'zod';
import { MESSAGE_RULES } from '../../live/message-rules';
import { runCommand } from '../../testing/command';

/** A folder for each release, named for its version. */
export const RELEASES = join(__dirname, '../../../releases');

const schemaOf = (schema) => z.toJSONSchema(schema, { target: 'openapi-3.0', io: 'input' });

/** Each command and flag that `--help` lists, as in `serve --port`. */
async function commandsUnder(...words) {
  const run = runCommand([...words, '--help']);
  await run.exited;
  const flags = [...run.output.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);
  const listed = run.output.split('\nCommands:')[1] ?? '';
  const names = [...listed.matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => name);
  const below = await Promise.all(names.map((name) => commandsUnder(...words, name)));
  return [...flags.map((flag) => [...words, flag].join(' ')), ...below.flat()];
}

const membersOf = (owner) =>
  Object.getOwnPropertyNames(owner.prototype).map((name) => `${owner.name}.${name}`);
const PRIVATE = /\.(constructor|request|messages|onEachConnection|deliver)$/;

/** All that other programs are offered. */
export async function surfaceOf(harbour) {
  const takes = ['handshake', 'watch', 'unwatch', 'command', 'aim', 'signal'];
  return {
    openapi: (await harbour.request('GET', 'openapi.json')).body,
    sockets: {
      messages: [...MESSAGE_RULES.keys()],
      takes: Object.fromEntries(takes.map((name) => [name, schemaOf(contracts[`${name}Schema`])])),
      event: schemaOf(contracts.eventSchema),
    },
    names: {
      command: await commandsUnder(),
      client: [HttpClient, SocketClient].flatMap(membersOf).filter((name) => !PRIVATE.test(name)),
    },
  };
}
