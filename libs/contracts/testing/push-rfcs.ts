// The receiving end of Web Push, written from the RFCs. It shares no code with the sender.
import { ok } from 'node:assert';
import { createDecipheriv, createHmac, createPublicKey, verify, type ECDH } from 'node:crypto';

const bytes = (base64url: string) => Buffer.from(base64url, 'base64url');

function hmac(key: Buffer, ...parts: (Buffer | string)[]) {
  return parts.reduce((mac, part) => mac.update(part), createHmac('sha256', key)).digest();
}

/** RFC 8291, sections 3.4 and 4. It throws on whatever a browser could discard. */
export function decrypt(body: Buffer, browserKeys: ECDH, authSecret: Buffer) {
  const [salt, recordSize] = [body.subarray(0, 16), body.readUInt32BE(16)];
  const [senderKey, record] = [body.subarray(21, 86), body.subarray(86)];
  ok(body[20] === 65 && senderKey[0] === 4, 'The keyid is no uncompressed point.');
  ok(recordSize > record.length, 'It is not a single record.');

  const combined = hmac(authSecret, browserKeys.computeSecret(senderKey));
  const material = hmac(combined, 'WebPush: info\0', browserKeys.getPublicKey(), senderKey, '\x01');
  const extracted = hmac(salt, material);
  const key = hmac(extracted, 'Content-Encoding: aes128gcm\0\x01').subarray(0, 16);
  const nonce = hmac(extracted, 'Content-Encoding: nonce\0\x01').subarray(0, 12);

  const decipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  const delimiter = padded.findLastIndex((byte) => byte !== 0);
  ok(padded[delimiter] === 2, 'The padding delimiter is wrong.');
  return padded.subarray(0, delimiter).toString();
}

/** RFC 8292, sections 2, 3 and 4.2. It gives the claims, or throws. */
export function verifyVapid(authorization: string, origin: string, publicKey: string, now: number) {
  const [, header, claims, signature, k] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  ok(k === publicKey, 'It is not the key that was subscribed with.');
  const point = bytes(k);
  ok(point.length === 65 && point[0] === 4, 'The key is no uncompressed point.');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((of) => of.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  ok(JSON.parse(bytes(header).toString()).alg === 'ES256', 'It is not ES256.');
  ok(verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, bytes(signature)), 'Forged.');

  const { aud, exp, sub } = JSON.parse(bytes(claims).toString());
  ok(aud === origin, 'It is for another service.');
  ok(exp * 1000 > now && exp * 1000 <= now + 86_400_000, 'It does not expire within 24 hours.');
  ok(/^(mailto:|https:\/\/)\S+$/.test(sub) && !sub.includes('localhost'), 'It names no contact.');
  return { aud, exp, sub };
}

/** RFC 8030, sections 5 to 5.4 and 7.2, and what RFC 8291, 4 and RFC 8292, 3.2 add. */
export function checkRequest({ method, headers }, body: Buffer, publicKey: string) {
  ok(method === 'POST', 'It is no POST.');
  ok(/^\d+$/.test(headers.ttl ?? ''), 'It has no TTL.');
  ok(/^(very-low|low|normal|high)$/.test(headers.urgency ?? 'normal'), 'Its Urgency is wrong.');
  ok(/^[\w-]{1,32}$/.test(headers.topic ?? 'none'), 'Its Topic is wrong.');
  ok(headers['content-encoding'] === 'aes128gcm', 'Its encoding is wrong.');
  ok(body.length <= 4096, 'It is too long.');
  ok(!body.subarray(21, 86).equals(bytes(publicKey)), 'One key both signs and encrypts.');
}
