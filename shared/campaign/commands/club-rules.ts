/** Commands for the club's scale, rules and awards. */

import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { freshId } from '../../core/lists'
import { say } from '../../core/message'
import { allOf, ok, refuse } from '../../core/result'
import { isCalled, textIn } from '../../core/wording'
import { awardsSchema } from '../model/awards'
import {
  clausesOf,
  clubRuleSchema,
  rowsNamedBy,
  withClauses,
  type ClubRule,
} from '../model/club-rules'
import { idSchema } from '../model/ids'
import { findPlayer } from '../model/lookup'
import { scaleSchema, type Scale } from '../model/scale'
import type { Campaign } from '../model/schema'
import { ownRules, settingsAt } from '../model/settings'
import { findTrack, POINTS } from '../model/tracks'
import { knownAt, unknownNameInRule } from '../progress/rule-names'
import { scaleOf, usualScale } from '../results/scales'
import { defineCommand, snapshot } from './define'
import { dropEmptyChanges, fromRoundSchema, unlessARowIsLost, valuesFrom } from './settings'

/** Sets the scale from a round on. With null, the points for a win, a draw and a loss apply again. */
const setScale = defineCommand(
  z.object({ fromRound: fromRoundSchema, scale: scaleSchema.nullable() }),
  ({ draft, before }, { fromRound, scale }) => {
    const settings = settingsAt(before, fromRound)
    const [former, next] = [scaleOf(settings), scale ?? usualScale(settings)]
    valuesFrom(draft, fromRound).scale = scale
    for (const round of roundsUnderScale(draft, fromRound)) {
      for (const { id, rule } of ownRules(settingsAt(before, round))) {
        const renamed = withRowsRenamed(rule, former, next)
        const values = valuesFrom(draft, round)
        const isSetHere = round === fromRound || id in (values.rules ?? {})
        if (isSetHere && renamed !== rule) {
          values.rules = { ...snapshot(values.rules), [id]: renamed }
        }
      }
    }
    return unlessARowIsLost(
      draft,
      say('change.settingChanged', { round: fromRound, setting: say('setting.scale') }),
    )
  },
)

/** The rounds at which settings change, from that of a scale up to the next scale. */
function roundsUnderScale({ settings }: Campaign, fromRound: number): number[] {
  const next = settings.find((it) => it.fromRound > fromRound && it.values.scale !== undefined)
  return settings
    .map((it) => it.fromRound)
    .filter((it) => it >= fromRound && it < (next?.fromRound ?? Infinity))
}

/** A rule follows a row whose name has changed and whose place has not. */
function withRowsRenamed(rule: ClubRule, former: Scale, next: Scale): ClubRule {
  const placeIn = ({ rows }: Scale, name: string): number =>
    rows.findIndex((it) => isCalled(it.name, name))
  const isRenamed = (name: string): boolean =>
    former.rows.length === next.rows.length && placeIn(next, name) < 0
  if (!rowsNamedBy(rule).some(isRenamed)) return rule
  const clauses = clausesOf(rule).map((clause) => {
    if (clause.name !== 'row' || !isRenamed(clause.value)) return clause
    return {
      ...clause,
      value: textIn('en', next.rows[placeIn(former, clause.value)]?.name ?? clause.value),
    }
  })
  return withClauses(rule, clauses)
}

/** Adds a rule or, given its id, changes one from a round on. */
const setRule = defineCommand(
  z.object({ fromRound: fromRoundSchema, id: idSchema.optional(), rule: clubRuleSchema }),
  ({ draft, before }, { fromRound, id, rule }) => {
    const settings = settingsAt(before, fromRound)
    const fault = unknownNameInRule(rule, rule.on, knownAt(before, fromRound))
    if (fault) return { ok: false, refusal: fault }
    const rules = ownRules(settings)
    if (id && !rules.some((it) => it.id === id)) return refuse('aftermath.gone')
    const most = Math.max(
      ...before.settings.map((it) => ownRules(settingsAt(before, it.fromRound)).length),
    )
    if (!id && most >= LIMITS.rules) return refuse('input.tooMany', { limit: LIMITS.rules })
    const everyId = Object.keys(settingsAt(before, LIMITS.rounds).rules).map((each) => ({
      id: each,
    }))
    const values = valuesFrom(draft, fromRound)
    values.rules = { ...snapshot(values.rules), [id ?? freshId('rule', everyId)]: rule }
    return unlessARowIsLost(
      draft,
      say(id ? 'change.ruleChanged' : 'change.ruleAdded', { round: fromRound }),
    )
  },
)

/** Ends a rule from a round on. Earlier rounds keep it. */
const removeRule = defineCommand(
  z.object({ fromRound: fromRoundSchema, id: idSchema }),
  ({ draft, before }, { fromRound, id }) => {
    const isInForce = (round: number): boolean =>
      ownRules(settingsAt(before, round)).some((it) => it.id === id)
    if (!isInForce(fromRound)) return refuse('aftermath.gone')
    for (const change of draft.settings) {
      if (change.fromRound >= fromRound) Reflect.deleteProperty(change.values.rules ?? {}, id)
    }
    if (isInForce(fromRound - 1)) {
      const values = valuesFrom(draft, fromRound)
      values.rules = { ...snapshot(values.rules), [id]: null }
    }
    dropEmptyChanges(draft)
    return ok(say('change.ruleRemoved', { round: fromRound }))
  },
)

const setAwards = defineCommand(
  z.object({ awards: awardsSchema }),
  ({ draft, before }, { awards }) => {
    const known = allOf<unknown>(
      awards.flatMap(({ most = POINTS, to = [] }) => [
        findTrack(before, most),
        ...to.map((id) => findPlayer(before, id)),
      ]),
    )
    if (!known.ok) return known
    draft.awards = awards
    return ok(say('change.awardsSet'))
  },
)

export const clubRuleCommands = { setScale, setRule, removeRule, setAwards }
