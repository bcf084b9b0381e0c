import { describe, it } from 'node:test';
import angular from 'angular-eslint';
import { RuleTester } from 'eslint';
import typescript from 'typescript-eslint';
import { textInCode } from './text-in-code.mjs';
import { textInTemplate } from './text-in-template.mjs';

RuleTester.describe = describe;
RuleTester.it = it;

/** @param {string[]} sources */
const caughtOnce = (sources) => sources.map((code) => ({ code, errors: [{ messageId: 'stray' }] }));

new RuleTester({ languageOptions: { parser: typescript.parser } }).run('in code', textInCode, {
  invalid: caughtOnce([
    "show('Your turn.')",
    "const label = 'Home'",
    "const label = 'waiting…'",
    'const left = `${count} ships`',
    'const whose = `${name}’s fleet`',
    "const left = count + ' left'",
    "const routes = [{ path: 'join', title: 'Join' }]",
    "const isSame = (isMine ? 'Your turn' : name) === shown",
    "@Component({ host: { 'aria-label': 'Your fleet' } }) class Fleet {}",
  ]),
  valid: [
    "show(t('turn.yours'), t(`phase.${phase}`))",
    "http.call('POST matches', { body })",
    "throw new RangeError('No such seat.')",
    "console.error('The worker failed.')",
    "if (event.key === 'Home' || ['Enter', 'Escape'].includes(event.key)) stop()",
    "switch (event.key) { case 'End': stop() }",
    "const steps = { 'Home': 0, End: 1 }",
    "const event = { type: 'ShotFired', result: 'miss' }",
    "const fleet = [{ name: 'Patrol Boat', length: 2 }]",
    "host.querySelector('main button')",
    "matchMedia('(pointer: coarse)')",
    'go(`/match/${id}`, `translate(${x}px, ${y}px)`, `${size} × ${size}`)',
    "@Component({ selector: 'a b', styles: 'p { color: red }', host: { class: 'card wide' } }) class A {}",
  ],
});

new RuleTester({ languageOptions: { parser: angular.templateParser } }).run(
  'in a template',
  textInTemplate,
  {
    invalid: caughtOnce([
      '<p>Your turn</p>',
      '<p>{{ seconds }} s</p>',
      '@if (isOver) {} @else { <b>against</b> }',
      '@for (ship of ships; track ship) {} @empty { None }',
      '<button *cdkMenu aria-label="close"></button>',
      '<img alt="chart" />',
      '<bs-frame heading="Leaderboards" />',
      '<a title="{{ name }} won"></a>',
      `<a [attr.aria-label]="'remove ' + name"></a>`,
      `<p>{{ isHit ? 'hit' : t('miss') }}</p>`,
      '<p>{{ `${count} left` }}</p>',
      `<p>{{ t('won', { name: name ?? 'Rival' }) }}</p>`,
      `@let state = isSunk ? 'Sunk' : '';`,
      `<a (click)="say('Well done')"></a>`,
    ]),
    valid: [
      `<p [title]="t('turn.yours')">{{ t('left', { count, side: 'own' }) }}</p>`,
      '<p>{{ size }} × {{ size }} · 100%</p>',
      `<p>{{ phase === 'battle' ? t('fire') : '' }}</p>`,
      `<a class="button plain" routerLink="/join" [class]="isOn ? 'tag good' : ''"></a>`,
      `<input aria-keyshortcuts="Enter" (keydown)="$event.key === 'Enter' && send()" />`,
      '<svg viewBox="0 0 30 20"><path d="M0 7h30v6H0z" /></svg>',
    ],
  },
);
