import { z } from 'zod'
import { LANGUAGES, type Language } from './language'
import { LIMITS } from './limits'
import { say, type Message } from './message'
import { storedName, typedName } from './names'

/** A text of ours, in each language, until the organizer types their own over it. */
export type Wording = string | Record<Language, string>

function inEither(text: z.ZodString): z.ZodType<Wording, Wording> {
  return z.union([text, z.record(z.enum(LANGUAGES), text)])
}

export const prose = z.string().max(LIMITS.proseLength)
export const wordedProse = inEither(prose)
export const wordedName = inEither(storedName)
export const typedWording = inEither(typedName)

export function worded(en: string, fr: string): Wording {
  return { en, fr }
}

export function textIn(language: Language, wording: Wording): string {
  return typeof wording === 'string' ? wording : wording[language]
}

export function asMessage(text: Wording): Message {
  return say('app.text', { text })
}
