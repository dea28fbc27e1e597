import { applyPatches } from 'immer'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Preview, Update } from '../../shared/api'
import type { Command } from '../../shared/campaign/commands/perform'
import type { Conflict } from '../../shared/campaign/file/copies'
import type { HistoryLine } from '../../shared/campaign/file/history'
import type { MergeChoices } from '../../shared/campaign/merge/choices'
import { standingsOf } from '../../shared/campaign/standings/standings'
import type { Message } from '../../shared/core/message'
import { NOT_SAVED, ok, present, type Result } from '../../shared/core/result'
import { ask } from '../bridge'
import { lastTick } from '../ui/last-tick'
import { useApp } from './app'
import { useNotices } from './notices'
import { useView } from './view'

const SLOW_SAVE_MS = 150

interface SendOptions {
  /** For a screen that shows the outcome, or the refusal, in its own way. */
  quiet?: boolean
  onRefusal?: (refusal: Message) => void
}

/** The open campaign. It changes only by what the main process answers to a command. */
export const useCampaign = defineStore('campaign', () => {
  const app = useApp()
  const notices = useNotices()

  const file = computed(() => present(app.state.file))
  const campaign = computed(() => file.value.campaign)
  const history = computed(() => file.value.history)
  const standings = computed(() => standingsOf(campaign.value))
  /** It changes with the campaign, but not at each step that a player takes at a desk. */
  const calmRevision = computed(() => {
    const { revision, undo } = history.value
    const last = undo.findLastIndex(
      ({ playerId, summary }) => !playerId || summary.key !== 'change.stepTaken',
    )
    return revision - (undo.length - 1 - last)
  })
  const inFlight = ref(0)
  /** The changes to the past that wait for the organizer's answer, the first asked first. */
  const previews = shallowRef<(Preview & { answer: (isAccepted: boolean) => void })[]>([])
  /** A save under way is only worth showing once it lasts: the usual one would be a flicker. */
  const isSlow = ref(false)
  watch(
    () => inFlight.value > 0 && previews.value.length === 0,
    (isSaving, _was, onCleanup) => {
      isSlow.value = false
      if (!isSaving) return
      const timer = setTimeout(() => (isSlow.value = true), SLOW_SAVE_MS)
      onCleanup(() => clearTimeout(timer))
    },
  )
  /** Sound changes that the disk would not take, kept until the user decides. */
  const unsaved = shallowRef<{ commands: Command[]; cause: Message }>()
  let lastSent: Promise<unknown> = Promise.resolve()

  /** Resolves to whether the change is on disk. */
  function send(command: Command, options: SendOptions = {}): Promise<boolean> {
    const untick = lastTick()
    return track(deliver(command, options)).then((isSaved) => {
      if (!isSaved && !unsaved.value) untick?.()
      return isSaved
    })
  }

  function track(saving: Promise<boolean>): Promise<boolean> {
    inFlight.value += 1
    const sent = saving.finally(() => (inFlight.value -= 1))
    lastSent = Promise.allSettled([lastSent, sent]).then(() => undefined)
    return sent
  }

  /** Undefined if the organizer, once shown what it would rewrite, does not want the change. */
  async function performOnceAccepted(
    command: Command,
    previewedAt?: number,
  ): Promise<Result<Update> | undefined> {
    const answer = await ask('perform', { command, previewedAt })
    if (!answer.ok) return answer
    const { value } = answer
    if (!('impact' in value)) return ok(value)
    const isAccepted = await new Promise<boolean>((answer) => {
      previews.value = [...previews.value, { ...value, answer }]
    })
    previews.value = previews.value.slice(1)
    return isAccepted ? performOnceAccepted(command, value.revision) : undefined
  }

  async function deliver(command: Command, { quiet, onRefusal }: SendOptions): Promise<boolean> {
    const answer = await performOnceAccepted(command)
    if (!answer) return false
    if (answer.ok) {
      const changed = await apply(answer.value)
      const offer = command.type === 'undo' ? 'redo' : 'undo'
      // An earlier notice must not go on offering to undo what is no longer the last change.
      if (changed && quiet) notices.dismiss()
      else if (changed) notices.announce(answer.value.summary, offer)
      if (answer.value.warning) notices.complain(answer.value.warning)
    } else if (answer.refusal.key === NOT_SAVED) {
      const commands = [...(unsaved.value?.commands ?? []), command]
      unsaved.value = { commands, cause: answer.refusal }
    } else {
      const show = onRefusal ?? notices.complain
      show(answer.refusal)
    }
    return answer.ok
  }

  /** Follows a request that puts a whole copy in the campaign's place. */
  async function receiveCopy(request: Promise<Result<Update>>, offer?: 'undo'): Promise<boolean> {
    const answer = await request
    if (!answer.ok) notices.complain(answer.refusal)
    else if (await apply(answer.value)) notices.announce(answer.value.summary, offer)
    return answer.ok
  }

  function restore(backupFile: string): Promise<boolean> {
    return track(receiveCopy(ask('restoreBackup', { file: backupFile }), 'undo'))
  }

  /** A change that the conflict held up was made to the window's copy, so it follows that copy. */
  async function settleConflict(keep: keyof Conflict): Promise<void> {
    const request = ask('settleConflict', { keep })
    const settled = await track(receiveCopy(request, keep === 'file' ? 'undo' : undefined))
    if (settled && keep === 'held') await retry()
  }

  async function merge(choices: MergeChoices, previewedAt: number): Promise<void> {
    if (await track(receiveCopy(ask('merge', { choices, previewedAt }), 'undo'))) await retry()
  }

  async function apply({
    change,
    history: after,
  }: Pick<Update, 'change' | 'history'>): Promise<boolean> {
    const held = app.state.file
    if (!held) return false
    if ('campaign' in change) {
      app.receiveFile({ path: held.path, campaign: change.campaign, history: after })
    } else if (change.patches.length === 0 && after.revision === held.history.revision) {
      return false
    } else if (change.since === held.history.revision) {
      const patched = applyPatches(held.campaign, change.patches)
      app.receiveFile({ ...held, campaign: patched, history: after })
    } else {
      // A reload from disk crossed this answer on its way.
      await app.start()
    }
    return true
  }

  /** What Undo or Redo would act on. The organizer's Undo passes over what players did. */
  function nextTo(way: 'undo' | 'redo'): HistoryLine | undefined {
    return history.value[way].findLast(({ playerId }) => way === 'redo' || !playerId)
  }

  async function retry(): Promise<void> {
    const commands = unsaved.value?.commands ?? []
    unsaved.value = undefined
    for (const command of commands) await send(command)
  }

  function giveUp(): void {
    unsaved.value = undefined
    useView().refreshes += 1
  }

  async function saveAs(): Promise<void> {
    if (await app.open(ask('saveAs'))) await retry()
  }

  /** Waits for what has been sent, and tells whether all that the window shows is on disk. */
  async function settle(): Promise<boolean> {
    while (inFlight.value > 0) await lastSent
    return unsaved.value === undefined && !app.state.file?.conflict
  }

  /** Leaving a field saves it. False if a change then waits to be saved. */
  function finishEditing(): Promise<boolean> {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    return settle()
  }

  return {
    file,
    campaign,
    history,
    standings,
    calmRevision,
    inFlight,
    isSlow,
    previews,
    unsaved,
    send,
    apply,
    nextTo,
    restore,
    settleConflict,
    merge,
    retry,
    giveUp,
    saveAs,
    settle,
    finishEditing,
  }
})
