/** The page of a phone or of the wall. It is no secure context, and must run in Safari 16 and Chrome 110. */
import '@fontsource/source-sans-3/400.css'
import '@fontsource/source-sans-3/600.css'
import '@fontsource/source-serif-4/600.css'
import '../../shared/figures/figures.css'
import '../../shared/figures/table/table.css'
import '../ui/theme.css'
import '../ui/controls.css'
import '../ui/layout.css'
import './phone.css'
import { createApp } from 'vue'
import { say } from '../../shared/core/message'
import { WORDS } from '../../shared/figures/use-words'
import { pageWords, speak } from '../ui/page-words'
import { PROBLEMS } from '../ui/use-problems'
import { language } from './language'
import { notices } from './notices'
import PhoneApp from './PhoneApp.vue'

void speak(language.value).then(() => {
  const vue = createApp(PhoneApp).provide(WORDS, pageWords).provide(PROBLEMS, notices)
  vue.config.errorHandler = (error) => {
    console.error(error)
    notices.complain(say('phone.reload'))
  }
  vue.mount('#app')
})
