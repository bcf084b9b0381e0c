import { flagSchema } from '@battleship/contracts';
import { drawFace, flagFromId, BLANK_FLAG, drawFlag } from '.';

const ids = Array.from({ length: 300 }, (_, n) => `${(n * 2654435761).toString(36)}player`);

it('gives a player who has not chosen a flag of two colours, the same each time', () => {
  for (const id of ids) {
    const flag = flagSchema.parse(flagFromId(id));
    expect(flag.field).not.toBe(flag.charge);
    expect(flagFromId(id)).toEqual(flag);
  }
});

it('seldom gives two players the same one', () => {
  expect(new Set(ids.map((id) => JSON.stringify(flagFromId(id)))).size).toBeGreaterThan(150);
});

it('draws the flag that was chosen, and none for somebody who has gone', () => {
  const flag = { pattern: 'anchor', field: 'orange', charge: 'black' } as const;
  expect(drawFace({ player: { id: 'anne', flag } })).toEqual(drawFlag(flag));
  expect(drawFace({ player: { id: 'anne', flag, former: true } })).toEqual(BLANK_FLAG);
});

it('draws each AI differently', () => {
  const levels = ['recruit', 'officer', 'captain', 'admiral'] as const;
  expect(new Set(levels.map((ai) => JSON.stringify(drawFace({ ai })))).size).toBe(4);
});
