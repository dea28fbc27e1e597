/** Puts a choice of scenario on a battle of the draft, with all that follows from it. */
import { definitionsOf } from '../../battle/rule-sets'
import { unique } from '../../core/lists'
import { SIDES } from '../../core/pair'
import { present } from '../../core/result'
import { seededRandom } from '../../dice/random'
import type { Chapter } from '../model/chapters'
import { roleOfSide } from '../../rules/field'
import { hasBegun } from '../model/state-of-play'
import type { Battle, Campaign, Round, Side } from '../model/schema'
import type { Settings, Way } from '../model/settings'
import { forgetBudgetRoll, isBudgetedByHand, usualBudget } from '../rounds/pairing/budgets'
import { choiceBy, type Choice } from '../rounds/scenario-choice'
import { scenarioOf } from '../scenarios/scenarios'
import { favouredSide, nextChapter } from '../story/course'
import { assignOrClear, snapshot, type Workspace } from './define'

/** A round of the draft, and the campaign as it stood before that round. */
export interface DraftRound {
  past: Campaign
  round: Round
}

export function draftRoundOf({ draft, before }: Workspace, number: number): DraftRound {
  return {
    past: { ...before, rounds: before.rounds.slice(0, number - 1) },
    round: present(draft.rounds[number - 1]),
  }
}

export function assignScenario(way: Way, draftRound: DraftRound, battle: Battle): void {
  const { past, round } = draftRound
  const staked =
    way === 'territory' ? round.battles.flatMap(({ territoryId }) => territoryId ?? []) : []
  const chapter = way === 'story' ? takeUpTheStory(draftRound) : undefined
  applyChoice(
    draftRound,
    battle,
    choiceBy(way, { past, battle: snapshot(battle), staked, chapter }),
  )
  delete battle.picked
}

/** Draws the conditions that come by chance, such as nightfall, for a new battle. */
export function drawConditions(past: Campaign, settings: Settings, battle: Battle): void {
  for (const definition of definitionsOf(past.ruleSets)) {
    const chance = definition.chance?.(settings) ?? 0
    if (chance === 0 || battle.conditions?.includes(definition.id)) continue
    if (seededRandom(past.seed, battle.id, definition.id).between(1, 100) > chance) continue
    battle.conditions?.push(definition.id)
    battle.nightfall = chance
  }
}

/** Gives a round the chapter that is due, unless that would relabel a battle that has begun. */
export function takeUpTheStory({ past, round }: DraftRound): Chapter | undefined {
  const [due, begun] = [nextChapter(past), round.battles.filter(hasBegun)]
  const fits = !round.chapterId && begun.every(({ scenario }) => scenario === due?.scenario)
  if (begun.length === 0 || fits) assignOrClear(round, { chapterId: due?.id ?? null })
  return past.story.find(({ id }) => id === round.chapterId)
}

export function applyChoice(draftRound: DraftRound, battle: Battle, choice: Choice): void {
  const { way, scenario, reason, attacker, territoryId } = choice
  const kept = (battle.conditions ?? []).filter((each) => !battle.choice?.added?.includes(each))
  const wanted = [...scenarioOf(draftRound.past, scenario).conditions, ...(choice.conditions ?? [])]
  const added = unique(wanted).filter((each) => !kept.includes(each))
  if (scenario !== battle.scenario && !hasBegun(battle)) forgetBudgetRoll(battle)
  battle.scenario = scenario
  // Keep the conditions once losses are entered, since the losses were counted under them.
  if (!battle.fates) battle.conditions = [...kept, ...added]
  if (reason ?? added.length > 0) battle.choice = { way, reason, added }
  else delete battle.choice
  battle.attacker = attacker ?? battle.attacker
  if (territoryId) battle.territoryId = territoryId
  followChapterAndRoles(draftRound, battle)
}

/** Gives each side what the round's chapter and its role in a custom scenario add to its budget. */
export function followChapterAndRoles({ past, round }: DraftRound, battle: Battle): void {
  const { script } = scenarioOf(past, battle.scenario)
  const chapter = past.story.find(({ id }) => id === round.chapterId)
  const favoured = chapter && favouredSide(past, battle)
  for (const index of SIDES) {
    const side = battle.sides[index]
    if (isBudgetedByHand(battle, side, round.budget)) continue
    const share = script?.[roleOfSide(battle, index)].budget ?? 100
    if (!hasBegun(battle)) {
      setExtra(side, 'edge', index === favoured ? (chapter?.edgeBudget ?? 0) : 0)
    }
    setExtra(side, 'scenario', share - 100)
    side.budget = usualBudget(battle, side, round.budget)
  }
}

function setExtra(side: Side, kind: 'edge' | 'scenario', percent: number): void {
  if ((side.extras?.[kind] ?? 0) !== percent) {
    assignOrClear((side.extras ??= {}), { [kind]: percent || null })
  }
}
