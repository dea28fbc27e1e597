/** How a unit's honours, scars and injuries change what the rules read of it. */
import { definitionsOf, type RuleOptions, type Traits, withMarkSteps } from '../../battle/rule-sets'
import { sum } from '../../core/lists'
import { memoized } from '../../core/memo'
import { type Message, say } from '../../core/message'
import { asMessage, isCalled, sharesAText, type Wording } from '../../core/wording'
import type { MarkKind } from '../model/club-rules'
import { type Effect, EFFECTS, type Mark, STEPPED_EFFECTS } from '../model/dice-tables'
import { roundInForce } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { scenariosInPlay } from '../scenarios/references'
import type { HeldMark } from './unit-record'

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

/** The effects that a mark can have in this campaign, by the rule sets that it uses. */
export const effectsInUse = memoized((campaign: Campaign): Effect[] => {
  const scenarios = scenariosInPlay(campaign, settingsAt(campaign, roundInForce(campaign)))
  const read = [...definitionsOf(campaign.ruleSets), ...scenarios].flatMap(
    ({ readsSteps = [] }) => readsSteps,
  )
  return EFFECTS.filter(
    (effect) => !STEPPED_EFFECTS.some((it) => it === effect && !read.includes(it)),
  )
})

/** A mark without an effect that no rule set in use would read. */
export function shownMark<Held extends Mark>(campaign: Campaign, mark: Held): Held {
  return effectsInUse(campaign).includes(mark.effect) ? mark : { ...mark, effect: 'none' }
}

/** Whether a mark has that name, or is of the table that has that id. */
export function isOfKind({ name, table }: HeldMark, kind: MarkKind): boolean {
  return [kind].flat().some((each) => table === each || isCalled(name, each))
}

/** Whether one of the marks has that name, in any language. A null name is a setting that is off. */
export function hasMarkNamed(marks: Mark[], name: Wording | null): boolean {
  return name !== null && marks.some((mark) => sharesAText(mark.name, name))
}
