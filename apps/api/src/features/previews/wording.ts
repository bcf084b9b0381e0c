import { hasWeapons, type Rules, type Side } from '@battleship/engine';
import { inviteText, listOf, previewText as t, sideName } from '@battleship/words';
import type { HuntSubject } from './hunt-subject';
import type { MatchSubject, ShownCaptain, Subject } from './subject';
import type { TournamentSubject } from './tournament-subject';

export function winnerOf({ captains, winner }: MatchSubject): ShownCaptain | undefined {
  return captains.find(({ seat }) => seat === winner);
}

/** In order. There are none unless it is a party in sides. */
function sidesAmong(captains: readonly ShownCaptain[]): Side[] {
  return [...new Set(captains.flatMap(({ side }) => side ?? []))].sort();
}

/** Who plays, for a match that has no winner to tell of. */
export function lineUpOf({ captains, isParty, standing }: MatchSubject): string {
  const [first, second] = captains;
  if (!first || !second) return t(standing === 'lobby' ? 'gathering' : 'calledOff');
  const [side, rivalSide, third] = sidesAmong(captains).map(sideName);
  if (third) return t('partyOfSides', { count: captains.length });
  if (side && rivalSide) return t('against', { name: side, rival: rivalSide });
  return isParty
    ? t('partyOf', { count: captains.length })
    : t('against', { name: first.name, rival: second.name });
}

export function standingInWords({ standing, rulesName: rules, shots }: MatchSubject): string {
  return standing === 'won'
    ? t('standing.won', { rules, shots })
    : t(`standing.${standing}`, { rules });
}

export function termsOf(rules: Rules): string[] {
  const { turn, contact, clockSeconds: seconds, daysPerTurn: days } = rules;
  const clock = seconds === null ? inviteText('noClock') : inviteText('clock', { seconds });
  return [
    inviteText(`turn.${turn}`),
    ...(hasWeapons(rules) ? [t('weapons')] : []),
    inviteText(`contact.${contact}`),
    days ? inviteText('days', { days }) : clock,
  ];
}

function resultOf(subject: MatchSubject): string {
  const winner = winnerOf(subject);
  const rival = subject.captains.find((captain) => captain !== winner);
  if (!winner || !rival) return lineUpOf(subject);
  if (winner.side !== undefined) {
    const crew = subject.captains.filter(({ side }) => side === winner.side);
    return t('winsForSide', {
      side: sideName(winner.side),
      names: listOf(crew.map(({ name }) => name)),
    });
  }
  return subject.isParty
    ? t('winsParty', { name: winner.name, count: subject.captains.length })
    : t('beats', { name: winner.name, rival: rival.name });
}

/** It is read and written in the server's time zone, and so stays the same date. */
export function huntDateInWords(date: string): string {
  return t('date', { at: new Date(`${date}T12:00`).getTime() });
}

export function huntNewsOf({ standing, shots }: HuntSubject): string {
  return t(`hunt.${standing}`, { shots });
}

export function tournamentNewsOf(subject: TournamentSubject): string {
  const { formatName: format, rulesName: rules, phase, playerCount: count } = subject;
  return [
    t('tournamentTerms', { format, rules }),
    t('entrants', { count }),
    t(`tournament.${phase}`),
  ].join(' · ');
}

function tournamentTitleOf({ name: tournament, code, podium }: TournamentSubject): string {
  const [winner, ...others] = podium.filter(({ rank }) => rank === 1);
  if (winner) return t('winsTournament', { name: winner.name, others: others.length, tournament });
  return t(code === null ? 'namedTournament' : 'joinTournament', { tournament });
}

/** What a chat app writes beside the picture. */
export function captionOf(
  subject: Subject,
  siteName: string | null,
): { title: string; description: string } {
  switch (subject.kind) {
    case 'game':
      return { title: siteName ?? t('game'), description: `${t('motto')} ${t('offer')}` };
    case 'daily':
    case 'solitaire':
    case 'secret-hunt':
      return { title: t(`title.${subject.kind}`), description: t(`about.${subject.kind}`) };
    case 'hunt':
      return {
        title: t('huntOf', { name: subject.hunter.name, date: huntDateInWords(subject.date) }),
        description: huntNewsOf(subject),
      };
    case 'match':
      return { title: resultOf(subject), description: standingInWords(subject) };
    case 'tournament':
      return { title: tournamentTitleOf(subject), description: tournamentNewsOf(subject) };
    case 'invitation': {
      const { isParty, code, captains, rulesName, rules } = subject;
      return {
        title: isParty
          ? t('joinPartyAtGame', { code })
          : t('challengesAtGame', { name: captains[0]?.name ?? t('somebody') }),
        description: t('terms', { rules: rulesName, terms: termsOf(rules).join(' ') }),
      };
    }
  }
}
