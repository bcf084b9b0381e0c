import type { HuntCalendar, Player } from '@battleship/contracts';
import { Between, type EntityManager } from 'typeorm';
import { HuntRow } from '../../../play/read-models/hunt.entity';
import { ownSeatsOf } from '../../../play/read-models/own-seats';
import { byDate, ownAmong, toOwnHunt } from '../hunts/own-hunts';
import { streaksOf } from './streaks';

async function daysOf(
  manager: EntityManager,
  playerId: string,
  month: string,
): Promise<HuntCalendar['days']> {
  const hunts = await manager.find(HuntRow, {
    where: { playerId, date: Between(`${month}-01`, `${month}-31`) },
    order: { date: 'ASC' },
  });
  const days: HuntCalendar['days'] = [];
  for (const [date, ofDate] of byDate(hunts)) {
    const own = await ownAmong(manager, ofDate);
    if (own) days.push({ date, ...toOwnHunt(own) });
  }
  return days;
}

/** What a person's API tokens hunted is among their days, and in none of the figures. */
export async function calendarOf(
  manager: EntityManager,
  player: Player,
  today: string,
  month: string,
): Promise<HuntCalendar> {
  const sunk = { ...ownSeatsOf(player), counts: true, ending: 'sunk', voided: false } as const;
  // Years of hunts are read here, and making an entity of each row would take most of the time.
  const onTime = await manager
    .createQueryBuilder(HuntRow, 'h')
    .select('h.date', 'date')
    .addSelect('h.shots', 'shots')
    .where({ ...sunk, onTime: true })
    .orderBy('h.date')
    .getRawMany<{ date: string; shots: number }>();
  return {
    ...streaksOf(
      onTime.map(({ date }) => date),
      today,
    ),
    played: await manager.countBy(HuntRow, sunk),
    bestShots: onTime.length > 0 ? Math.min(...onTime.map(({ shots }) => shots)) : null,
    days: await daysOf(manager, player.id, month),
  };
}
