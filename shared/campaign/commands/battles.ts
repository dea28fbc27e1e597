import { z } from 'zod'
import { CONDITIONS, measureOf } from '../../battle/rule-sets'
import { isSameJson } from '../../core/json'
import { unique } from '../../core/lists'
import { say } from '../../core/message'
import { bySide, type SideIndex } from '../../core/pair'
import { ok, refuse, type Result } from '../../core/result'
import { scenarioIdSchema } from '../model/custom-scenarios'
import { idSchema } from '../model/ids'
import {
  findAnyBattle,
  findBattle,
  findRound,
  namesOn,
  placeOf,
  playerIdsOn,
  type LocatedBattle,
} from '../model/lookup'
import { hasBegun, isSettled } from '../model/state-of-play'
import { resultSchema, sideIndexSchema, type Battle, type Campaign } from '../model/schema'
import { WAYS } from '../model/settings'
import { describeResult } from '../results/result-words'
import { fairAttacker, recordOf } from '../rounds/pairing/record'
import { findScenario, type Scenario } from '../scenarios/scenarios'
import { nextChapter } from '../story/course'
import {
  applyChoice,
  assignScenario,
  draftRoundOf,
  followChapterAndRoles,
  takeUpTheStory,
  type DraftRound,
} from './assign-scenario'
import { defineCommand, roundNumber, snapshot } from './define'
import { setResult } from './games'

const battleId = idSchema

/** The desk replays its log from the scenario and the roles, so they are fixed once it opens. */
function findBattleOffTheDesk(campaign: Campaign, id: string): Result<LocatedBattle> {
  const found = findBattle(campaign, id)
  if (!found.ok || !found.value.battle.desk) return found
  return refuse('battle.atTheDesk', { place: placeOf(found.value.battle, found.value.number) })
}

/** Sets a battle's scenario, picked by the organizer or by the player whose turn it is. */
const chooseScenario = defineCommand(
  z.object({ battleId, scenario: scenarioIdSchema }),
  (workspace, { battleId, scenario: id }) => {
    const found = findBattleOffTheDesk(workspace.draft, battleId)
    const scenario = findScenario(workspace.before, id)
    if (!found.ok) return found
    if (!scenario.ok) return scenario
    const { battle, number: round } = found.value
    const draftRound = draftRoundOf(workspace, round)
    const names = battle.choice?.way === 'trailer' && snapshot(battle).choice?.reason?.facts?.names
    const why = names
      ? ({ way: 'trailer', reason: say('choosing.why.picked', { names }) } as const)
      : ({ way: 'pick' } as const)
    applyChoice(draftRound, battle, {
      scenario: id,
      attacker: attackerFor(draftRound, battle, scenario.value),
      ...why,
    })
    battle.picked = true
    return ok(
      say('change.scenarioChosen', { round, table: battle.table, scenario: scenario.value.name }),
    )
  },
)

function attackerFor(
  { past }: DraftRound,
  battle: Battle,
  { id, assignedRoles }: Scenario,
): SideIndex {
  if (battle.scenario === id || !assignedRoles) return battle.attacker
  return fairAttacker(
    recordOf(past),
    bySide((side) => playerIdsOn(battle.sides[side])),
    battle.attacker,
  )
}

/** Chooses the scenario of one table or, without `battleId`, of every table not yet begun. */
const chooseScenarios = defineCommand(
  z.object({
    round: roundNumber,
    battleId: battleId.optional(),
    way: z.enum(WAYS),
    scenario: scenarioIdSchema.optional(),
  }),
  (workspace, { round, battleId, way, scenario }) => {
    const found = scenario ? findScenario(workspace.before, scenario) : ok(undefined)
    const paired = found.ok ? findRound(workspace.before, round) : found
    if (!paired.ok) return paired
    const draftRound = draftRoundOf(workspace, round)
    const due = way === 'story' && nextChapter(draftRound.past)
    if (due && !takeUpTheStory(draftRound)) {
      return refuse('story.playedOtherwise', { round, title: due.title })
    }
    for (const battle of draftRound.round.battles) {
      if (hasBegun(battle) || (battleId && battle.id !== battleId)) continue
      if (way === 'pick' && scenario) {
        applyChoice(draftRound, battle, { way, scenario })
        battle.picked = true
      } else assignScenario(way, draftRound, battle)
    }
    return ok(say('change.scenariosChosen', { round, way: say(`choice.scenarioWay.${way}`) }))
  },
)

/** The round no longer plays a chapter, and its waiting tables lose that chapter's edge. */
const leaveStory = defineCommand(z.object({ round: roundNumber }), (workspace, { round }) => {
  const found = findRound(workspace.before, round)
  if (!found.ok) return found
  const draftRound = draftRoundOf(workspace, round)
  delete draftRound.round.chapterId
  for (const battle of draftRound.round.battles.filter((it) => !hasBegun(it))) {
    if (battle.choice?.way === 'story') battle.choice = { way: 'pick', added: battle.choice.added }
    followChapterAndRoles(draftRound, battle)
  }
  return ok(say('change.storyLeft', { round }))
})

const chooseAttacker = defineCommand(
  z.object({ battleId, attacker: sideIndexSchema }),
  (workspace, { battleId, attacker }) => {
    const found = findBattleOffTheDesk(workspace.draft, battleId)
    if (!found.ok) return found
    const { battle, number: round } = found.value
    battle.attacker = attacker
    followChapterAndRoles(draftRoundOf(workspace, round), battle)
    const names = namesOn(workspace.before, battle.sides[attacker])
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
    if (battle.fates && measureOf(conditions) !== measureOf(battle.conditions)) {
      return refuse('aftermath.measureFixed', { place })
    }
    if (!isSameJson(snapshot(battle.conditions), conditions)) battle.picked = true
    battle.conditions = unique(conditions)
    return ok(say('change.conditionsChosen', { place }))
  },
)

const recordResult = defineCommand(
  z.object({ battleId, result: resultSchema }),
  (workspace, { battleId, result }) => {
    const { draft, before } = workspace
    const found = findBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, number: round } = found.value
    const corrected = isSettled(battle)
    setResult(workspace, battle, result)
    const facts = { round, table: battle.table, result: describeResult(before, battle, result) }
    return ok(corrected ? say('change.resultCorrected', facts) : say('change.resultEntered', facts))
  },
)

/** Clears a battle's result. Its losses stay, and count again with the next result. */
const clearResult = defineCommand(z.object({ battleId }), ({ draft }, { battleId }) => {
  const found = findBattle(draft, battleId)
  if (!found.ok) return found
  const { battle, number: round } = found.value
  delete battle.result
  return ok(say('change.resultCleared', { round, table: battle.table }))
})

export const battleCommands = {
  chooseScenario,
  chooseScenarios,
  leaveStory,
  chooseAttacker,
  chooseConditions,
  recordResult,
  clearResult,
}
