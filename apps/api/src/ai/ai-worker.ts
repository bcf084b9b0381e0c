export { chooseMove } from '@battleship/ai';
