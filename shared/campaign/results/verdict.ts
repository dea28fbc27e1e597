import { mean } from '../../core/lists'
import { bySide, higherSide, opposite, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { budgetAt } from '../model/lookup'
import type { ScaleRow } from '../model/scale'
import type { Battle, Campaign } from '../model/schema'
import { settingsAt, type Settings } from '../model/settings'
import { scenarioOf } from '../scenarios/scenarios'
import { levelRow, narrowestWin, rowFor, scaleFor, worthOf } from './scales'

export type Outcome = 'crushing' | 'win' | 'draw' | 'loss' | 'forfeit' | 'bye'

/** What a result is worth to each side. */
export interface Judgement {
  outcomes: Pair<Outcome>
  points: Pair<number>
  /** A double forfeit has no row. */
  row?: ScaleRow
  /** The scores in victory points, if the result has any. */
  scores?: Pair<number>
}

/** Reads a battle's result on the scale of its round. Undefined while it waits for its result. */
export function judge(campaign: Campaign, battle: Battle, round: number): Judgement | undefined {
  const { result } = battle
  if (!result || result.kind === 'postponed') return undefined
  const settings = settingsAt(campaign, round)
  const scenario = scenarioOf(campaign, battle.scenario)
  const scale = scaleFor(settings, scenario)
  switch (result.kind) {
    case 'scores': {
      const worth = worthOf(settings, scenario)
      const scores = bySide((side) => result.scores[side] * worth)
      const leader = higherSide(scores)
      const isLevel = leader === null || result.routed?.includes(leader)
      const row = isLevel ? levelRow(scale) : rowFor(scale, scores, sizeOf(campaign, battle, round))
      return { ...onRow(row, leader ?? 0), scores }
    }
    case 'winner':
      return onRow(
        result.winner === null ? levelRow(scale) : narrowestWin(scale),
        result.winner ?? 0,
      )
    case 'forfeit':
      return withForfeits(onRow(narrowestWin(scale), opposite(result.by)), [result.by], settings)
    case 'double-forfeit':
      return withForfeits({ ...onRow(levelRow(scale), 0), row: undefined }, SIDES, settings)
  }
}

export function onRow(row: ScaleRow, leader: SideIndex): Judgement {
  const won = row.ratio === undefined ? 'win' : 'crushing'
  return {
    row,
    outcomes: bySide((side) => (row.draw ? 'draw' : side === leader ? won : 'loss')),
    points: bySide((side) => row.points[side === leader ? 0 : 1]),
  }
}

function withForfeits(
  { row, outcomes, points }: Judgement,
  sides: readonly SideIndex[],
  { forfeitPoints }: Settings,
): Judgement {
  return {
    row,
    outcomes: bySide((side) => (sides.includes(side) ? 'forfeit' : outcomes[side])),
    points: bySide((side) => (sides.includes(side) ? forfeitPoints : points[side])),
  }
}

/** The size of a game is its budget before any bonus or cut. */
function sizeOf(campaign: Campaign, { sides }: Battle, round: number): number {
  const plain = sides.filter(({ extras = {}, plus }) => Object.keys(extras).length === 0 && !plus)
  if (plain.length > 0) return mean(plain.map(({ budget }) => budget))
  return budgetAt(campaign, round) * Math.min(...sides.map(({ seats }) => seats.length))
}

export function outcomesOf(
  campaign: Campaign,
  battle: Battle,
  round: number,
): Pair<Outcome> | undefined {
  return judge(campaign, battle, round)?.outcomes
}

export function winnerOf(campaign: Campaign, battle: Battle, round: number): SideIndex | undefined {
  const outcomes = outcomesOf(campaign, battle, round)
  return SIDES.find((side) => isWin(outcomes?.[side]))
}

export function isWin(outcome: Outcome | undefined): boolean {
  return outcome === 'win' || outcome === 'crushing'
}
