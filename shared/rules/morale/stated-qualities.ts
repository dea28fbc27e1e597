/** How the word that a list gives for a unit's quality becomes a line of the morale tables. */
import { unique } from '../../core/lists'
import { nameKey, plainText } from '../../core/names'
import { matchUnits } from '../../rosters/match-units'
import type { ArmyList, ListedUnit } from '../../rosters/roster'
import type { MoraleTables } from './tables'

const USUAL_WORDS = {
  militia:
    /\b(militia|milices?|levy|levee|landwehr|conscri(p)?ts?|peasants?|paysans?|nationale?|recruits?|recrues?)\b/,
  elite: /\b(guards?|gardes?|grenadiers?|elites?|veterans?|cuirassiers?)\b/,
  line: /\b(line|ligne|regulars?|reguliere?s?)\b/,
}

/** The usual quality that some plain words point to. */
export function usualQualityIn(words: string): string | undefined {
  return Object.entries(USUAL_WORDS).find(([, pattern]) => pattern.test(words))?.[0]
}

export function qualityNamed(stated: string, { qualities }: MoraleTables): string | undefined {
  const named = qualities.find(({ id, name = id }) => [id, nameKey(name)].includes(nameKey(stated)))
  return named?.id ?? usualQualityIn(plainText(stated))
}

/** A list's words for quality that the tables lack. The organizer is asked what each is. */
export function unknownQualities({ units }: ArmyList, tables: MoraleTables): string[] {
  return unique(units.flatMap(({ quality }) => quality ?? [])).filter(
    (word) => !qualityNamed(word, tables),
  )
}

export function withQualities(list: ArmyList, answers: Record<string, string> = {}): ArmyList {
  const known = new Map(Object.entries(answers))
  const units = list.units.map((unit) =>
    unit.quality ? { ...unit, quality: known.get(unit.quality) ?? unit.quality } : unit,
  )
  return { ...list, units }
}

/** The answers given for an earlier list, as its veterans show them. */
export function qualitiesOfVeterans(
  list: ArmyList,
  veterans: readonly ListedUnit[],
  tables: MoraleTables,
): Record<string, string> {
  const unknown = unknownQualities(list, tables)
  const matches = matchUnits(list.units, veterans)
  return Object.fromEntries(
    list.units.flatMap(({ quality = '' }, at) => {
      const answer = unknown.includes(quality) && qualityNamed(matches[at]?.quality ?? '', tables)
      return answer ? [[quality, answer]] : []
    }),
  )
}
