import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { decodeList } from '@battleship/contracts/files';
import { CLASS_LIMITS } from '@battleship/contracts/plain';
import { TaskStatus } from '@battleship/ui';
import { classText } from '@battleship/words/admin/class';
import { ClassDraft } from './class-draft';

/** A file's text, or else what to tell of it. */
async function open(file: File): Promise<{ text: string } | { problem: string }> {
  const bytes = await file
    .slice(0, CLASS_LIMITS.bytes)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return { problem: classText('file.unopened') };
  const decoded = decodeList(new Uint8Array(bytes));
  if ('fault' in decoded && decoded.fault !== 'letters')
    return { problem: classText(`file.${decoded.fault}`) };
  if (file.size > CLASS_LIMITS.bytes) return { problem: classText('file.large') };
  return 'line' in decoded
    ? { problem: classText('file.letters', { line: decoded.line }) }
    : decoded;
}

@Component({
  selector: 'bs-list-form',
  imports: [TaskStatus],
  template: `
    <form class="panel" (submit)="$event.preventDefault(); draft.read(names.value)">
      <p class="quiet">{{ t('about', { most }) }}</p>
      <label class="field">
        {{ t('names') }}
        <textarea #names rows="10" spellcheck="false" [value]="draft.text()"></textarea>
      </label>
      <label class="field">
        {{ t('file') }}
        <input #file type="file" (change)="choose(file)" />
      </label>
      <bs-task-status [of]="draft.reading" />
      <div class="toolbar">
        <button type="submit" class="button primary" [attr.aria-busy]="draft.reading.busy()">
          {{ t('preview') }}
        </button>
      </div>
    </form>
  `,
  styles: `
    form {
      max-width: 40rem;
    }
    .field [type='file'] {
      padding-block: 9px;
      font-size: 0.9rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListForm {
  protected readonly t = classText;
  protected readonly draft = inject(ClassDraft);
  protected readonly most = CLASS_LIMITS.names;

  protected async choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const opened = await open(file);
    // So that the same file can be chosen again, once it has been saved anew.
    input.value = '';
    if ('text' in opened) await this.draft.read(opened.text);
    else this.draft.reading.problem.set(opened.problem);
  }
}
