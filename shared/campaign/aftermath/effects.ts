/** How a unit's honours, scars and injuries change what the rules read of it. */
import type { Traits } from '../../battle/rule-sets'
import { LIMITS } from '../../core/limits'
import { sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { clamp } from '../../core/numbers'
import { present } from '../../core/result'
import { asMessage } from '../../core/wording'
import { qualityOf, type MoraleTables } from '../../rules/morale/tables'
import type { Effect, Mark } from './dice-tables'

const HIGHEST_COMMAND = 20

function stepsOf(marks: Mark[], effect: Effect): number {
  return sum(marks.filter((mark) => mark.effect === effect).map(({ by }) => by))
}

export function markedStrengthPoints(listed: number, marks: Mark[]): number {
  return clamp(listed + stepsOf(marks, 'strengthPoints'), 1, LIMITS.strengthPoints)
}

/** Command is the leader's figure in either scenario, so it moves Authority too. */
export function markedTraits(traits: Traits, marks: Mark[], tables: MoraleTables): Traits {
  if (marks.length === 0) return traits
  const [command, vision] = [stepsOf(marks, 'command'), stepsOf(marks, 'vision')]
  return {
    ...traits,
    quality: steppedQuality(traits.quality, stepsOf(marks, 'quality'), tables),
    strengthPoints: markedStrengthPoints(traits.strengthPoints, marks),
    command: clamp(traits.command + command, 0, HIGHEST_COMMAND),
    authority: clamp(traits.authority + command, 0, HIGHEST_COMMAND),
    vision: vision === 0 ? traits.vision : vision > 0 ? 'night' : 'classic',
  }
}

/** A quality is the better for reaching the green zone with fewer boxes. */
function steppedQuality(id: string, steps: number, tables: MoraleTables): string {
  if (steps === 0) return id
  const worstFirst = tables.qualities.toSorted((a, b) => b.from.green - a.from.green)
  const place = worstFirst.indexOf(qualityOf(tables, id))
  return present(worstFirst[clamp(place + steps, 0, worstFirst.length - 1)]).id
}

/** "command +1"; undefined where a mark is only its text. */
export function describeEffect({ effect, by }: Mark): Message | undefined {
  if (effect === 'death') return say('effect.told.death')
  if (effect === 'none' || by === 0) return undefined
  if (effect === 'miss') return say('effect.told.miss', { count: Math.abs(by) })
  if (effect === 'vision') return say(by > 0 ? 'effect.told.night' : 'effect.told.classic')
  return say(`effect.told.${effect}`, { by: by > 0 ? `+${by}` : `−${-by}` })
}

/** "Well led (command +1)" */
export function describeMark(mark: Mark): Message {
  const effect = describeEffect(mark)
  return effect ? say('effect.named', { name: mark.name, effect }) : asMessage(mark.name)
}
