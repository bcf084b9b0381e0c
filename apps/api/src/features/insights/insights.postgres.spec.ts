import { useHeldThreads } from '../../../testing/held-threads';
import { duelsOf, ownersOfFigures, queueIsEmpty, shortDuel } from '../../../testing/insights';
import { until, useServer } from '../../../testing/test-server';

const threads = useHeldThreads();
const east = useServer({ aiWorkerFile: threads.aiWorkerFile });

it('shares the duels between servers, and follows a void that comes on either', async () => {
  const west = await east.twin();
  const [admin, anne, ben] = [await west.staff('Admin'), await east.guest(), await east.guest()];
  const [voided, kept] = [await shortDuel(east, [ben, anne]), await shortDuel(east, [anne, ben])];
  east.clock.advance(60);
  await until(() => threads.begun.length === 2);
  expect(threads.begun.map(({ hostId }) => hostId).sort()).toEqual([anne.id, ben.id].sort());
  await admin.act(`matches/${voided}/void`);
  threads.letWork();
  await queueIsEmpty(east);
  expect(await ownersOfFigures(east)).toHaveLength(2);
  expect([await duelsOf(anne.at(west)), await east.faults()]).toEqual([[kept], []]);
});
