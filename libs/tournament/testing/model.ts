import type { FormatName, TournamentEvent } from '../src';

interface Sheet {
  id: string;
  rows: Row[];
}

interface Row {
  sheets: Sheet[];
  result?: string;
  winner?: Sheet;
  isVoid?: boolean;
}

/** Scores a log on paper, with a sheet for each entry. It shares no code with the library. */
export function scoreByHand(format: FormatName, events: readonly TournamentEvent[]) {
  const sheets: Sheet[] = [];
  const rows = new Map<number, Row>();
  const sheetOf = (id?: string | null) => sheets.find((sheet) => sheet.id === id);
  const open = (id: string) => sheetOf(id) ?? sheets[sheets.push({ id, rows: [] }) - 1];

  for (const event of events) {
    if (event.type === 'EntriesSwapped') {
      const [from, to] = [sheetOf(event.from), sheetOf(event.to)];
      if (from) from.id = event.to;
      if (to) to.id = event.from;
    } else if (event.type === 'PairingsMade') {
      for (const { id, playerIds, outcome } of event.pairings) {
        const both = playerIds.map(open);
        const row = { sheets: both, result: outcome?.result, winner: sheetOf(outcome?.winnerId) };
        rows.set(id, row);
        for (const sheet of both) sheet.rows.push(row);
      }
    } else if (event.type === 'PairingSettled') {
      const { result, winnerId } = event;
      Object.assign(rows.get(event.pairingId), { result, winner: sheetOf(winnerId) });
    } else if (event.type === 'PairingVoided') {
      rows.get(event.pairingId).isVoid = event.voided;
    }
  }

  const counted = (sheet: Sheet) =>
    sheet.rows.filter(
      ({ result, isVoid }) => !isVoid && ['played', 'forfeit', 'decided'].includes(result),
    );
  const pointsOf = (sheet: Sheet): number => {
    const form = counted(sheet).map(({ winner }) => (winner === sheet ? 'W' : 'L'));
    const runs = form.join('').match(/W+/g) ?? [];
    if (format === 'arena')
      return sum(runs.map(({ length }) => (length > 2 ? 4 * length - 4 : 2 * length)));
    const byes = format === 'swiss' ? sheet.rows.filter(({ result }) => result === 'bye') : [];
    return runs.join('').length + byes.length;
  };
  const rivalsPoints = (sheet: Sheet, list: Row[]) =>
    sum(list.map((row) => pointsOf(row.sheets.find((other) => other !== sheet))));

  return (id: string) => {
    const sheet = open(id);
    const won = counted(sheet).filter(({ winner }) => winner === sheet);
    return {
      points: pointsOf(sheet),
      wins: won.length,
      losses: counted(sheet).length - won.length,
      ...(format === 'swiss' && { buchholz: rivalsPoints(sheet, counted(sheet)) }),
      ...((format === 'swiss' || format === 'round-robin') && {
        sonnebornBerger: rivalsPoints(sheet, won),
      }),
    };
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
