import { computed, DestroyRef, inject, Injector } from '@angular/core';
import { fetched, remark } from '@battleship/ui/first-screen';
import { deviceText as t } from '@battleship/words';
import { loadDialogs } from '../dialogs/load-dialogs';
import { listSaved, removeSaved } from './saved-list';
import { onSavedChange } from './saved-news';

/** The matches on this device, kept up to date for one component that lists them. */
export class SavedMatches {
  private readonly injector = inject(Injector);
  readonly list = fetched(() => true, listSaved);
  readonly all = computed(() => this.list.value()?.matches ?? []);
  readonly unfinished = computed(() => this.all().filter(({ phase }) => phase !== 'finished'));
  readonly finished = computed(() => this.all().filter(({ phase }) => phase === 'finished'));
  /** Why the last removal failed. */
  readonly problem = remark();

  constructor() {
    inject(DestroyRef).onDestroy(onSavedChange(() => this.list.reload()));
  }

  /** It asks first, unless the battle has not begun. */
  async remove(id: string): Promise<void> {
    const isUnbegun = this.all().some((saved) => saved.id === id && saved.phase === 'placement');
    if (!isUnbegun && !(await this.confirm())) return;
    const removed = await removeSaved(id);
    this.problem.set(removed.ok ? '' : removed.message);
  }

  private async confirm(): Promise<boolean | undefined> {
    return (await loadDialogs(this.injector, this.problem))?.confirm(() => ({
      title: t('deleteQuestion'),
      consequence: t('deleteConsequence'),
      action: t('delete'),
      keep: t('keepIt'),
    }));
  }
}
