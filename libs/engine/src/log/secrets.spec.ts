// Each party is played twice, with the same commands and dice. The second time, whatever one captain
// has not found lies elsewhere. They and the shared screen must not be able to tell the two apart.
import fc from 'fast-check';
import { checkWeapon } from '../decide/weapons';
import { allSquares } from '../geometry/square';
import { dealLayout } from '../layout/deal';
import { isValidSuggestion } from '../match/suggestions';
import { pick } from '../random';
import { WEAPONS } from '../rules/weapons';
import { seededRandom } from '../seeded-random';
import {
  anyRules,
  layoutsElsewhere,
  player,
  randomFire,
  SYSTEM,
  Table,
  wildFire,
} from '../../testing';

const SCREEN = player('screen');
const WATCHER = player('watcher');

const anyParty = fc.record({
  rules: anyRules,
  carried: fc.array(fc.constantFrom(undefined, ...WEAPONS), { minLength: 6, maxLength: 6 }),
  people: fc.integer({ min: 1, max: 3 }),
  ai: fc.array(fc.constant('recruit'), { maxLength: 2 }),
  /** How often the fleets are placed and given up, for the lobby and other sides. */
  falseStarts: fc.nat(2),
  ending: fc.constantFrom('battle', 'battle', 'battle', 'closed in the lobby'),
  seed: fc.nat(),
});

const withoutSeals = (events) => events.map((event) => ({ ...event, seals: null }));

/** A party that keeps what was done in it, and all that the watcher and the screen were told. */
class World extends Table {
  readonly script = [];
  readonly told = [];

  /** `layoutAt` says where the fleet of the `FleetPlaced` with that version lies. */
  constructor(
    request,
    seed,
    private readonly layoutAt,
  ) {
    super(request, seed);
  }

  override context(actor) {
    let version = this.log.version;
    // The rules deal each fleet just before they record it, and may deal several for one command.
    const hideFleet = (_, rules) => {
      const dealt = this.layoutAt(version, rules);
      version = dealt.version;
      return dealt.layout;
    };
    return { ...super.context(actor), hideFleet };
  }

  act(who, command) {
    const { version, match } = this.log;
    const sent =
      command.type === 'place'
        ? { ...command, layout: this.layoutAt(version, match.rules).layout }
        : command;
    this.now += command.type === 'tick' ? 30_000 : 1000;
    const result = this.attempt(who, sent);
    this.script.push([who, command]);
    this.told.push([command, result.ok || result, this.seenSince(version)]);
    // As by a phone that reloads, which is sent the old events by today's sides.
    if (command.type !== 'fire') this.told.push(this.seenSince(0));
    return result;
  }

  seenSince(version) {
    const viewers = [this.match.viewerFor(WATCHER.playerId), 'onlooker'];
    return JSON.stringify(
      viewers.map((viewer) => withoutSeals(this.log.visibleTo(viewer, version))),
    );
  }

  /** What the server would answer now, from the state that knows every fleet, wherever one aimed. */
  answers() {
    const { match } = this;
    if (!match.turn) return [];
    const { seat } = match.turn;
    return match.captains.flatMap(({ seat: target }) =>
      allSquares(match.rules.size).map((square) =>
        [
          isValidSuggestion(match, { seat, target, square }),
          WEAPONS.map(
            (weapon) =>
              checkWeapon(match, seat, target, { weapon, square, direction: 'down' })?.key,
          ),
        ].join(),
      ),
    );
  }
}

function meddleInLobby(world, random) {
  for (let step = 0; step < 4; step++) {
    const { seat } = pick(random, world.match.captains);
    const commands = [
      { type: 'setSide', seat, side: pick(random, [0, 1, 2]) },
      { type: 'setSide', seat, side: pick(random, [0, 1]) },
      { type: 'dealSides', sides: pick(random, [2, 2, 3, null]) },
      { type: 'setWeapons', on: random() < 0.8 },
    ];
    world.act(SCREEN, pick(random, commands));
  }
}

function placeFleets(world) {
  if (!world.act(SCREEN, { type: 'start' }).ok) {
    world.act(SCREEN, { type: 'dealSides', sides: 2 });
    world.act(SCREEN, { type: 'start' });
  }
  for (const { seat } of world.match.people) {
    world.act(seat, { type: 'place' });
    world.act(seat, { type: 'ready' });
  }
}

