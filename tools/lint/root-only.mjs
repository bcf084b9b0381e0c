// Code that works only while the server is at the root of its host, as entries for ESLint's
// `no-restricted-syntax`. The cures are in `libs/client/src/base.ts`. A selector writes a slash as \x2f.

const SERVER_FILE = String.raw`/^\x2f((api|console|languages|socket\.io)\x2f|[\w-]+\.\w+$)/`;
const ROOTED = String.raw`/^\x2f/`;
const UNWRAPPED = ':not(CallExpression[callee.name="underBase"] *)';
const LINK = '[name=/^(href|src)$/]';
const SHARED =
  ':matches(NewExpression[callee.name="BroadcastChannel"], CallExpression[callee.name="openDB"], ' +
  'CallExpression[callee.object.name=/^(caches|localStorage|sessionStorage)$/][callee.property.name=/^(open|.etItem)$/], ' +
  'CallExpression[callee.object.property.name="locks"])';

/** @type {(message: string, ...selectors: string[]) => { selector: string, message: string }[]} */
const entries = (message, ...selectors) => selectors.map((selector) => ({ selector, message }));

export const ROOT_ONLY = [
  ...entries(
    'The server may be under a path. Use routerLink or underBase().',
    `Literal[value=${SERVER_FILE}]${UNWRAPPED}`,
    `TemplateLiteral[quasis.0.value.raw=${SERVER_FILE}]${UNWRAPPED}`,
    `CallExpression[callee.object.name="location"][arguments.0.value=${ROOTED}]`,
    `TextAttribute${LINK}[value=${ROOTED}]`,
    String.raw`BoundAttribute${LINK}[value.source=/^\s*['\x60]\x2f/]`,
  ),
  ...entries(
    'The server may be under a path. Use siteAddress() or pagePath().',
    'MemberExpression[object.name="location"][property.name=/^(origin|pathname)$/]',
  ),
  ...entries(
    'Servers under other paths of this host share this name. Use ownName().',
    `${SHARED}[arguments.0.type="Literal"]`,
  ),
];
