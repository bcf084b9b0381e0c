import type { Rules } from '@battleship/engine';
import { inviteText } from '@battleship/words/invite';
import { previewText as t } from '@battleship/words/previews';
import type { MatchSubject, ShownCaptain, Subject } from './subject';

export function winnerOf({ captains, winner }: MatchSubject): ShownCaptain | undefined {
  return captains.find(({ seat }) => seat === winner);
}

/** Who plays, for a match that has no winner to tell of. */
export function lineUpOf({ captains, isParty, standing }: MatchSubject): string {
  const [first, second] = captains;
  if (!first || !second) return t(standing === 'lobby' ? 'gathering' : 'calledOff');
  return isParty
    ? t('partyOf', { count: captains.length })
    : t('against', { name: first.name, rival: second.name });
}

export function standingInWords({ standing, rulesName: rules, shots }: MatchSubject): string {
  return standing === 'won'
    ? t('standing.won', { rules, shots })
    : t(`standing.${standing}`, { rules });
}

export function termsOf({
  turn,
  contact,
  clockSeconds: seconds,
  daysPerTurn: days,
}: Rules): string[] {
  const clock = seconds === null ? inviteText('noClock') : inviteText('clock', { seconds });
  return [
    inviteText(`turn.${turn}`),
    inviteText(`contact.${contact}`),
    days ? inviteText('days', { days }) : clock,
  ];
}

function resultOf(subject: MatchSubject): string {
  const winner = winnerOf(subject);
  const rival = subject.captains.find((captain) => captain !== winner);
  if (!winner || !rival) return lineUpOf(subject);
  return subject.isParty
    ? t('winsParty', { name: winner.name, count: subject.captains.length })
    : t('beats', { name: winner.name, rival: rival.name });
}

/** What a chat app writes beside the picture. */
export function captionOf(subject: Subject): { title: string; description: string } {
  switch (subject.kind) {
    case 'game':
      return { title: t('game'), description: `${t('motto')} ${t('offer')}` };
    case 'match':
      return { title: resultOf(subject), description: standingInWords(subject) };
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
