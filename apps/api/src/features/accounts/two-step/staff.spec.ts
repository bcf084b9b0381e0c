import { routesOf } from '../../../../testing/routes';
import { PASSWORD, useServer } from '../../../../testing/test-server';
import { outcomeOf, turnOnTwoStep } from '../../../../testing/two-step';

const server = useServer();
const requireIt = (admin, staffTwoStep = true) =>
  outcomeOf(admin.request('PATCH', 'admin/settings', { staffTwoStep }));

it('is required only by an admin who has it', async () => {
  const admin = await server.staff('Admin');
  expect(await requireIt(admin)).toBe('two-step-required');
  expect((await admin.get('admin/settings')).settings.staffTwoStep).toBe(false);
  await turnOnTwoStep(server, admin);
  expect(await requireIt(admin)).toBe('done');
  expect((await admin.get('admin/audit')).rows).toMatchObject([{ after: { staffTwoStep: true } }]);
  expect(await admin.get('me/two-step')).toMatchObject({ on: true, required: true });
});

it('takes every power from staff without it, who can still play and set it up', async () => {
  const [admin, other] = [await server.staff('Admin'), await server.staff('Other')];
  await turnOnTwoStep(server, admin);
  await requireIt(admin);
  const routes = routesOf(server.running.app).filter(({ rule }) =>
    ['moderator', 'admin'].includes(rule),
  );
  expect(routes.length).toBeGreaterThan(20);
  for (const { method, path } of routes)
    expect([path, await outcomeOf(other.request(method, path))]).toEqual([
      path,
      'two-step-required',
    ]);

  const body = { name: 'Other', password: PASSWORD };
  const signedIn = (await server.request('POST', 'sessions', { body })).body;
  for (const { player } of [signedIn, await other.get('me')])
    expect(player).toMatchObject({ role: 'admin', twoStep: 'required' });
  const player = await server.account('Player');
  expect((await player.get('me')).player).not.toHaveProperty('twoStep');
  await server.duel({ preset: 'classic' }, [other, player]);

  const { app } = await turnOnTwoStep(server, other);
  expect(await outcomeOf(other.request('GET', 'admin/players'))).toBe('done');
  await other.request('DELETE', 'me/two-step', { ...body, oneTimeCode: app.next() });
  expect(await outcomeOf(other.request('GET', 'admin/players'))).toBe('two-step-required');
  await requireIt(admin, false);
  expect(await outcomeOf(other.request('GET', 'admin/players'))).toBe('done');
});
