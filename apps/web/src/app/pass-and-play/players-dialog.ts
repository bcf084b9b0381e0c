import { DialogRef } from '@angular/cdk/dialog';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  signal,
} from '@angular/core';
import { Router } from '@angular/router';
import { printable } from '@battleship/contracts/plain';
import { remark } from '@battleship/ui';
import { newGameText, passText } from '@battleship/words';
import * as z from 'zod/mini';
import { Segmented } from '../controls/segmented';
import { DeviceMatches } from '../device/device-matches';
import { ChoiceDraft } from '../new-game/choice-draft';
import { FIRST_CHOICE, lastPassChoice, presetOf } from '../new-game/game-choice';
import { RulesChooser } from '../new-game/rules-chooser';
import { seriesOptions } from '../new-game/series-options';
import { Remembered } from '../remembered';

const LONGEST_NAME = 20;

const lastNames = new Remembered(
  'localStorage',
  'battleship.players',
  z.array(z.string().check(z.maxLength(LONGEST_NAME))).check(z.length(2)),
);

const tidied = (name: string): string => printable(name.replace(/\s+/g, ' ').trim());

/** Asks who plays and by which rules, and starts their match. */
@Component({
  selector: 'bs-players-dialog',
  imports: [RulesChooser, Segmented],
  templateUrl: './players-dialog.html',
  styleUrl: '../new-game/new-game-dialog.css',
  styles: '.names { display: grid; grid-template-columns: 1fr 1fr; align-items: end; gap: 8px; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayersDialog {
  private readonly matches = inject(DeviceMatches);
  private readonly router = inject(Router);
  private readonly lifetime = inject(DestroyRef);
  protected readonly dialog = inject(DialogRef);
  protected readonly t = passText;
  protected readonly game = newGameText;
  protected readonly longestName = LONGEST_NAME;
  protected readonly lengths = computed(seriesOptions);
  protected readonly draft = new ChoiceDraft(lastPassChoice.read() ?? FIRST_CHOICE, null);

  protected readonly typed = signal(lastNames.read() ?? ['', '']);
  private readonly names = computed(() =>
    this.typed().map((name, seat) => tidied(name) || passText('unnamed', { number: seat + 1 })),
  );
  private readonly failure = remark();
  private isStarting = false;
  /** What must be put right before they can start. */
  protected readonly refusal = computed(() => {
    const areAlike = new Set(this.names().map((name) => name.toLowerCase())).size === 1;
    return areAlike ? passText('sameNames') : this.draft.refusal()?.message;
  });
  protected readonly problem = computed(() => this.refusal() ?? this.failure());

  protected rename(seat: number, name: string): void {
    this.typed.update((names) => names.with(seat, name));
    // So that a stray tap outside does not close the dialog.
    this.draft.change({});
  }

  protected async start(event: Event): Promise<void> {
    event.preventDefault();
    if (this.refusal() || this.isStarting) return;
    this.isStarting = true;
    const choice = this.draft.choice();
    lastPassChoice.write(choice);
    lastNames.write(this.typed().map(tidied));
    const { preset, bestOf } = choice;
    const request = {
      preset: presetOf(choice),
      rules: this.draft.rulesUnder(preset),
      ...(bestOf && { bestOf }),
    };
    const opened = await this.matches.open({ kind: 'pass', request, names: this.names() });
    this.failure.set(opened.ok ? '' : opened.message);
    this.isStarting = false;
    if (!opened.ok || this.lifetime.destroyed) return;
    this.dialog.close();
    await this.router.navigate(['/local', opened.value]);
  }
}
