import { reachableOrigin } from './reachable-origin';

const card = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const INTERFACES = {
  lo: card('127.0.0.1', true),
  docker0: card('172.17.0.1'),
  eth1: card('169.254.3.4'),
  eth0: card('10.0.0.7'),
  wlan0: card('192.168.1.20'),
};
const origin = (inUse, settings = {}, interfaces = INTERFACES) =>
  reachableOrigin(inUse, { publicUrl: null, host: '0.0.0.0', ...settings }, interfaces);

it('prefers the public address, and then the one in use', () => {
  expect(origin('http://localhost:3000', { publicUrl: 'https://ships.example' })).toBe(
    'https://ships.example',
  );
  expect(origin('http://ships.lan:3000')).toBeNull();
});

it.each(['localhost', '127.0.0.1', '[::1]', '0.0.0.0'])(
  'replaces %s with the home network’s address',
  (name) => {
    expect(origin(`http://${name}:3000`)).toBe('http://192.168.1.20:3000');
  },
);

it('passes over bridges to containers', () => {
  expect(origin('http://localhost:80', {}, { ...INTERFACES, wlan0: [] })).toBe('http://10.0.0.7');
});

it('offers no address that the server does not listen on', () => {
  expect(origin('http://localhost:3000', { host: '127.0.0.1' })).toBeNull();
  expect(origin('http://localhost:3000', {}, { lo: INTERFACES.lo })).toBeNull();
});
