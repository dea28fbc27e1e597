import { z } from 'zod'
import { LIMITS } from './limits'

/** A name as typed or pasted, without stray spaces, line breaks or invisible marks. */
export function tidyName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

/** Two people have the same name whatever its case; an accent makes another name. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase()
}

/** The words of a text, for loose matching: no case, accents or punctuation. */
export function plainWords(text: string): string[] {
  return text
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
}

/** Those words, with a space between them. */
export function plainText(text: string): string {
  return plainWords(text).join(' ')
}

/** A name as the campaign file keeps it. */
export const storedName = z.string().min(1).max(LIMITS.nameLength)

/** A name as someone typed it. */
export const typedName = z.string().overwrite(tidyName).min(1).max(LIMITS.nameLength)

/** For a place with room for only so many letters. */
export function clipped(text: string, most: number): string {
  const letters = Array.from(text)
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text
}
