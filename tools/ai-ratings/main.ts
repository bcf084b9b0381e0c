// Works out `AI_RATINGS`. Run it again when a level's aiming or hiding changes:
// node tools/launch.mjs ai-ratings
import { chanceOfWinning, fitRatings, playRoundRobin } from '@battleship/ai';

const GAMES = 1000;
const SEED = 2026;

const meetings = playRoundRobin(GAMES, SEED);
const ratings = fitRatings(meetings);
console.table(
  meetings.map((meeting) => {
    const chance = chanceOfWinning(ratings[meeting.one] - ratings[meeting.other]);
    return { ...meeting, expected: Math.round(meeting.games * chance) };
  }),
);
console.table(ratings);
