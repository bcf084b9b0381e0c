import type { ShipForms } from './catalogue';
import { currentLanguage } from './language';
import { listOf } from './lists';

function formsOf(logged: string): ShipForms {
  const { ships } = currentLanguage();
  const forms = Object.hasOwn(ships, logged) ? ships[logged] : ships['other'];
  return Object.fromEntries(
    Object.entries(forms ?? {}).map(([form, text]) => [form, text.replace('{name}', () => logged)]),
  );
}

/** What a ship is called on screen. A name that a player made up stays as it is. */
export function shipName(logged: string): string {
  return formsOf(logged)['name'] ?? logged;
}

/**
 * What a message may say of the ships that one parameter holds. For `ship`, their names are `ship`,
 * their number is `ship_count`, and a form such as `gender` is `ship_gender`.
 */
export function shipParams(
  param: string,
  logged: readonly string[],
): Record<string, string | number> {
  const ships = logged.map(formsOf);
  const forms = Object.keys(formsOf('other')).map((form): [string, string] => [
    form === 'name' ? param : `${param}_${form}`,
    listOf(ships.map((ship) => ship[form] ?? '')),
  ]);
  return { ...Object.fromEntries(forms), [`${param}_count`]: logged.length };
}
