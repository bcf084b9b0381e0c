import { boardPart, BUTTON, LABEL, PART, TEXT } from '../src/names';
import { PASSWORD } from '../src/set-up';
import { button, named, part, square, submit } from './page';

const ENEMY = named(boardPart('enemy'));

function centreOf($element) {
  const { left, top, width, height } = $element[0].getBoundingClientRect();
  return { clientX: left + width / 2, clientY: top + height / 2 };
}

/** The CDK follows mouse events, and takes a press with no `buttons` or `detail` for a screen reader's. */
function dragToSquare(index, label) {
  const held = { button: 0, buttons: 1, detail: 1, force: true, eventConstructor: 'MouseEvent' };
  square('own', label).then(($square) => {
    const there = { ...held, ...centreOf($square) };
    const figure = () => part(PART.dockShip).eq(index).find('bs-ship');
    figure().trigger('pointerdown', 'left', held);
    figure().trigger('mousedown', 'left', held);
    // The first move starts the drag, and the second carries the ship.
    cy.get('body').trigger('mousemove', there);
    cy.get('body').trigger('mousemove', there);
    part(PART.preview).should('have.attr', 'data-legal', 'true');
    cy.get('body').trigger('mouseup', there);
  });
  part(PART.placedShip).should('have.length', index + 1);
}

function fightToTheEnd() {
  const isOver = ($main) => $main.find(named(PART.verdict)).length > 0;
  cy.get('main')
    .should(($main) => {
      expect(isOver($main) || $main.find(named(PART.turn)).text() === TEXT.yourTurn).to.equal(true);
    })
    .then(($main) => {
      if (isOver($main)) return;
      const label = $main.find(`${ENEMY} [data-mark="open"]`).attr('data-square');
      square('enemy', label).click();
      part(PART.fire).should('have.attr', 'aria-disabled', 'false').click();
      square('enemy', label).should('not.have.attr', 'data-mark', 'open');
      fightToTheEnd();
    });
}

it('a newcomer signs up, drags a fleet into place, fights the AI and plays again', () => {
  cy.visit('/');
  button(BUTTON.signUp).click();
  submit(BUTTON.signUp, { [LABEL.name]: 'Horatio', [LABEL.password]: PASSWORD });
  button(BUTTON.saved).click();
  part(PART.playerName).should('have.text', 'Horatio');

  button(BUTTON.play).click();
  ['A1', 'C1', 'E1', 'G1', 'I1'].forEach((label, index) => dragToSquare(index, label));
  part(PART.ready).click();

  fightToTheEnd();
  cy.contains(named(PART.verdict), new RegExp(`${TEXT.youWin}|${TEXT.aiWins}`)).should(
    'be.visible',
  );
  cy.get(`${ENEMY} bs-ship`).should('have.length', 5);

  button(BUTTON.playAgain).click();
  part(PART.dockShip).should('have.length', 5);
});
