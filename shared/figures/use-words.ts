import { inject, type InjectionKey } from 'vue'
import { present } from '../core/result'
import type { Words } from '../locales/words'

export const WORDS: InjectionKey<Words> = Symbol('words')

/** The words of the window or sheet that a component is in. */
export function useWords(): Words {
  return present(inject(WORDS))
}
