import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { say, type Message } from '../../shared/core/message'
import type { Result } from '../../shared/core/result'
import { forScreen } from '../ui/for-screen'

const NEWS_MS = 6_000

export interface Notice {
  message: Message
  /** Offered in place of "are you sure?". */
  offer?: 'undo' | 'redo'
}

/** News fades by itself; a problem stays until it is dismissed or a change succeeds. */
export const useNotices = defineStore('notices', () => {
  const news = shallowRef<Notice>()
  const problem = shallowRef<Message>()
  const openDialogs = shallowRef(0)
  let fading: number | undefined

  function announce(message: Message, offer?: Notice['offer']): void {
    news.value = { message, offer }
    problem.value = undefined
    window.clearTimeout(fading)
    fading = window.setTimeout(() => (news.value = undefined), NEWS_MS)
  }

  function complain(message: Message): void {
    news.value = undefined
    problem.value = forScreen(message)
  }

  /** For the answer to a request that writes a file, which is null if the user cancelled. */
  function reportExport(saved: Result<string | null>): void {
    if (!saved.ok) complain(saved.refusal)
    else if (saved.value) announce(say('sheets.saved', { name: saved.value }))
  }

  function dismiss(): void {
    news.value = undefined
    problem.value = undefined
  }

  return { news, problem, openDialogs, announce, complain, reportExport, dismiss }
})
