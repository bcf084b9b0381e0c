import { BUTTON, LABEL, LINK, PART, TEXT } from '../src/names';
import { PASSWORD } from '../src/set-up';
import { button, labelled, link, part, square, submit, visitAs } from './page';
import type { Duel } from './tasks';

it('a report leads to a ban, which both players see', () => {
  cy.task('admin', 'Warden');
  cy.task<Duel>('duelWithFirstReported', ['Jack', 'Grace']).then(({ matchId, first, second }) => {
    visitAs('Warden', '/');
    labelled(BUTTON.menu).click();
    link(LINK.admin).click();
    link(LINK.reports).click();
    link(LINK.stalling).click();
    part(PART.evidence).should('contain.text', first.name);
    button(BUTTON.ban).click();
    submit(BUTTON.ban, { [LABEL.reason]: 'Kept the rival waiting' });
    part(PART.status).should('have.text', TEXT.resolved);

    visitAs(second.name, `/match/${matchId}`);
    part(PART.verdict).should('contain.text', TEXT.youWin);
    const credentials = { name: first.name, password: PASSWORD };
    cy.request({ method: 'POST', url: '/api/sessions', body: credentials, failOnStatusCode: false })
      .its('body.message')
      .should('contain', 'The reason given: Kept the rival waiting');
  });
});

it('a rewind takes a captain’s boards back', () => {
  cy.task('admin', 'Umpire');
  cy.task<Duel>('duel', ['Drake', 'Cook']).then(({ matchId, first }) => {
    visitAs('Umpire', `/admin/matches/${matchId}`);
    labelled(LABEL.events).should('contain.text', 'at B1');
    labelled(LABEL.events).contains('button', TEXT.toFire).click();
    cy.contains('button', BUTTON.rewindTo).click();
    submit(BUTTON.rewind, { [LABEL.reason]: 'A misclick' });
    labelled(LABEL.events).find('s').first().should('contain.text', 'at A1');

    visitAs(first.name, `/match/${matchId}`);
    part(PART.turn).should('have.text', TEXT.yourTurn);
    square('enemy', 'A1').should('have.attr', 'data-mark', 'open');
    square('own', 'B1').should('have.attr', 'data-mark', 'open');
  });
});
