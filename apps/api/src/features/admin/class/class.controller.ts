import type { ClassCheck, ClassList, ClassReply, SlipWords } from '@battleship/contracts';
import { formText, inLanguage, slipText } from '@battleship/words';
import { languageCodes, readLanguage } from '@battleship/words/files';
import { Controller } from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { basePathOf } from '../../../ground/http/base-path';
import { reachableOrigin } from '../../../ground/http/reachable-origin';
import { Settings } from '../../../ground/settings';
import { Database } from '../../../ground/storage/database';
import { Route, type Call } from '../../../identity/access/route';
import { candidatesFrom, problemsOf } from './check-names';
import { ClassAccounts } from './class-accounts';
import { readList } from './read-list';

/** The admin app has only English, so what pupils read is put into words here. */
function slipWordsIn(code: string): SlipWords {
  const language = readLanguage(code);
  return inLanguage(language, () => ({
    code,
    language: language.name,
    goTo: slipText('goTo'),
    name: formText('name'),
    password: formText('password'),
    note: slipText('note'),
  }));
}

@Controller()
export class ClassController {
  constructor(
    private readonly accounts: ClassAccounts,
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @Route('POST admin/class/read')
  read({ body }: Call<'POST admin/class/read'>): ClassList {
    return readList(body);
  }

  @Route('POST admin/class/check')
  async check({ body }: Call<'POST admin/class/check'>): Promise<ClassCheck> {
    const candidates = await candidatesFrom(body.names);
    return { problems: await problemsOf(this.database.read, candidates, this.clock.now()) };
  }

  @Route('POST admin/class')
  async create({
    body,
    caller,
    address,
    request: { protocol, host },
  }: Call<'POST admin/class'>): Promise<ClassReply> {
    const made = await this.accounts.advance(body, caller, address);
    if (typeof made === 'number') return { progress: made };
    const inUse = `${protocol}://${host}`;
    // The offline app answers only for addresses inside its path.
    const ending = basePathOf(this.settings) === '' ? '' : '/';
    return {
      slips: made,
      address: (reachableOrigin(inUse, this.settings) ?? inUse) + ending,
      words: languageCodes().map(slipWordsIn),
    };
  }
}
