import { until, useServer } from '../../../../testing/test-server';
import { Peers } from '../../../ground/peers/peers';

const east = useServer();

it.each(['arrives', 'is lost'])('closes every server, when the note %s', async (fate) => {
  const west = await east.twin();
  const admin = await east.staff('Admin');
  const [member, guest] = [await admin.at(west).connect(), await (await west.guest()).connect()];
  if (fate === 'is lost') jest.spyOn(east.running.app.get(Peers), 'tell').mockReturnValue();

  await admin.request('PATCH', 'admin/settings', { name: 'Club', membersCode: 'Blue Peter' });
  await member.hears('site');
  await until(() => guest.socket.disconnected);
  expect(await guest.get('site')).toMatchObject({ name: 'Club', membersOnly: true });
  expect((await west.request('POST', 'guests')).status).toBe(401);
});

it('takes one of two saves of a setting that meet on two servers', async () => {
  const admin = await east.staff('Admin');
  const replies = await Promise.all(
    [admin, admin.at(await east.twin())].map((tab, at) =>
      tab.request('PATCH', 'admin/settings', { revision: 0, name: `Club ${at}` }),
    ),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await admin.get('admin/audit')).total).toBe(1);
});
