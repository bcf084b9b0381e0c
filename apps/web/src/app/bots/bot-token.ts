import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import { siteAddress } from '@battleship/client/base';
import { CopyButton, CopyField, isolated } from '@battleship/ui';
import { botsText } from '@battleship/words';

/** A bot's new token, and the command that runs the example bot with it. */
@Component({
  selector: 'bs-bot-token',
  imports: [CopyButton, CopyField],
  template: `
    <p role="status">{{ t('copyTokenNow', { name: isolated(name()) }) }}</p>
    <bs-copy-field [label]="t('token')" [text]="token()" />
    <p class="quiet">{{ t('toRun') }}</p>
    <div class="command">
      <code data-testid="bot-command">{{ command() }}</code>
      <bs-copy-button [text]="command()" />
    </div>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
      padding: 12px;
      border: 1px solid var(--accent);
      border-radius: 12px;
      overflow-wrap: anywhere;
      scroll-margin-block: 5rem;
    }
    .command {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 8px;
    }
    code {
      flex: 1 1 14rem;
      font-size: 0.82rem;
      user-select: all;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BotToken {
  readonly name = input.required<string>();
  readonly token = input.required<string>();

  protected readonly t = botsText;
  protected readonly isolated = isolated;
  protected readonly command = computed(() =>
    [`BATTLESHIP_TOKEN=${this.token()}`, 'node', 'dist/examples/bot.js', siteAddress()].join(' '),
  );

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // It is shown only once, and may have come below the fold.
    afterRenderEffect(() => {
      this.token();
      host.scrollIntoView({ block: 'nearest' });
    });
  }
}
