import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { RuleTester } from 'eslint';
import typescript from 'typescript-eslint';
import { floors } from './floors.mjs';

RuleTester.describe = describe;
RuleTester.it = it;

const root = mkdtempSync(join(tmpdir(), 'battleship-floors-'));
after(() => rmSync(root, { recursive: true }));
for (const [name, source] of Object.entries({
  'low/clock.ts': '',
  'low/log.ts': "import './clock';",
  'high/admin/page.ts': "import '../reports/list';",
  'high/reports/list.ts': "import type { Row } from '../ratings/row';",
  'high/ratings/row.ts': '',
  'high/ratings/row.spec.ts': "import '../admin/page';",
})) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), source);
}

/**
 * @param {string} name
 * @param {string} code
 */
const inFile = (name, code) => ({
  filename: join(root, name),
  code,
  options: [{ root, floors: ['low', 'high'] }],
});

new RuleTester({ languageOptions: { parser: typescript.parser } }).run('floors', floors, {
  valid: [
    inFile('high/ratings/row.ts', "import '../../low/clock'; import 'zod';"),
    inFile('high/admin/page.ts', "import '../ratings/row';"),
  ],
  invalid: [
    ...[
      "import '../high/ratings/row';",
      "import type { Row } from '../high/ratings/row';",
      "export * from '../high/ratings/row';",
      "await import('../high/ratings/row');",
    ].map((code) => ({ ...inFile('low/clock.ts', code), errors: [{ messageId: 'up' }] })),
    {
      ...inFile('high/ratings/other.ts', "import '../admin/page';"),
      errors: [{ message: 'These import each other: ratings → admin → reports → ratings.' }],
    },
    { ...inFile('low/clock.ts', "import './log';"), errors: [{ messageId: 'round' }] },
    { ...inFile('low/clock.ts', "import '../../testing/x';"), errors: [{ messageId: 'outside' }] },
    { ...inFile('attic/box.ts', "import '../low/clock';"), errors: [{ messageId: 'outside' }] },
  ],
});
