/** The page as a player handles it, under the names that the Playwright tests use. */
import { boardPart, squareSelector } from '../src/names';
import { PASSWORD } from '../src/set-up';

Cypress.on('window:before:load', ({ navigator }) => {
  // A page that the service worker answers does not pass through Cypress, which then cannot drive it.
  delete Object.getPrototypeOf(navigator).serviceWorker;
  Object.defineProperty(navigator, 'languages', { value: ['en-GB'] });
});

const DIALOG = '[role="dialog"]';

/** `contains` would take a string for part of a text, and does not trim. */
const exactly = (text) => new RegExp(`^\\s*${text}\\s*$`);

export const named = (name) => `[data-testid="${name}"]`;
export const part = (name) => cy.get(named(name));
export const labelled = (label) => cy.get(`[aria-label="${label}"]`);
export const button = (name) => cy.contains('button', exactly(name));
export const link = (name) => cy.contains('a', exactly(name));
export const square = (side, label) => cy.get(`${named(boardPart(side))} ${squareSelector(label)}`);

/** Fills in the open dialog's fields, by their labels, and presses one of its buttons. */
export function submit(action, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields))
    cy.contains(`${DIALOG} label`, label).find('input').type(text);
  cy.contains(`${DIALOG} button`, exactly(action)).click();
}

/** Cypress hands the reply's cookie on to the browser. */
export function visitAs(name, path) {
  cy.request('POST', '/api/sessions', { name, password: PASSWORD });
  cy.visit(path);
}
