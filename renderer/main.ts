import './no-eval'
import '@fontsource/source-sans-3/400.css'
import '@fontsource/source-sans-3/600.css'
import '@fontsource/source-serif-4/600.css'
import '../shared/figures/figures.css'
import '../shared/figures/campaign.css'
import '../shared/figures/map/map.css'
import '../shared/figures/table/table.css'
import './ui/theme.css'
import './ui/controls.css'
import './ui/layout.css'
import { enablePatches, setAutoFreeze } from 'immer'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { say } from '../shared/core/message'
import { WORDS } from '../shared/figures/use-words'
import AppShell from './shell/AppShell.vue'
import { useApp } from './stores/app'
import { useNotices } from './stores/notices'
import { PROBLEMS } from './ui/use-problems'

enablePatches()
// Freezing the whole campaign would slow the evening's first change.
setAutoFreeze(false)
const vue = createApp(AppShell).use(createPinia())
const app = useApp()

function reportBug(error: unknown): void {
  console.error(error)
  useNotices().complain(say('app.bug', { reason: String(error) }))
}
vue.config.errorHandler = reportBug
window.addEventListener('unhandledrejection', (event) => reportBug(event.reason))

await app.start()
vue.provide(WORDS, app.words).provide(PROBLEMS, useNotices()).mount('#app')
