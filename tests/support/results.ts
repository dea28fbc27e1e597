import { createWords } from '../../shared/locales/words'

export const english = createWords(() => 'en')
export const french = createWords(() => 'fr')

export function valueOf(result) {
  if (!result.ok) throw new Error(`Refused: ${english.tell(result.refusal)}`)
  return result.value
}

/** A refusal as the user reads it in English. It must be whole in both languages. */
export function refusalOf(result) {
  if (result.ok) throw new Error('It was not refused')
  return told(result.refusal)
}

export function told(message) {
  for (const words of [english, french]) {
    const text = words.tell(message)
    if (/\{\{\w+\}\}/.test(text) || text.includes(words.t('app.unknownText'))) {
      throw new Error(`A text is missing or lacks a fact: ${JSON.stringify(message)}`)
    }
  }
  return english.tell(message).replaceAll('\u00a0', ' ')
}
