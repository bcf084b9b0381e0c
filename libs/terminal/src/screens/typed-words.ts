import type { Direction, Weapon } from '@battleship/engine';
import { terminalText as t, terminalWeaponText } from '@battleship/words';

export const directionWord = (direction: Direction): string => t(`typed.${direction}`);

export const weaponWord = (weapon: Weapon): string => terminalWeaponText(`typed.${weapon}`);
