import { current } from 'immer'
import { z } from 'zod'
import { CONDITIONS } from '../../battle/rule-sets'
import { unique } from '../../core/lists'
import { say } from '../../core/message'
import { bySide } from '../../core/pair'
import { ok, refuse, type Result } from '../../core/result'
import {
  findAnyBattle,
  findBattle,
  isSettled,
  namesOn,
  playerIdsOn,
  type LocatedBattle,
} from '../lookup'
import { fairAttacker, recordOf } from '../pairing/record'
import { SCENARIO_IDS, SCENARIOS } from '../scenarios/scenarios'
import { idSchema, resultSchema, sideIndexSchema, type Campaign } from '../schema'
import { describeResult } from '../standings/verdict'
import { defineCommand } from './define'

const battleId = idSchema

/** The desk replays its log from the scenario and the roles, so they are fixed once it opens. */
function findBattleOffTheDesk(campaign: Campaign, id: string): Result<LocatedBattle> {
  const found = findBattle(campaign, id)
  if (!found.ok || !found.value.battle.desk) return found
  const { battle, number: round } = found.value
  const place = say('round.andTable', { round, table: battle.table })
  return refuse('battle.atTheDesk', { place })
}

const chooseScenario = defineCommand(
  z.object({ battleId, scenario: z.enum(SCENARIO_IDS) }),
  ({ draft, before }, { battleId, scenario }) => {
    const found = findBattleOffTheDesk(draft, battleId)
    if (!found.ok) return found
    const { battle, number: round } = found.value
    if (battle.scenario !== scenario && SCENARIOS[scenario].assignedRoles) {
      const sides = bySide((side) => playerIdsOn(battle.sides[side]))
      battle.attacker = fairAttacker(recordOf(before), sides, battle.attacker)
    }
    battle.scenario = scenario
    const name = say(`scenario.${scenario}.name`)
    return ok(say('change.scenarioChosen', { round, table: battle.table, scenario: name }))
  },
)

const chooseAttacker = defineCommand(
  z.object({ battleId, attacker: sideIndexSchema }),
  ({ draft }, { battleId, attacker }) => {
    const found = findBattleOffTheDesk(draft, battleId)
    if (!found.ok) return found
    const { battle, number: round } = found.value
    battle.attacker = attacker
    const names = namesOn(draft, battle.sides[attacker])
    return ok(say('change.attackerChosen', { round, table: battle.table, names }))
  },
)

const chooseConditions = defineCommand(
  z.object({ battleId, conditions: z.array(z.enum(CONDITIONS)) }),
  ({ draft }, { battleId, conditions }) => {
    const found = findAnyBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, place } = found.value
    if (battle.desk) return refuse('battle.atTheDesk', { place })
    battle.conditions = unique(conditions)
    return ok(say('change.conditionsChosen', { place }))
  },
)

const recordResult = defineCommand(
  z.object({ battleId, result: resultSchema }),
  ({ draft, before }, { battleId, result }) => {
    const found = findBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, number: round } = found.value
    const corrected = isSettled(battle)
    const unchanged = JSON.stringify(current(battle).result) === JSON.stringify(result)
    if (!unchanged) battle.result = result
    const facts = { round, table: battle.table, result: describeResult(before, battle, result) }
    return ok(corrected ? say('change.resultCorrected', facts) : say('change.resultEntered', facts))
  },
)

const clearResult = defineCommand(z.object({ battleId }), ({ draft }, { battleId }) => {
  const found = findBattle(draft, battleId)
  if (!found.ok) return found
  const { battle, number: round } = found.value
  delete battle.result
  delete battle.losses
  return ok(say('change.resultCleared', { round, table: battle.table }))
})

export const battleCommands = {
  chooseScenario,
  chooseAttacker,
  chooseConditions,
  recordResult,
  clearResult,
}
