/** The rolls and choices that armies still owe, and the table and bonus that each roll takes. */
import type { Wording } from '../../core/wording'
import type { DiceTable } from '../model/dice-tables'
import { activePlayers, leaderAt } from '../model/lookup'
import { firstOpenRound } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { settingsAt, tablesIn } from '../model/settings'
import { isOnTheMap, trackOf } from '../model/tracks'
import type { OwedChoice, OwedRoll, Subject } from '../progress/register'
import { stateAfter } from '../progress/state'
import { ArmyRecord } from './army-record'
import { occasionToday } from './offers'

/** An owed roll is made on the table of its own round, and any other on today's. */
export function tableToRoll(
  campaign: Campaign,
  id: string,
  owed?: Pick<OwedRoll, 'round'>,
): DiceTable | undefined {
  return tablesIn(
    settingsAt(campaign, owed ? Math.max(owed.round, 1) : firstOpenRound(campaign)),
  ).get(id)
}

/** What a track adds to a roll. One that is made late gets the figure of its own round. */
export function bonusOn(
  campaign: Campaign,
  subject: Subject,
  trackId: string,
  owed?: Pick<OwedRoll, 'round'>,
): number {
  if (!owed || owed.round >= campaign.rounds.length) {
    return occasionToday(campaign, subject).valueOf(trackId)
  }
  const track = trackOf(campaign, trackId)
  if (isOnTheMap(track.of)) {
    return stateAfter(campaign, owed.round).balanceOf(
      trackId,
      track.of === 'force' ? subject.forceId : subject.regionId,
    )
  }
  if (track.of === 'unit' || track.of === 'army') {
    return new ArmyRecord(campaign, subject.armyId, owed.round).balance(
      trackId,
      track.of === 'unit' ? subject.unitId : undefined,
    )
  }
  const leader = leaderAt(campaign, subject.armyId, owed.round)
  return leader ? stateAfter(campaign, owed.round).valueFor(leader, track) : 0
}

/** A table's latest name, even if it has since been removed. */
export function tableName(
  { settings }: Pick<Campaign, 'settings'>,
  id: string,
): Wording | undefined {
  const own = settings.flatMap(({ values }) =>
    Object.entries(values.tables ?? {}).filter(([it, table]) => it === id && table),
  )
  return (own.at(-1)?.[1] ?? tablesIn({ tables: {} }).get(id))?.name
}

export interface Owing {
  rolls: OwedRoll[]
  choices: OwedChoice[]
}

/** What some armies still owe; by default, those of all the players. */
export function owedBy(
  campaign: Campaign,
  leaders: { armyId: string }[] = activePlayers(campaign),
): Owing {
  const armies = leaders.map(({ armyId }) => new ArmyRecord(campaign, armyId))
  return {
    rolls: armies.flatMap(({ owed }) => owed),
    choices: armies.flatMap(({ choices }) => choices),
  }
}

export function countOwed({ rolls, choices }: Owing): number {
  return rolls.length + choices.length
}
