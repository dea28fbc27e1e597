import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Message } from '../../shared/core/message'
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

  function dismiss(): void {
    news.value = undefined
    problem.value = undefined
  }

  return { news, problem, announce, complain, dismiss }
})
