import { HttpClient, type Download } from '@battleship/client';
import type {
  AuditEntry,
  Dossier,
  Inspection,
  MatchRecord,
  Overview,
  Page,
  PlayerRecord,
  ReportCase,
  ReportRecord,
} from '@battleship/contracts';
import type { Result } from '@battleship/engine';

export type Query = Readonly<Record<string, string>>;

interface Lists {
  players: PlayerRecord;
  matches: MatchRecord;
  reports: ReportRecord;
  audit: AuditEntry;
}

export interface Subject {
  readonly kind: 'players' | 'matches' | 'reports';
  readonly id: string;
}

const pathOf = ({ kind, id }: Subject): string => `admin/${kind}/${encodeURIComponent(id)}`;
export const searchOf = (query: Query): string => new URLSearchParams(query).toString();

/** The routes for staff, which players' programs have no use for. */
export class AdminClient extends HttpClient {
  claim(token: string): Promise<Result<unknown>> {
    return this.request('POST', 'admin/setup', { token });
  }

  overview(): Promise<Result<Overview>> {
    return this.request('GET', 'admin/overview');
  }

  list<Name extends keyof Lists>(name: Name, query: Query): Promise<Result<Page<Lists[Name]>>> {
    return this.request('GET', `admin/${name}?${searchOf(query)}`);
  }

  playersCsv(query: Query): Promise<Result<Download>> {
    return this.download(`admin/players.csv?${searchOf(query)}`);
  }

  dossier(id: string): Promise<Result<Dossier>> {
    return this.request('GET', pathOf({ kind: 'players', id }));
  }

  reportCase(id: string): Promise<Result<ReportCase>> {
    return this.request('GET', pathOf({ kind: 'reports', id }));
  }

  inspect(id: string, as: string, after: number): Promise<Result<Inspection>> {
    return this.request(
      'GET',
      `${pathOf({ kind: 'matches', id })}?${searchOf({ as, after: String(after) })}`,
    );
  }

  act<Reply = unknown>(subject: Subject, verb: string, body: object): Promise<Result<Reply>> {
    return this.request('POST', `${pathOf(subject)}/${verb}`, body);
  }
}
