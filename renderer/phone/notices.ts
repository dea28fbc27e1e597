import { shallowReactive } from 'vue'
import type { Message } from '../../shared/core/message'
import { forScreen } from '../ui/for-screen'

const NEWS_MS = 5_000
let fading: number | undefined

/** News fades by itself. A problem stays until it is dismissed, or a request succeeds. */
export const notices = shallowReactive({
  news: undefined as Message | undefined,
  problem: undefined as Message | undefined,
  openDialogs: 0,

  announce(news: Message): void {
    Object.assign(notices, { news, problem: undefined })
    window.clearTimeout(fading)
    fading = window.setTimeout(() => (notices.news = undefined), NEWS_MS)
  },
  complain(problem: Message): void {
    Object.assign(notices, { news: undefined, problem: forScreen(problem) })
  },
  dismiss(): void {
    Object.assign(notices, { news: undefined, problem: undefined })
  },
})
