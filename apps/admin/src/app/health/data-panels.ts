import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { ServerHealth } from '@battleship/contracts';
import { RichTag, RichText } from '@battleship/ui';
import { healthText } from '@battleship/words/admin/health';
import { inBytes } from '../lists/sizes';
import { when } from '../lists/times';

/** The database, its disk, the last verify, and the backups. */
@Component({
  selector: 'bs-data-panels',
  imports: [RichTag, RichText],
  template: `
    @let now = health();
    <section class="panel" aria-labelledby="storage">
      <h2 id="storage">{{ t('storage') }}</h2>
      <dl class="facts">
        <dt>{{ t('database') }}</dt>
        <dd>{{ t(now.disk ? 'sqlite' : 'postgres', { size: inBytes(now.databaseBytes) }) }}</dd>
        <dt>{{ t('moves') }}</dt>
        <dd [class.problem]="!now.canStore">{{ t(now.canStore ? 'stored' : 'notStored') }}</dd>
        <dt>{{ t('freeDisk') }}</dt>
        @if (now.disk; as disk) {
          <dd>{{ disk.freeBytes === null ? t('unknownDisk') : inBytes(disk.freeBytes) }}</dd>
          <dt>{{ t('folder') }}</dt>
          <dd>{{ disk.folder }}</dd>
        } @else {
          <dd>{{ t('hostsDisk') }}</dd>
        }
        <dt>{{ t('lastVerify') }}</dt>
        @if (now.lastVerify; as verify) {
          <dd [class.problem]="verify.faults !== 0">
            @if (verify.faults === null) {
              {{ t('verifyUnfinished', { when: when(verify.at) }) }}
            } @else {
              {{ t('verified', { when: when(verify.at), faults: verify.faults }) }}
            }
          </dd>
        } @else {
          <dd [bsRich]="t.rich('neverVerified')">
            <code *bsTag="'code'; let text">{{ text }}</code>
          </dd>
        }
      </dl>
    </section>
    <section class="panel" aria-labelledby="backups">
      <h2 id="backups">{{ t('backups') }}</h2>
      @let backups = now.backups;
      @if (backups.keeper === 'server') {
        <dl class="facts">
          <dt>{{ t('lastBackup') }}</dt>
          <dd>
            {{ backups.lastSuccessAt === null ? t('noBackupYet') : when(backups.lastSuccessAt) }}
          </dd>
          @if (backups.lastFailure; as failure) {
            <dt>{{ t('lastFailure') }}</dt>
            <dd class="problem">
              {{ t('failure', { when: when(failure.at), detail: failure.detail }) }}
            </dd>
          }
          <dt>{{ t('nextBackup') }}</dt>
          <dd>
            @if (backups.isRunning) {
              {{ t('backingUp') }}
            } @else {
              {{ backups.nextDueAt - now.now < SOON_MS ? t('shortly') : when(backups.nextDueAt) }}
            }
          </dd>
          <dt>{{ t('folder') }}</dt>
          <dd>{{ backups.folder }}</dd>
          @if (backups.kept.length > 0) {
            <dt>{{ t('kept') }}</dt>
            <dd>
              @for (file of backups.kept; track file.name) {
                <div>{{ t('keptBackup', { name: file.name, size: inBytes(file.bytes) }) }}</div>
              }
            </dd>
          }
        </dl>
      } @else if (backups.keeper === 'host') {
        <p [bsRich]="t.rich('hostsBackups')">
          <code *bsTag="'code'; let text">{{ text }}</code>
        </p>
      } @else {
        <p>{{ t('backupsOff') }}</p>
      }
    </section>
  `,
  host: { class: 'side-by-side' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DataPanels {
  readonly health = input.required<ServerHealth>();

  protected readonly t = healthText;
  protected readonly inBytes = inBytes;
  protected readonly when = when;
  protected readonly SOON_MS = 60_000;
}
