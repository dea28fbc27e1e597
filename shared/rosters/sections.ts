import { plainWords } from '../core/names'
import type { KnownCategory } from './roster'

/** As builders and players head them, in plain words. */
const HEADINGS: [KnownCategory, RegExp][] = [
  ['characters', /^(characters?|personnages?|charaktere|charaktermodelle|personajes|personaggi)$/],
  ['lords', /^(lords?|seigneurs?)$/],
  ['heroes', /^(heroe?s?)$/],
  ['core', /^(core( units?)?|(unites? de )?base|kerneinheiten)$/],
  ['special', /^(special( units?)?|(unites? )?specia(les?|ux)|eliteeinheiten)$/],
  ['rare', /^(rare( units?)?|(unites? )?rares?|seltene einheiten)$/],
  ['mercenaries', /^(mercenar(y|ies)|mercenaires?|soldner)$/],
  ['allies', /^(allies|ally|verbundete)$/],
]

export function knownSection(heading: string): KnownCategory | undefined {
  const words = plainWords(heading).join(' ')
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0]
}

/** A heading as a unit's category: one of ours if it is, else as written. */
export function categoryFor(heading: string | undefined): string | undefined {
  return heading && (knownSection(heading) ?? heading)
}

export function holdsCharacters(category: string | undefined): boolean {
  const words = plainWords(category ?? '').join(' ')
  return /^((named )?characters?|lords|heroes|hero of \w+|hq|commanders?|operatives?)$/.test(words)
}
