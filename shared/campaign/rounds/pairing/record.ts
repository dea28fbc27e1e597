import { sum } from '../../../core/lists'
import { opposite, SIDES, type Pair, type SideIndex } from '../../../core/pair'
import { playerIdsOn } from '../../model/lookup'
import type { Battle, Campaign } from '../../model/schema'
import { scenarioOf } from '../../scenarios/scenarios'

/** What earlier rounds dealt one player. A battle counts once paired, played or not. */
export interface PlayerRecord {
  /** How often the player met each opponent. */
  met: Map<string, number>
  byes: number
  tables: number[]
  /** Attacks less defences, in scenarios whose roles are assigned. */
  attackBalance: number
}

export type RecordOf = (playerId: string) => PlayerRecord

export function recordOf(campaign: Campaign): RecordOf {
  const records = new Map<string, PlayerRecord>()
  const lookUp: RecordOf = (playerId) => {
    const record = records.get(playerId) ?? {
      met: new Map(),
      byes: 0,
      tables: [],
      attackBalance: 0,
    }
    records.set(playerId, record)
    return record
  }
  for (const { battles, byes } of campaign.rounds) {
    for (const battle of battles) {
      noteBattle(lookUp, battle, scenarioOf(campaign, battle.scenario).assignedRoles)
    }
    for (const playerId of byes) lookUp(playerId).byes += 1
  }
  return lookUp
}

function noteBattle(lookUp: RecordOf, battle: Battle, assignedRoles: boolean): void {
  for (const side of SIDES) {
    for (const record of playerIdsOn(battle.sides[side]).map(lookUp)) {
      record.tables.push(battle.table)
      if (assignedRoles) {
        record.attackBalance += battle.attacker === side ? 1 : -1
      }
      for (const id of playerIdsOn(battle.sides[opposite(side)])) {
        record.met.set(id, (record.met.get(id) ?? 0) + 1)
      }
    }
  }
}

/** The side that has attacked least so far. */
export function fairAttacker(
  lookUp: RecordOf,
  sides: Pair<string[]>,
  ifLevel: SideIndex,
): SideIndex {
  const balanceOf = (ids: string[]): number => sum(ids.map((id) => lookUp(id).attackBalance))
  const lead = balanceOf(sides[0]) - balanceOf(sides[1])
  if (lead === 0) return ifLevel
  return lead < 0 ? 0 : 1
}
