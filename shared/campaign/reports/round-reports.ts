/** The campaign told round by round, from its results, its logs and the organizer's reports. */
import { RefereedBattle } from '../../battle/battle'
import { type Message, say } from '../../core/message'
import { subjectName } from '../armies/adjustments'
import { markRolled } from '../armies/veterans'
import { holdingsAfter } from '../map/holdings'
import { territoryOf } from '../map/territories'
import type { Chapter } from '../model/chapters'
import { isDestroyed } from '../model/fate-status'
import { playerOf, rosterAt, seatsOf } from '../model/lookup'
import { isSettled } from '../model/state-of-play'
import type { Battle, Campaign } from '../model/schema'
import { describeMark, shownMark } from '../progress/marks'
import { describeSkips } from '../progress/state'
import { describeVerdict } from '../results/result-words'

interface BattleReport {
  battle: Battle
  verdict: Message | undefined
  /** The battle's consequences: its ending, its stake and the units destroyed. */
  lines: Message[]
  marks: Message[]
  /** The battle step by step, if it was refereed at the desk. */
  account: Message[]
}

export interface RoundReport {
  round: number
  date: string
  chapter?: Chapter
  battles: BattleReport[]
}

/** Reports on each round that has a result, the latest first. */
export function roundReportsOf(campaign: Campaign): RoundReport[] {
  const entries = campaign.rounds.map(({ date, battles, chapterId }, index) => ({
    round: index + 1,
    date,
    chapter: campaign.story.find(({ id }) => id === chapterId),
    battles: battles.filter(isSettled).map((battle) => battleReportOf(campaign, battle, index + 1)),
  }))
  return entries.filter(({ battles }) => battles.length > 0).toReversed()
}

function battleReportOf(campaign: Campaign, battle: Battle, round: number): BattleReport {
  const refereed = battle.desk && new RefereedBattle(battle.scenario, battle.desk)
  const ending = refereed?.tally.ending
  return {
    battle,
    verdict: describeVerdict(campaign, battle, round),
    lines: [
      ...(ending ? [ending] : []),
      ...describeSkips(campaign, battle),
      ...conquest(campaign, battle, round),
      ...fallen(campaign, battle),
    ],
    marks: honoured(campaign, battle, round),
    account: refereed?.account.flatMap(({ told }) => told) ?? [],
  }
}

function conquest(campaign: Campaign, { territoryId }: Battle, round: number): Message[] {
  const [former, ownerId] = [round - 1, round].map((each) =>
    holdingsAfter(campaign, each).get(territoryId ?? ''),
  )
  if (!territoryId || !ownerId) return []
  const facts = {
    territory: territoryOf(campaign, territoryId).name,
    name: playerOf(campaign, ownerId).name,
  }
  return [former === ownerId ? say('chronicle.kept', facts) : say('chronicle.taken', facts)]
}

function fallen(campaign: Campaign, battle: Battle): Message[] {
  return seatsOf(battle).flatMap((seat) => {
    const destroyed = (rosterAt(campaign, seat)?.units ?? []).filter(({ id }) => {
      const fate = battle.fates?.[id]
      return fate && isDestroyed(fate)
    })
    const facts = {
      name: playerOf(campaign, seat.playerId).name,
      units: destroyed.map(({ name }) => name),
    }
    return destroyed.length > 0 ? say('chronicle.fallen', facts) : []
  })
}

function honoured(campaign: Campaign, battle: Battle, round: number): Message[] {
  return campaign.rolls
    .filter(
      ({ unitId = '', after, round: own }) =>
        own === round && (after ? after === battle.id : battle.fates?.[unitId]),
    )
    .filter(({ lifted }) => !lifted)
    .map((roll) =>
      say('chronicle.marked', {
        unit: subjectName(campaign, roll),
        mark: describeMark(shownMark(campaign, markRolled(campaign, roll))),
      }),
    )
}
