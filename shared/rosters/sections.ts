import { plainText } from '../core/names'
import type { KnownCategory } from './roster'

/** As builders and players head them, in plain words. */
const HEADINGS: [KnownCategory, RegExp][] = [
  [
    'characters',
    /^(characters?|personnages?|charaktere|charaktermodelle|personajes|personaggi|postacie|角色)$/,
  ],
  ['lords', /^(lords?|seigneurs?|kommandanten|comandantes|grandi eroi|lordowie|领主)$/],
  ['heroes', /^(heroe?s?|helden|eroi|boc?haterowie|英雄)$/],
  [
    'core',
    /^(core( units?)?|(unites? de )?base|kern(einheiten)?|unidades basicas|truppa|jednostki podst?awowe|核心单位)$/,
  ],
  [
    'special',
    /^(special( units?)?|(unites? )?specia(les?|ux)|elite(einheiten)?|unidades especiales|speciali|jednostki spec[ij]alne|特殊单位)$/,
  ],
  [
    'rare',
    /^(rare( units?)?|(unites? )?rares?|selten(e einheiten)?|unidades singulares|jednostki rzadkie|稀有单位)$/,
  ],
  ['mercenaries', /^(mercenar(y|ies)|mercenaires?|soldner|mercenari(os)?|najemnicy|佣兵)$/],
  ['allies', /^(allies|ally|verbundete|aliados|alleati|sprzymierzency|盟军)$/],
]

export function knownSection(heading: string): KnownCategory | undefined {
  const words = plainText(heading)
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0]
}

/** A heading as a unit's category: one of ours if it is, else as written. */
export function categoryFor(heading: string | undefined): string | undefined {
  return heading && (knownSection(heading) ?? heading)
}

export function holdsCharacters(category: string | undefined): boolean {
  const words = plainText(category ?? '')
  return /^((named )?characters?|lords|heroes|hero of \w+|hq|commanders?|operatives?)$/.test(words)
}

const OTHER_HEADINGS =
  /^(troops|troupes|truppen|hq|qg|elites?|fast attack|heavy support|battleline|infantry|infanterie|cavalry|cavalerie|kavallerie|artillery|artillerie|war machines|machines de guerre|monsters|monstres|regiments|units|unites|einheiten|command|support|soutien)$/

/** Whether players would head a part of their list so, whether or not it is one of our categories. */
export function namesASection(text: string): boolean {
  return knownSection(text) !== undefined || OTHER_HEADINGS.test(plainText(text))
}
