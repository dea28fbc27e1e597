/** Puts a choice of scenario on a battle of the draft, with all that follows from it. */
import { unique } from '../../core/lists'
import { SIDES } from '../../core/pair'
import { present } from '../../core/result'
import type { Battle, Campaign, Round, Side } from '../model/schema'
import type { Way } from '../model/settings'
import { applyBudget } from '../rounds/pairing/budgets'
import { choiceBy, type Choice } from '../rounds/scenario-choice'
import { scenarioOf } from '../scenarios/scenarios'
import { nextChapter } from '../story/course'
import { snapshot } from './define'

/** A round of the draft, and the campaign as it stood before that round. */
export interface DraftRound {
  past: Campaign
  round: Round
}

export function draftRoundOf(
  workspace: { draft: Campaign; before: Campaign },
  number: number,
): DraftRound {
  const { draft, before } = workspace
  return {
    past: { ...before, rounds: before.rounds.slice(0, number - 1) },
    round: present(draft.rounds[number - 1]),
  }
}

export function assignScenario(way: Way, draftRound: DraftRound, battle: Battle): void {
  const { past, round } = draftRound
  const staked =
    way === 'territory' ? round.battles.flatMap(({ territoryId }) => territoryId ?? []) : []
  const chapterId = way === 'story' ? nextChapter(past)?.chapter.id : undefined
  if (chapterId) round.chapterId = chapterId
  applyChoice(draftRound, battle, choiceBy(way, past, snapshot(battle), staked))
}

export function applyChoice(draftRound: DraftRound, battle: Battle, choice: Choice): void {
  const { way, scenario, reason, attacker, edge, territoryId } = choice
  const kept = (battle.conditions ?? []).filter((each) => !battle.choice?.added?.includes(each))
  const wanted = [...scenarioOf(draftRound.past, scenario).conditions, ...(choice.conditions ?? [])]
  const added = unique(wanted).filter((each) => !kept.includes(each))
  battle.scenario = scenario
  // Keep the conditions once losses are entered, since the losses were counted under them.
  if (!battle.fates) battle.conditions = [...kept, ...added]
  if (reason ?? added.length > 0) battle.choice = { way, reason, added }
  else delete battle.choice
  battle.attacker = attacker ?? battle.attacker
  if (territoryId) battle.territoryId = territoryId
  const edges = SIDES.map((side) =>
    setExtra(battle.sides[side], 'edge', edge?.side === side ? edge.percent : 0),
  )
  if (edges.includes(true)) applyBudget(battle, draftRound.round.budget)
  followRoles(draftRound, battle)
}

/**
 * Applies each role's share of the budget in a custom scenario. A budget set by hand stays unless a
 * share changes.
 */
export function followRoles({ past, round }: DraftRound, battle: Battle): void {
  const { script } = scenarioOf(past, battle.scenario)
  const changes = SIDES.map((side) => {
    const share = script?.[side === battle.attacker ? 'attacker' : 'defender'].budget ?? 100
    return setExtra(battle.sides[side], 'scenario', share - 100)
  })
  if (changes.includes(true)) applyBudget(battle, round.budget)
}

/** Sets one percentage change to a side's budget, and returns whether its value changed. */
function setExtra(side: Side, kind: 'edge' | 'scenario', percent: number): boolean {
  if ((side.extras?.[kind] ?? 0) === percent) return false
  const extras = (side.extras ??= {})
  if (percent === 0) Reflect.deleteProperty(extras, kind)
  else extras[kind] = percent
  return true
}
