import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clientMessageSchemas, handshakeSchema, serverMessageSchemas } from '@battleship/contracts';
import { MatchLog } from '@battleship/engine';
import ts from 'typescript';
import { z } from 'zod';
import { runCommand } from '../command';

/** A folder for each release, named for its version. */
export const RELEASES = join(__dirname, '../../releases');
const ROOT = join(__dirname, '../../../..');
const CLIENT = join(ROOT, 'libs/client/src');

/** Each command, flag and variable that `--help` lists, as in `serve --port`. */
async function commandsUnder(...words) {
  const run = runCommand([...words, '--help']);
  await run.exited;
  const [own, listed = ''] = run.output.split('\nCommands:');
  const all = (pattern, text) => [...text.matchAll(pattern)].map(([, found]) => found);
  const settings = [...all(/^ {2}(?:-\w, )?(--[\w-]+)/gm, own), ...all(/env:\s+(\w+)/g, own)];
  const names = all(/^ {2}(?!help)([\w-]+)/gm, listed);
  const below = await Promise.all(names.map((name) => commandsUnder(...words, name)));
  return [...settings.map((setting) => [...words, setting].join(' ')), ...below.flat()];
}

/** A method is listed once for each number of arguments that it takes, as in `history/2`. */
function usesOf({ name, valueDeclaration: member }) {
  if (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier)
    return [];
  if (!member.parameters) return [name];
  const { parameters } = member;
  const least = parameters.filter((one) => !one.questionToken && !one.initializer).length;
  return Array.from(
    { length: parameters.length - least + 1 },
    (_, more) => `${name}/${least + more}`,
  );
}

/** The exports of `battleship/client`, and the members of its own. Only the compiler knows of types, and of what is private. */
function clientNames() {
  const program = ts.createProgram(ts.sys.readDirectory(CLIENT), { noResolve: true, noLib: true });
  const checker = program.getTypeChecker();
  const index = checker.getSymbolAtLocation(program.getSourceFile(join(CLIENT, 'public.ts')));
  return checker.getExportsOfModule(index).flatMap((offered) => {
    const members = checker.getDeclaredTypeOfSymbol(offered).getProperties();
    return [offered.name, ...members.flatMap(usesOf).map((use) => `${offered.name}.${use}`)];
  });
}

/** What a program may read of the log that `SocketClient.watch` gives, as far as that is still there. */
async function watchedNames(server) {
  const [player] = await server.battle({ preset: 'classic', ai: ['recruit'] });
  const log = MatchLog.EMPTY.append(player.events);
  const [captain] = log.match.captains;
  return [
    ['log', log, 'events version match'],
    ['match', log.match, 'version phase rules turn outcome captains captain rivalsOf shotsAt'],
    ['turn', log.match.turn, 'seat version'],
    ['captain', captain, 'seat sector isReady'],
    ['sector', captain.sector, 'size openSquares markAt'],
  ].flatMap(([owner, value, names]) =>
    names.split(' ').flatMap((name) => (name in value ? [`${owner}.${name}`] : [])),
  );
}

export function socketSchemas() {
  const sent = Object.entries(clientMessageSchemas);
  const described = (entries) =>
    Object.fromEntries(
      entries.map(([name, schema]) => [
        name,
        z.toJSONSchema(schema, { target: 'openapi-3.0', io: 'input' }),
      ]),
    );
  return {
    takes: described([
      ['handshake', handshakeSchema],
      ...sent.map(([name, { body }]) => [name, body]),
    ]),
    gives: described([
      ...Object.entries(serverMessageSchemas),
      ...sent.flatMap(([name, { reply }]) => (reply ? [[`reply to ${name}`, reply]] : [])),
    ]),
  };
}

/** All that other programs are offered. */
export async function surfaceOf(server) {
  return {
    openapi: (await server.request('GET', 'openapi.json')).body,
    sockets: socketSchemas(),
    names: {
      command: await commandsUnder(),
      exports: Object.keys(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).exports),
      client: clientNames(),
      watched: await watchedNames(server),
    },
  };
}
