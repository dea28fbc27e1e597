/** A player's own table: what they are to play, what has been reported, and their side of the aftermath. */
import { RefereedBattle } from '../../battle/battle'
import type { StoredDesk } from '../../battle/desk'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { bySide, type Pair, type SideIndex } from '../../core/pair'
import { asMessage } from '../../core/wording'
import type { Lots } from '../../rules/field'
import type { Piece } from '../../table/pieces'
import { ArmyRecord } from '../armies/army-record'
import { veteransOn } from '../armies/muster'
import { fightOf, veteransAt } from '../armies/veterans'
import type { Fate } from '../model/aftermath-facts'
import { playerOf, sideOfPlayer } from '../model/lookup'
import { roleOfSide } from '../../rules/field'
import { isFought, isSettled, playersOwingFates } from '../model/state-of-play'
import { marksUnits } from '../model/parts-in-use'
import type { Badge, Battle, BattleResult, Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { fateColumns, type FateColumn } from '../progress/rules-in-force'
import { describeClaim } from '../results/result-words'
import { outcomesOf } from '../results/verdict'
import { scenarioOf } from '../scenarios/scenarios'
import { badgeOf, fixtureOf, type Fixture } from './hall'
import { yetToShowTheirList, type OwnTable } from './own-table'

/** One unit of the player's, at this table. */
export interface FieldedUnit {
  id: string
  name: string
  strength: number
  cost: number | null
  isBenched: boolean
  fate?: Fate
  diceOwed?: number
}

export interface TablePage extends Fixture {
  battleId: string
  side: SideIndex
  isSettled: boolean
  budgets: Pair<number>
  role?: 'attacker' | 'defender'
  /** The chapter, the scenario's briefing, and the stake. */
  briefing: Message[]
  canRout: boolean
  claims: { isOurs: boolean; result: BattleResult; told: Message }[]
  units: FieldedUnit[]
  /** The army is a pool, of which a part is picked for each game. */
  picksForce: boolean
  /** Undefined where the scenario has no rules to referee. */
  referee?: { yetToShow: Badge[]; hasList: Pair<boolean> }
  aftermath?: { columns: FateColumn[]; isAwaited: boolean; owesDice: boolean }
}

export function tablePageOf(campaign: Campaign, table: OwnTable): TablePage {
  const { battle, round, side } = table
  const { assignedRoles, canRout = false, nameOnly } = scenarioOf(campaign, battle.scenario)
  const hasRules = !nameOnly || Boolean(battle.conditions?.length) || battle.desk !== undefined
  return {
    ...fixtureOf(campaign, battle),
    battleId: battle.id,
    side,
    isSettled: isSettled(battle),
    budgets: bySide((at) => battle.sides[at].budget),
    role: assignedRoles ? roleOfSide(battle, side) : undefined,
    briefing: briefingOf(campaign, battle),
    canRout,
    claims: (battle.claims ?? []).map(({ playerId, result }) => ({
      isOurs: sideOfPlayer(battle, playerId) === side,
      result,
      told: describeClaim(campaign, battle, result),
    })),
    units: unitsAt(campaign, table),
    picksForce: settingsAt(campaign, round).poolLimit > 0 && !battle.desk && !isSettled(battle),
    referee: hasRules
      ? {
          yetToShow: yetToShowTheirList(campaign, table).map((id) =>
            badgeOf(playerOf(campaign, id)),
          ),
          hasList: bySide((at) => veteransOn(campaign, battle, at, round).length > 0),
        }
      : undefined,
    aftermath: aftermathAt(campaign, table),
  }
}

function briefingOf(campaign: Campaign, battle: Battle): Message[] {
  const chapter = campaign.story.find(({ id }) => id === campaign.rounds.at(-1)?.chapterId)
  const stake = campaign.territories.find(({ id }) => id === battle.territoryId)
  return [
    ...(chapter ? [asMessage(chapter.text)] : []),
    scenarioOf(campaign, battle.scenario).briefing,
    ...(stake ? [say('territory.atStake', { name: stake.name })] : []),
  ]
}

function unitsAt(campaign: Campaign, { battle, round, seat }: OwnTable): FieldedUnit[] {
  return veteransAt(campaign, battle, seat, round)
    .filter(({ absence }) => !absence || absence === 'benched')
    .map(({ unit: { id, name }, strength, cost, absence }) => ({
      id,
      name,
      strength,
      cost,
      isBenched: absence === 'benched',
      fate: battle.fates?.[id],
      diceOwed: fightOf(campaign, battle, seat, id)?.diceOwed,
    }))
}

function aftermathAt(
  campaign: Campaign,
  { battle, round, side, seat }: OwnTable,
): TablePage['aftermath'] {
  const settings = settingsAt(campaign, round)
  if (!isFought(battle) || !marksUnits(settings) || !seat.rosterId) return undefined
  return {
    columns: fateColumns(settings, outcomesOf(campaign, battle, round)?.[side]),
    isAwaited: playersOwingFates(battle).includes(seat.playerId),
    owesDice: new ArmyRecord(campaign, seat.armyId).battlesOwingDice.has(battle.id),
  }
}

/** All that the desk's panels need, to replay a battle on a phone. */
export interface TableDesk {
  battleId: string
  scenarioId: string
  /** The club's own scenario, if that is what is played. */
  scenarios: Campaign['scenarios']
  desk: StoredDesk
  lots: Lots
  pieces?: Piece[]
  lengthUnit: Campaign['lengthUnit']
}

/** The seed stays on the laptop: with it, a phone could foresee every roll of the campaign. */
export function tableDeskOf(campaign: Campaign, table: OwnTable): TableDesk | undefined {
  const { id: battleId, scenario: scenarioId, desk, board } = table.battle
  if (!desk || yetToShowTheirList(campaign, table).length > 0) return undefined
  return {
    battleId,
    scenarioId,
    scenarios: campaign.scenarios.filter(({ id }) => id === scenarioId),
    desk: { ...desk, seed: '' },
    lots: lotsOf(table.battle),
    pieces: board?.pieces,
    lengthUnit: campaign.lengthUnit,
  }
}

const lotsOf = memoized(({ scenario, desk }: Battle): Lots =>
  desk ? new RefereedBattle(scenario, desk).field.lots : {},
)
