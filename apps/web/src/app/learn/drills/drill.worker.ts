import { generateDrill } from '@battleship/ai';

// Each message asks for one drill.
addEventListener('message', () => postMessage(generateDrill(Math.random)));
