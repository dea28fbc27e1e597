import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Answers, AppState, OpenFile, Preferences, Rescue } from '../../shared/api'
import type { Message } from '../../shared/core/message'
import { present } from '../../shared/core/result'
import { ask } from '../bridge'
import { pageWords as words, speak } from '../ui/page-words'
import { useNotices } from './notices'
import { useView } from './view'

/** The window's copy of what the main process holds. */
export const useApp = defineStore('app', () => {
  const held = shallowRef<AppState>()
  const state = computed(() => present(held.value))
  const rescue = shallowRef<Rescue>()

  function receive(next: AppState): void {
    if (next.file?.path !== held.value?.file?.path) useView().reset()
    held.value = next
  }

  function receiveFile(file: OpenFile): void {
    held.value = { ...state.value, file }
  }

  async function start(): Promise<void> {
    const { problem, ...first } = await ask('start')
    receive(first)
    await speak(first.preferences.language)
    if (problem) await explain(problem)
  }

  /** A campaign that has a good backup offers it; any other failure is only told. */
  async function explain(problem: Message): Promise<void> {
    const found = await ask('findRescue')
    if (JSON.stringify(found?.cause) === JSON.stringify(problem)) rescue.value = found
    else useNotices().complain(problem)
  }

  /** Follows a request that opens a file, and tells whether it did. */
  async function open(request: Promise<Answers['openCampaign']>): Promise<boolean> {
    const opened = await request
    rescue.value = undefined
    if (!opened.ok) await explain(opened.refusal)
    if (!opened.ok || !opened.value) return false
    useNotices().dismiss()
    const { problem, ...next } = opened.value
    receive(next)
    if (problem) useNotices().complain(problem)
    return true
  }

  async function prefer(preferences: Partial<Preferences>): Promise<void> {
    const answer = await ask('setPreferences', preferences)
    held.value = { ...state.value, preferences: answer }
    await speak(answer.language)
  }

  return { state, words, rescue, receive, receiveFile, start, open, prefer }
})
