import { z } from 'zod'
import { LANGUAGE_CODE, type Language } from './language'
import { LIMITS } from './limits'
import { say, type Message } from './message'
import { nameKey, storedName, typedName } from './names'

/** One text for every language, or one for each of some. An organizer's own is a single text. */
export type Wording = string | Record<Language, string>

/** Any language is accepted, so that a file from a release with more of them still opens. */
export function inSomeLanguages(
  text: z.ZodString,
): z.ZodType<Record<Language, string>, Record<Language, string>> {
  return z
    .record(z.string().regex(LANGUAGE_CODE), text)
    .refine((texts) => Object.keys(texts).length > 0)
}

function inEither(text: z.ZodString): z.ZodType<Wording, Wording> {
  return z.union([text, inSomeLanguages(text)])
}

export const prose = z.string().max(LIMITS.proseLength)
export const wordedProse = inEither(prose)
export const wordedName = inEither(storedName)
export const typedWording = inEither(typedName)

export function worded(en: string, fr: string): Wording {
  return { en, fr }
}

export { textIn } from './language'

export function asMessage(text: Wording): Message {
  return say('app.text', { text })
}

export function textsOf(wording: Wording): string[] {
  return typeof wording === 'string' ? [wording] : Object.values(wording)
}

/** Whether a name is that of the text in any of its languages, whatever its case. */
export function isCalled(wording: Wording, name: string): boolean {
  return textsOf(wording).some((text) => nameKey(text) === nameKey(name))
}

export function sharesAText(first: Wording, second: Wording): boolean {
  return textsOf(second).some((text) => isCalled(first, text))
}
