import fc from 'fast-check';
import { dealLayout } from '../layout/deal';
import { checkPlacement } from '../layout/check-layout';
import { allPlacements, squaresOf } from '../layout/placement';
import { shuffled } from '../random';
import { seededRandom } from '../seeded-random';
import { battle, deploy, placing, playOut, randomFire } from '../../testing';
import { anySetup } from '../../testing/arbitraries';
import { replay } from './match-log';
import { redact } from './redact';

describe('redaction', () => {
  const { log } = battle('DD');
  const ofType = (viewer, type) => log.visibleTo(viewer).filter((event) => event.type === type);

  it('shows a layout to its owner alone', () => {
    const seen = (viewer) => ofType(viewer, 'FleetPlaced').map((event) => 'layout' in event);
    expect([seen(0), seen(1), seen('onlooker')]).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
  });

  it.each([0, 1, 'onlooker'])('keeps the salts from %s', (viewer) => {
    expect(Object.keys(ofType(viewer, 'BattleStarted')[0])).toEqual([
      'version',
      'at',
      'type',
      'seals',
    ]);
  });

  it('lets no field through that it has not been told of', () => {
    for (const event of log.events)
      expect(redact({ ...event, secret: 1 }, 0, log.match)).not.toHaveProperty('secret');
  });
});

/** Moves the ships that nothing has touched to other open water. */
function moveUntouchedShips(sector, random) {
  const layout = [...sector.layout];
  const isOpen = (place, length) =>
    squaresOf(place, length).every((at) => sector.markAt(at) === 'open');
  sector.ships.forEach(({ damage, length }, index) => {
    if (damage > 0) return;
    layout[index] = shuffled(random, allPlacements(length, sector.size)).find(
      (place) => isOpen(place, length) && !checkPlacement(sector.rules, layout, index, place),
    );
  });
  return layout;
}

it('tells a rival and an onlooker the same, seals apart, wherever the hidden ships lie', () => {
  let differing = 0;
  const property = fc.property(anySetup, fc.nat(25), (setup, turns) => {
    const random = seededRandom(setup[2] + 1);
    const one = placing(...setup);
    const layouts = one.match.captains.map(() => dealLayout(one.match.rules, random));
    deploy(one, (seat) => layouts[seat]);
    const shots = [];
    while (shots.length < turns && one.match.turn) {
      shots.push([one.match.turn.seat, randomFire(one.match, random)]);
      one.send(...shots.at(-1));
    }
    fc.pre(one.match.phase === 'battle');

    const moved = one.match.captains.map(({ seat, sector }) =>
      seat === 0 ? layouts[0] : moveUntouchedShips(sector, random),
    );
    const other = deploy(placing(...setup), (seat) => moved[seat]);
    for (const shot of shots) other.send(...shot);

    if (JSON.stringify(moved) !== JSON.stringify(layouts)) differing++;
    const told = (table, viewer) =>
      table.log.visibleTo(viewer).map((event) => ({ ...event, seals: null }));
    for (const viewer of [0, 'onlooker']) expect(told(other, viewer)).toEqual(told(one, viewer));
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
  expect(differing).toBeGreaterThan(40);
});

it('gives every viewer the same marks, turn and result as the server, with no gap in versions', () => {
  const publicPart = ({ version, turn, outcome, captains }) => ({
    version,
    turn,
    outcome,
    sectors: captains.map(({ sector }) => [sector.marks, sector.shipsAfloat]),
  });
  const property = fc.property(anySetup, fc.nat(), (setup, cut) => {
    const { log } = playOut(deploy(placing(...setup)));
    const version = (cut % log.version) + 1;
    for (const viewer of [0, 1, 'onlooker']) {
      const seen = log.visibleTo(viewer);
      expect(publicPart(replay(seen.slice(0, version)))).toEqual(
        publicPart(replay(log.events.slice(0, version))),
      );
      expect(replay(seen)).toEqual(log.match);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 20 });
});
