import { say } from '../core/message'
import type { Words } from '../locales/words'

export type Value = string | number | boolean

/** An option's or a trait's value in words. A choice has its text under `choice.<name>`. */
export function valueName(name: string, value: Value, words: Words): string {
  if (typeof value === 'boolean') return words.t(value ? 'option.yes' : 'option.no')
  if (typeof value === 'number') return value === 0 ? words.t('option.none') : words.number(value)
  return words.tell(say(`choice.${name}.${value}`))
}
