const named = (name) => `[data-testid="${name}"]`;
const square = (board, label) => `${named(board)} [data-square="${label}"]`;

function centreOf($element) {
  const { left, top, width, height } = $element[0].getBoundingClientRect();
  return { clientX: left + width / 2, clientY: top + height / 2 };
}

/** The CDK follows mouse events, and takes a press with no `buttons` or `detail` for a screen reader's. */
function dragToSquare(index, label) {
  const held = { button: 0, buttons: 1, detail: 1, force: true, eventConstructor: 'MouseEvent' };
  cy.get(square('own-board', label)).then(($square) => {
    const there = { ...held, ...centreOf($square) };
    const figure = () => cy.get(named('dock-ship')).eq(index).find('bs-ship');
    figure().trigger('pointerdown', 'left', held);
    figure().trigger('mousedown', 'left', held);
    // The first move starts the drag, and the second carries the ship.
    cy.get('body').trigger('mousemove', there);
    cy.get('body').trigger('mousemove', there);
    cy.get(named('preview')).should('have.attr', 'data-legal', 'true');
    cy.get('body').trigger('mouseup', there);
  });
  cy.get(named('placed-ship')).should('have.length', index + 1);
}

function fightToTheEnd() {
  cy.get('main')
    .should(($main) => {
      const isOver = $main.find(named('verdict')).length > 0;
      expect(isOver || $main.find(named('turn')).text().includes('Your turn')).to.equal(true);
    })
    .then(($main) => {
      if ($main.find(named('verdict')).length > 0) return;
      const label = $main.find(`${named('enemy-board')} [data-mark="open"]`).attr('data-square');
      cy.get(square('enemy-board', label)).click();
      cy.get(named('fire')).should('have.attr', 'aria-disabled', 'false').click();
      cy.get(square('enemy-board', label)).should('not.have.attr', 'data-mark', 'open');
      fightToTheEnd();
    });
}

describe('a match against the AI', () => {
  it('is placed by dragging, fought to the end and played again', () => {
    cy.visit('/');
    cy.get(named('play')).click();
    ['A1', 'C1', 'E1', 'G1', 'I1'].forEach((label, index) => dragToSquare(index, label));
    cy.get(named('ready')).click();

    fightToTheEnd();
    cy.contains(named('verdict'), /You Win!|AI Wins!/).should('be.visible');
    cy.get(`${named('enemy-board')} bs-ship`).should('have.length', 5);

    cy.get(named('play-again')).click();
    cy.get(named('dock-ship')).should('have.length', 5);
  });
});
