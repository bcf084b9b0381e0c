import { equal } from 'node:assert/strict';
import { it } from 'node:test';
import angular from 'angular-eslint';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { ROOT_ONLY } from './root-only.mjs';

/** @param {string} code */
function problemsIn(code) {
  const parser = code.startsWith('<') ? angular.templateParser : typescript.parser;
  const problems = new Linter().verify(code, {
    languageOptions: { parser },
    rules: { 'no-restricted-syntax': ['error', ...ROOT_ONLY] },
  });
  return problems.map(({ ruleId }) => ruleId).join();
}

for (const code of [
  "fetch('/ngsw.json')",
  'const picture = `/api/matches/${id}/picture`',
  "location.assign('/play')",
  'const link = `${location.origin}/daily`',
  "new BroadcastChannel('news')",
  "localStorage.getItem('key')",
  '<a href="/">Home</a>',
  `<a [href]="'/replay/' + id">Replay</a>`,
])
  it(`refuses ${code}`, () => equal(problemsIn(code), 'no-restricted-syntax'));

for (const code of [
  "fetch('ngsw.json')",
  'const picture = underBase(`/api/matches/${id}/picture`)',
  "router.navigate(['/play'])",
  "new BroadcastChannel(ownName('news'))",
  '<a routerLink="/">Home</a>',
  `<a [href]="underBase('/replay/' + id)">Replay</a>`,
])
  it(`allows ${code}`, () => equal(problemsIn(code), ''));
