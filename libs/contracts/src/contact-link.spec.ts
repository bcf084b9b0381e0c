import { contactLink } from './contact-link';

it.each([
  ['o.brien+games@school.example.org', 'mailto:o.brien+games@school.example.org'],
  ['https://example.org/help?about=games#top', 'https://example.org/help?about=games#top'],
  ['mailto:anne@example.org', 'mailto:anne@example.org'],
  ['HTTP://example.org:8080', 'HTTP://example.org:8080'],
])('links to %s', (contact, link) => expect(contactLink(contact)).toBe(link));

it.each([
  'Ms Hopper, room 12',
  'Write to anne@example.org',
  '@anne',
  'anne@example.org?bcc=ben@example.org',
  'javascript:alert(1)',
  'data:text/html,hello',
  '//example.org',
  'https://',
  'https://example.org or ask Anne',
  'https://school.example@example.org/',
])('leaves %s as text', (contact) => expect(contactLink(contact)).toBeNull());
