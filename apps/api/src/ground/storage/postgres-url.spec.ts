import { Client } from 'pg';
import { placeOf, readPostgresUrl, waysToConnect } from './postgres-url';

it.each([
  ['100%25', '100%'],
  ['12#34', '12#34'],
  ['why?not', 'why?not'],
  ['a@b', 'a@b'],
  ['a b%2Fc', 'a b/c'],
  ['пароль', 'пароль'],
])('reads the password %s as %s', (written, password) => {
  const url = readPostgresUrl(` postgresql://anne:${written}@db.test:6432/fleet?sslmode=require `);
  expect(placeOf(url)).toBe('postgres://db.test:6432/fleet');
  const { host, password: read, database } = new Client(waysToConnect(url)[0]);
  expect([host, read, database]).toEqual(['db.test', password, 'fleet']);
});

it('takes a socket’s folder from the query', () => {
  const url = readPostgresUrl('postgres://anne@/fleet?host=/run/postgresql&password=hush');
  expect(placeOf(url)).toBe('postgres:///fleet');
  expect(new Client(waysToConnect(url)[0])).toMatchObject({
    host: '/run/postgresql',
    user: 'anne',
  });
});

it.each([
  ['hush%', '%25'],
  ['hush%zz', '%25'],
  ['hush%ab', '%25'],
  ['hush/up', '%2F'],
  ['12/hush', '%2F'],
])('says how to write the password %s, without quoting it', (password, cure) => {
  const read = () => readPostgresUrl(`postgres://anne:${password}@db.test/fleet`);
  expect(read).toThrow(cure);
  expect(read).not.toThrow('hush');
});
