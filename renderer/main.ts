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
import { languageOf } from '../shared/locales/languages'
import AppShell from './shell/AppShell.vue'
import { useApp } from './stores/app'
import { useNotices } from './stores/notices'
import { speak } from './ui/page-words'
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

// The system's language is most often the user's, and loads while the campaign is being read.
void speak(languageOf(navigator.language))
// A top-level await here would never end, since the language's file imports this one.
void app
  .start()
  .then(() => vue.provide(WORDS, app.words).provide(PROBLEMS, useNotices()).mount('#app'))
