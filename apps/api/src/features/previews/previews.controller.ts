import { accept, type Checked } from '@battleship/engine';
import type { Language } from '@battleship/words';
import { Controller, StreamableFile } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import { normalizeIp } from '@nestjs/throttler';
import { languageOfReply } from '../../ground/languages';
import { valueOrThrow } from '../../ground/refusals';
import { LiveSite } from '../../ground/site/live-site';
import { Route, type Call } from '../../identity/access/route';
import { fingerprintOf } from './fingerprint';
import { Pictures } from './pictures';
import { GAME } from './subject';
import { Subjects, type Found } from './subjects';

type Asking = Pick<Call<'GET picture'>, 'query' | 'caller' | 'address' | 'request' | 'response'>;

const PNG = 'image/png';

@Controller()
export class PreviewsController {
  constructor(
    private readonly subjects: Subjects,
    private readonly pictures: Pictures,
    private readonly site: LiveSite,
  ) {}

  @Route('GET picture')
  @ApiProduces(PNG)
  game(call: Call<'GET picture'>): Promise<StreamableFile> {
    return this.send(() => accept({ subject: GAME, events: () => [] }), 'battleship', call);
  }

  @Route('GET matches/:id/picture')
  @ApiProduces(PNG)
  match(call: Call<'GET matches/:id/picture'>): Promise<StreamableFile> {
    const { id } = call.params;
    return this.send((language) => this.subjects.ofMatch(id, language), `battleship-${id}`, call);
  }

  @Route('GET tournaments/:id/picture')
  @ApiProduces(PNG)
  tournament(call: Call<'GET tournaments/:id/picture'>): Promise<StreamableFile> {
    const { id } = call.params;
    return this.send(
      (language) => this.subjects.ofTournament(id, language),
      `battleship-${id}`,
      call,
    );
  }

  @Route('GET invitations/:code/picture')
  @ApiProduces(PNG)
  invitation(call: Call<'GET invitations/:code/picture'>): Promise<StreamableFile> {
    const { code } = call.params;
    return this.send(
      (language) => this.subjects.ofCode(code, language),
      `battleship-${code}`,
      call,
    );
  }

  private async send(
    find: (language: Language) => Checked<Found> | Promise<Checked<Found>>,
    name: string,
    { query, caller, address, request, response }: Asking,
  ): Promise<StreamableFile> {
    const language = languageOfReply(response, query.lang);
    const found = valueOrThrow(await find(language));
    const { name: siteName } = this.site.current;
    const tag = `"${fingerprintOf(found.subject, language, siteName)}"`;
    const isKnown = request.get('If-None-Match')?.includes(tag) ?? false;
    const png = isKnown
      ? new Uint8Array()
      : valueOrThrow(
          await this.pictures.of(
            found,
            language,
            siteName,
            caller?.player.id ?? normalizeIp(address),
          ),
        );
    // A copy may be kept, but is checked before each use: its players may be renamed or erased.
    response.status(isKnown ? 304 : 200).set({ ETag: tag, 'Cache-Control': 'private, no-cache' });
    // Some chat apps show it straight from here, in their own pages.
    if (!this.site.isMembersOnly || found.subject === GAME)
      response.set('Cross-Origin-Resource-Policy', 'cross-origin');
    return new StreamableFile(png, { type: PNG, disposition: `inline; filename="${name}.png"` });
  }
}
