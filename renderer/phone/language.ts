import { watch } from 'vue'
import { languageOf } from '../../shared/locales/languages'
import { speak } from '../ui/page-words'
import { kept } from './kept'

/** The phone's own language, until the player picks another. */
export const language = kept('language', languageOf(navigator.language))
watch(language, speak)
