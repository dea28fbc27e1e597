/** The words of a page. Each language is a file of its own, fetched when it is first spoken. */
import { markRaw, shallowRef } from 'vue'
import type { Language } from '../../shared/core/language'
import { present } from '../../shared/core/result'
import { wordsFrom, type Catalogue, type Words } from '../../shared/locales/translator'

const LOADERS = import.meta.glob<Catalogue>('../../shared/locales/*/index.ts')

const spoken = shallowRef<{ language: Language; catalogue: Catalogue }>()
let wanted: Language | undefined

/** They can be used once `speak` has resolved. */
export const pageWords: Words = markRaw(
  wordsFrom(
    () => present(spoken.value).catalogue,
    () => present(spoken.value).language,
  ),
)

export async function speak(language: Language): Promise<void> {
  wanted = language
  const catalogue = await present(LOADERS[`../../shared/locales/${language}/index.ts`])()
  if (wanted !== language || spoken.value?.language === language) return
  spoken.value = { language, catalogue }
  document.documentElement.lang = language
}
