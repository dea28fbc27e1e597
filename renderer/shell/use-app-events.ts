import { watchEffect } from 'vue'
import type { AppEvent, MenuAction } from '../../shared/api'
import { ask, listen } from '../bridge'
import { useListImport } from '../import/list-import'
import { useResultsImport } from '../results/results-import'
import { usePack } from '../sheets/pack'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useJobs } from '../stores/jobs'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'

/** Does what the native menus and the main process ask. */
export function useAppEvents(): void {
  const app = useApp()
  const store = useCampaign()
  const view = useView()
  const notices = useNotices()

  const { finishEditing } = store

  function undoOrRedo(way: 'undo' | 'redo'): void {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else reaches a field's own history
    if (isTyping()) document.execCommand(way)
    else if (app.state.file && !store.unsaved && !isFormOpen()) void store.send({ type: way })
  }

  /** Behind a dialog, an undo would go unseen; the history's shows it. */
  function isFormOpen(): boolean {
    return view.dialog !== 'history' && document.querySelector('dialog[open]') !== null
  }

  const actions: Record<Exclude<MenuAction, 'undo' | 'redo'>, () => unknown> = {
    new: () => (view.dialog = 'new'),
    history: () => (view.dialog = 'history'),
    backups: () => (view.dialog = 'backups'),
    about: () => (view.dialog = 'about'),
    open: () => app.open(ask('openCampaign')),
    sample: () => app.open(ask('openSample', { game: 'old-world' })),
    napoleonic: () => app.open(ask('openSample', { game: 'napoleonic' })),
    saveAs: () => store.saveAs(),
    close: async () => app.receive(await ask('closeCampaign')),
    importLists: () => useListImport().browse(),
    pasteList: () => view.pasteFor(undefined),
    pasteResults: () => useResultsImport().add('', [{ text: '' }]),
    merge: () => app.open(ask('chooseCopy')),
    print: () => usePack().print(),
    printTonight: () => usePack().printTonight(),
    share: () => view.showSharing(),
    savePdf: () => usePack().save(),
  }

  async function choose(action: MenuAction): Promise<void> {
    if (action === 'undo' || action === 'redo') undoOrRedo(action)
    else if (await finishEditing()) await actions[action]()
  }

  async function handle(event: AppEvent): Promise<unknown> {
    switch (event.type) {
      case 'menu':
        return choose(event.action)
      case 'navigate':
        return (await finishEditing()) && (view.screen = event.screen)
      case 'openRecent':
        return (await finishEditing()) && app.open(ask('openRecent', { path: event.path }))
      case 'handedOver':
        return (await finishEditing()) && app.open(ask('openHandedOver'))
      case 'prefer':
        return app.prefer(event.preferences)
      case 'state':
        app.receive(event.state)
        return event.notice && notices.announce(event.notice)
      case 'played':
        return store.apply(event)
      case 'phones':
        return app.receive({ ...app.state, phones: event.phones })
      case 'problem':
        return notices.complain(event.problem)
      case 'progress':
        return useJobs().hear(event.kind, event.share)
      case 'closing':
        return answerClosing()
    }
  }

  /** A page that waits for the answer to a preview says so, or it would be closed as hung. */
  async function answerClosing(): Promise<void> {
    const stop = watchEffect(() => {
      if (store.previews.length > 0) void ask('settleClosing', { mayClose: false })
    })
    const mayClose = await finishEditing().finally(stop)
    await ask('settleClosing', { mayClose })
  }

  listen((event) => void handle(event))
  // Left to itself, Chromium takes these keys to undo text typed earlier, and the menu never hears.
  window.addEventListener('keydown', (event) => {
    const way = undoKeyOf(event)
    if (!way) return
    event.preventDefault()
    undoOrRedo(way)
  })
}

function undoKeyOf({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo'
  return key.toLowerCase() === 'y' ? 'redo' : undefined
}

/** Whether the focus is in a text field that holds something not yet saved. */
function isTyping(): boolean {
  const field = document.activeElement
  const isText =
    field instanceof HTMLTextAreaElement ||
    (field instanceof HTMLInputElement && field.type === 'text')
  return isText && field.value !== (field.dataset.saved ?? '')
}
