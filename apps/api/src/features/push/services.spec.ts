import { createECDH } from 'node:crypto';
import { decrypt, verifyVapid } from '@battleship/contracts/testing';
import { contactFor } from './contact';
import { retryTime } from './post';
import { hostIn, serviceAt } from './services';

// Nothing here makes a request: the addresses are only read.

describe('the services that are posted to', () => {
  it.each([
    ['https://fcm.googleapis.com/fcm/send/a', 'fcm.googleapis.com'],
    ['https://FCM.googleapis.com:443/wp/a', 'fcm.googleapis.com'],
    ['https://jmt17.google.com/fcm/send/a', 'jmt17.google.com'],
    ['https://updates.push.services.mozilla.com/wpush/v2/a', 'push.services.mozilla.com'],
    ['https://web.push.apple.com/a', 'push.apple.com'],
    ['https://wns2-par02p.notify.windows.com/w/?token=a%2b', 'notify.windows.com'],
    ['https://push.example.org/a', 'push.example.org'],
    ['https://push.example.net:8443/a', 'push.example.net:8443'],
  ])('include %s', (endpoint, service) => {
    expect(serviceAt(endpoint, ['push.example.org', 'push.example.net:8443'])).toBe(service);
  });

  it.each([
    'http://fcm.googleapis.com/a',
    'wss://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://web.push.apple.com:8443/a',
    'https://user@fcm.googleapis.com/a',
    'https://:secret@fcm.googleapis.com/a',
    'https://fcm.googleapis.com@example.com/a',
    'https://example.com\\@fcm.googleapis.com/a',
    'https://example.com#.push.apple.com',
    'https://example.com/web.push.apple.com',
    'https://fcm.googleapis.com.example.com/a',
    'https://storage.googleapis.com/a',
    'https://a.fcm.googleapis.com/a',
    'https://notpush.apple.com/a',
    'https://.push.apple.com/a',
    'https://127.0.0.1/a',
    'https://[::1]/a',
    'http://push.example.org/a',
    'https://push.example.org:8443/a',
    'https://a.push.example.org/a',
    'https://push.example.net/a',
    'fcm.googleapis.com',
    '',
  ])('do not include %s', (endpoint) => {
    expect(serviceAt(endpoint, ['push.example.org', 'push.example.net:8443'])).toBeNull();
  });

  it('are added as a host with an optional port', () => {
    const hosts = ['Push.Example.org', 'example.org:443', 'example.org:8443', '[::1]:8443'];
    expect(hosts.map(hostIn)).toEqual(['push.example.org', 'example.org', ...hosts.slice(2)]);
    const others = ['', 'https://example.org', 'example.org/a', '*.example.org', 'a@b', 'a:99999'];
    expect(others.filter(hostIn)).toEqual([]);
  });
});

it.each([
  ['mailto:me@example.org', 'https://example.net', null, 'mailto:me@example.org'],
  [null, 'https://example.net', 'https://example.org', 'https://example.net'],
  [null, 'http://example.net', 'https://example.org', 'https://example.org'],
  [null, 'https://localhost:8443', 'https://127.0.0.1', 'mailto:battleship@example.com'],
  ['mailto:me@localhost', 'https://game.local', null, 'mailto:battleship@example.com'],
])('gives for %s, %s and %s the contact %s', (pushContact, publicUrl, origin, contact) => {
  expect(contactFor({ pushContact, publicUrl }, origin)).toBe(contact);
});

it('reads Retry-After as seconds or as a date', () => {
  const headers = ['90', 'Thu, 01 Jan 1970 00:02:00 GMT', 'soon', ''];
  expect(headers.map((header) => retryTime(header, 1000))).toEqual([91_000, 120_000, null, null]);
});

describe('the stand-in', () => {
  const bytes = (text) => Buffer.from(text, 'base64url');

  it('decrypts the example in section 5 of RFC 8291, and not with a byte changed', () => {
    const [keys, secret] = [createECDH('prime256v1'), bytes('BTBZMqHH6r4Tts7J_aSIgg')];
    keys.setPrivateKey(bytes('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94'));
    const body = bytes(
      'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml' +
        'mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT' +
        'pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN',
    );
    expect(decrypt(body, keys, secret)).toBe('When I grow up, I want to be a watermelon');
    body[100] ^= 1;
    expect(() => decrypt(body, keys, secret)).toThrow('authenticate');
  });

  it('accepts the example in section 2.4 of RFC 8292, but only unchanged, there and then', () => {
    const key =
      'BA1Hxzyi1RUM1b5wjxsn7nGxAszw2u61m164i3MrAIxHF6YK5h4SDYic-dRuU_RCPCfA5aq9ojSwk5Y2EmClBPs';
    const header =
      'vapid t=eyJ0eXAiOiJKV1QiLCJhbGciOiJFUzI1NiJ9.eyJhdWQiOiJodHRwczovL3' +
      'B1c2guZXhhbXBsZS5uZXQiLCJleHAiOjE0NTM1MjM3NjgsInN1YiI6Im1ha' +
      'Wx0bzpwdXNoQGV4YW1wbGUuY29tIn0.i3CYb7t4xfxCDquptFOepC9GAu_H' +
      `LGkMlMuCGSK2rpiUfnK9ojFwDXb1JrErtmysazNjjvW2L9OkSSHzvoD1oA, k=${key}`;
    const [aud, exp] = ['https://push.example.net', 1453523768];
    const check = (hoursEarlier, origin = aud, given = header) =>
      verifyVapid(given, origin, key, (exp - hoursEarlier * 3600) * 1000);
    expect(check(1)).toEqual({ aud, exp, sub: 'mailto:push@example.com' });
    expect(() => check(-1)).toThrow('24 hours');
    expect(() => check(25)).toThrow('24 hours');
    expect(() => check(1, 'https://example.net')).toThrow('another service');
    expect(() => check(1, aud, header.replace('i3CY', 'i3CZ'))).toThrow('Forged');
  });
});
