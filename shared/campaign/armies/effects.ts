/** How a unit's honours, scars and injuries change what the rules read of it. */
import { withMarkSteps, type RuleOptions, type Traits } from '../../battle/rule-sets'
import { sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { asMessage } from '../../core/wording'
import type { Effect, Mark } from '../model/dice-tables'

export function markedTraits(traits: Traits, marks: Mark[], options: RuleOptions): Traits {
  if (marks.length === 0) return traits
  const stepsOf = (effect: Effect): number =>
    sum(marks.filter((mark) => mark.effect === effect).map(({ by }) => by))
  const steps = {
    quality: stepsOf('quality'),
    strengthPoints: stepsOf('strengthPoints'),
    command: stepsOf('command'),
    vision: stepsOf('vision'),
  }
  return withMarkSteps(traits, steps, options)
}

/** Describes a mark's effect, as "command +1"; undefined if the mark is only text. */
export function describeEffect({ effect, by }: Mark): Message | undefined {
  if (effect === 'death') return say('effect.told.death')
  if (effect === 'none' || by === 0) return undefined
  if (effect === 'miss') return say('effect.told.miss', { count: Math.abs(by) })
  if (effect === 'vision') return say(by > 0 ? 'effect.told.night' : 'effect.told.classic')
  return say(`effect.told.${effect}`, { by: by > 0 ? `+${by}` : `−${-by}` })
}

/** Describes a mark with its effect, as "Well led (command +1)". */
export function describeMark(mark: Mark): Message {
  const effect = describeEffect(mark)
  return effect ? say('effect.named', { name: mark.name, effect }) : asMessage(mark.name)
}
