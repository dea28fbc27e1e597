import { plainWords } from '../core/names'
import { isBuilderMount } from './builder-names'

/** The nouns that make a name a mount's, in the singular and without accents. */
const BEASTS = new Set(
  `steed horse warhorse mount boar wolf pegasus unicorn stag eagle warhawk phoenix dragon griffon
  hippogryph demigryph manticore wyvern chimera taurus lammasu chariot skycutter spider arachnarok
  squig carnosaur stegadon terradon ripperdactyl troglodon nightmare hellsteed terrorgheist terror
  warsphinx stonehorn thundertusk juggernaut disc palanquin throne altar cauldron bell furnace cart
  longma shieldbearers
  coursier destrier cheval monture sanglier loup pegase licorne cerf aigle faucon phenix
  hippogriffe demigriffon vouivre chimere char cotre araignee carnosaure terradactyle cauchemar
  sphinx disque trone autel chaudron cloche charrette`.split(/\s+/),
)
const COLD_ONE = /^(cold one|sang froid)$/
const SIZES = new Set(['grand', 'grande', 'jeune'])
const FRENCH_LINKS = new Set(['de', 'du', 'des', 'd', 'en', 'a', 'au'])
const FRENCH_ENDINGS =
  /^(noire?|royale?|geante?|solaire|lunaire|stellaire|imperial|zombie|squelette|ancien|bretonnien|ailee?|infernal|hurlante|\w+(ique|conne))$/

/**
 * In text a mount is just one more option, so one that the builder lacks is known by its head noun:
 * last in English (or before "of"), first in French. So a Black Dragon and a
 * Dragon Noir are mounts, while a Sea Dragon Cloak and a Cape de Dragon are not.
 */
export function isMount(option: string): boolean {
  if (isBuilderMount(option)) return true
  const words = plainWords(option)
  const named = words.slice(0, words.includes('of') ? words.indexOf('of') : undefined)
  if (COLD_ONE.test(named.join(' '))) return true
  const isFrench =
    words.some((word) => FRENCH_LINKS.has(word)) || FRENCH_ENDINGS.test(words.at(-1) ?? '')
  const head = isFrench ? words.find((word) => !SIZES.has(word)) : named.at(-1)
  return BEASTS.has(head ?? '')
}