function nextInBattle({ match, log }, random) {
  const { seat } = pick(random, match.captains);
  const turns = log.events.filter(({ type }) => type === 'TurnStarted');
  if (random() < 0.85)
    return [match.turn.seat, (random() < 0.7 ? wildFire : randomFire)(match, random)];
  return pick(random, [
    [SYSTEM, { type: 'tick' }],
    [SYSTEM, { type: 'rewind', toVersion: pick(random, turns.slice(-4)).version }],
    [seat, { type: 'resign' }],
    [SCREEN, { type: 'removeCaptain', seat }],
  ]);
}

/** Up to the command that would end the battle, since that shows every fleet to everybody. */
function playFirst(request, { people, falseStarts, ending, seed }) {
  const random = seededRandom(seed + 1);
  const world = new World(request, seed, (version, rules) => ({
    version,
    layout: dealLayout(rules, random),
  }));
  for (let name = 0; name < people; name++) world.act(player(name), { type: 'join' });
  for (let round = 0; round <= falseStarts; round++) {
    if (random() < 0.7 || round === falseStarts) world.act(WATCHER, { type: 'join' });
    meddleInLobby(world, random);
    if (round === falseStarts) break;
    placeFleets(world);
    world.act(SCREEN, { type: 'backToLobby' });
  }
  if (ending === 'battle') placeFleets(world);
  else world.act(SCREEN, { type: 'closeRoom' });
  while (world.match.turn && world.script.length < 70) {
    const [log, told] = [world.log, world.told.length];
    world.act(...nextInBattle(world, random));
    if (!world.match.outcome) continue;
    world.log = log;
    world.told.length = told;
    world.script.pop();
    break;
  }
  return world;
}

it('tells a rival and the shared screen nothing of a ship not found, whatever the weapons and sides', () => {
  const met = { differing: 0, withAlly: 0, rivalTurnedAlly: 0, kinds: new Set() };
  const property = fc.property(anyParty, (party) => {
    const { rules, carried, ai, seed } = party;
    const fleet = rules.fleet.map((ship, index) => {
      const weapon = rules.turn !== 'salvo' && carried[index];
      return weapon ? { ...ship, weapon } : ship;
    });
    const request = { preset: 'party', rules: { ...rules, fleet }, ai };
    const one = playFirst(request, party);

    const { events } = one.log;
    const layouts = layoutsElsewhere(events, WATCHER.playerId, seededRandom(seed + 2));
    const other = new World(request, seed, (after) => {
      const version = [...layouts.keys()].find((placedAt) => placedAt > after);
      return { version, layout: layouts.get(version) };
    });
    for (const step of one.script) other.act(...step);

    expect(other.told).toEqual(one.told);
    expect(other.answers()).toEqual(one.answers());
    // Both worlds have the same salts, with which the seals would give the layouts away.
    expect(one.seenSince(0)).not.toMatch(/"salts":\[[^\]]*"/);

    const changed = other.log.events.filter(
      ({ layout, version }) =>
        JSON.stringify(layout) !== JSON.stringify(events[version - 1].layout),
    );
    const allies = one.match
      .alliesOf(one.match.viewerFor(WATCHER.playerId))
      .map(({ seat }) => seat);
    met.differing += Number(changed.length > 0);
    met.withAlly += Number(allies.length > 0);
    met.rivalTurnedAlly += Number(changed.some(({ seat }) => allies.includes(seat)));
    for (const { type, weapon, contact, auto } of events)
      met.kinds.add(auto ? 'clock' : weapon === 'sonar' ? `contact ${contact}` : (weapon ?? type));
  });
  fc.assert(property, { seed: 25, numRuns: 80 });

  // Or the property would hold of nothing.
  expect(met.differing).toBeGreaterThan(50);
  expect(met.withAlly).toBeGreaterThan(25);
  expect(met.rivalTurnedAlly).toBeGreaterThan(10);
  expect([...met.kinds]).toEqual(
    expect.arrayContaining([
      ...['airstrike', 'barrage', 'torpedo', 'strafe', 'contact true', 'contact false', 'clock'],
      ...['MatchRewound', 'SeatChanged', 'CaptainResigned', 'RoomClosed', 'WeaponsChanged'],
    ]),
  );
});
