import { BUTTON, LINK, PART, TEXT } from '../src/names';
import { labelled, link, part, square, visitAs } from './page';
import type { Duel } from './tasks';

it('a finished match is reviewed, and replayed both ways', () => {
  cy.task<Duel>('duelResignedBySecond', ['Anne', 'Mary']).then(({ matchId, first, second }) => {
    const shows = (move, firstShot, secondShot) => {
      part(PART.move).should('have.text', `${move} / 2`);
      square(`seat-${second.seat}`, 'A1').should('have.attr', 'data-mark', firstShot);
      square(`seat-${first.seat}`, 'B1').should('have.attr', 'data-mark', secondShot);
    };
    visitAs(first.name, `/match/${matchId}`);
    part(PART.verdict).should('contain.text', TEXT.youWin);
    link(LINK.review).click();
    part(PART.summary).should('contain.text', first.name);
    cy.get('bs-board bs-ship').should('have.length', 10);

    shows(0, 'open', 'open');
    labelled(BUTTON.next).click();
    shows(1, 'hit', 'open');
    labelled(BUTTON.next).click();
    shows(2, 'hit', 'miss');
    labelled(BUTTON.back).click();
    shows(1, 'hit', 'open');
  });
});
