import { useLog } from '../../testing/log';
import { until, useServer } from '../../testing/test-server';
import { Peers } from '../ground/peers/peers';
import { Online } from './online';

const east = useServer();
useLog();
let west, anne;
beforeEach(async () => {
  west = await east.twin();
  anne = await (await west.account('Anne')).connect();
  await until(() => isOnline(anne));
});

const online = () => east.running.app.get(Online);
const peersOf = (server) => server.running.app.get(Peers);
const isOnline = async ({ id }) => (await online().among([id])).has(id);

/** West beats no more, and last did so this long ago. Gives the spy by which it can be woken. */
async function silenceWest(seconds) {
  const beat = jest.spyOn(peersOf(west).roster, 'beat').mockResolvedValue();
  await until(() => beat.mock.calls.length > 0);
  await east.sql(`UPDATE servers SET seen_at = now() - interval '${seconds} s' WHERE id = $1`, [
    peersOf(west).id,
  ]);
  return beat;
}

async function nextBeatOfEast() {
  const beat = jest.spyOn(peersOf(east).roster, 'beat');
  await until(() => beat.mock.results.length > 0);
  await beat.mock.results[0].value;
  beat.mockRestore();
}

it('knows the people and bots on every server, until they or their server leave', async () => {
  const [mary, bot] = [await west.account('Mary'), await west.bot(anne, 'Automaton')];
  const [guest, here] = [await east.guest(), anne.at(east)];
  for (const player of [await mary.bot(), guest, here, bot]) await player.connect();
  await until(async () => (await online().bots()).has(bot.id));
  expect(await online().people()).toEqual(new Set([anne.id, guest.id]));

  for (const player of [here, bot]) player.socket.close();
  await until(async () => (await online().bots()).size === 0);
  expect(await isOnline(anne)).toBe(true);
  await west.running.stop();
  expect(await isOnline(anne)).toBe(false);
});

it('reads the database once a heartbeat, however many ask', async () => {
  await nextBeatOfEast();
  const read = jest.spyOn(peersOf(east).online, 'read');
  const answers = await Promise.all(Array.from({ length: 1000 }, () => online().people()));
  expect([new Set(answers).size, read.mock.calls.length]).toEqual([1, 1]);
});

it('keeps a silent server’s players for a while, and has them again when it is back', async () => {
  const beat = await silenceWest(5);
  await nextBeatOfEast();
  expect([await isOnline(anne), await online().people()]).toEqual([true, new Set([anne.id])]);

  await east.sql("UPDATE servers SET seen_at = now() - interval '20 s' WHERE id = $1", [
    peersOf(west).id,
  ]);
  expect(await isOnline(anne)).toBe(false);
  await east.sql('DELETE FROM servers WHERE id = $1', [peersOf(west).id]);
  beat.mockRestore();
  await until(() => isOnline(anne));
});

it('does not hold an outage against the server that is slower to return from it', async () => {
  await nextBeatOfEast();
  const { roster } = peersOf(east);
  const beat = jest.spyOn(roster, 'beat').mockResolvedValue();
  await silenceWest(120);
  // As if both had last reached the database two minutes ago.
  roster.beatAt -= 120_000;
  roster.judgedAt -= 120_000;
  beat.mockRestore();
  await nextBeatOfEast();
  expect(await isOnline(anne)).toBe(true);
});

it('says of nobody that they have left when it cannot find out', async () => {
  const guest = await (await east.guest()).connect();
  jest.spyOn(peersOf(east).pool, 'query').mockRejectedValue(new Error('read timeout'));
  expect(await isOnline(guest)).toBe(true);
  await expect(isOnline(anne)).rejects.toThrow('read timeout');
});
