/** A player's own army: its units, what it owes, and what it can buy. */
import { unique } from '../../core/lists'
import { say, type Message } from '../../core/message'
import type { Wording } from '../../core/wording'
import type { ArmyList } from '../../rosters/roster'
import { subjectName } from '../armies/adjustments'
import { checkList, type ListCheck } from '../armies/list-state'
import { offersFor } from '../armies/offers'
import { bonusOn, owedBy, tableToRoll } from '../armies/owed-rolls'
import {
  armyAfter,
  buyBackOffers,
  type Absence,
  type ArmyView,
  type Veteran,
} from '../armies/veterans'
import { isFoggy } from '../forces/sight'
import { groundAfter } from '../map/ground'
import { holdingsAfter } from '../map/holdings'
import { territoryOf } from '../map/territories'
import { firstOpenRound } from '../model/state-of-play'
import type { Campaign, Player } from '../model/schema'
import { settingsAt } from '../model/settings'
import { SUPPLY } from '../model/tracks'
import { describeMark, isOfKind, shownMark } from '../progress/marks'
import type { OwedRoll, Subject } from '../progress/register'
import type { HeldMark } from '../progress/unit-record'
import { describePrice, isTooDear } from '../reports/purchases'
import { describeAction, describeDice, describeKind } from '../reports/rule-words'
import type { PlayerRequest } from './requests'

/** A button that spends, with the request that it sends. */
export interface Purchase {
  label: Message
  detail?: Message
  isAffordable: boolean
  request: PlayerRequest
}

export interface ShownMark {
  name: Message
  text: Wording
}

export interface RollToMake {
  who: Wording | Message
  /** The tables among which the player chooses. */
  tables: {
    name: Wording
    told: Message
    plus?: number
    request: Extract<PlayerRequest, { type: 'roll' }>
  }[]
}

export interface ArmyPage {
  list?: Pick<ArmyList, 'name' | 'points'>
  check: ListCheck
  sentList?: Pick<ArmyList, 'name' | 'points' | 'warnings'> & { units: number }
  marks: ShownMark[]
  purchases: Purchase[]
  units: {
    id: string
    name: string
    strength: number
    full: number
    cost: number | null
    absence?: Absence
    marks: ShownMark[]
    tracks: { name: Wording; value: number; rank?: Wording }[]
    purchases: Purchase[]
  }[]
  regions: { name: Wording; purchases: Purchase[] }[]
  rolls: RollToMake[]
  choices: { question: Message; options: { name: Wording; request: PlayerRequest }[] }[]
}

export function armyPageOf(campaign: Campaign, player: Player): ArmyPage {
  const view = armyAfter(campaign, player)
  const { army, roster, veterans } = view
  const { armyId, sentList } = player
  return {
    list: roster && { name: roster.name, points: roster.points },
    check: checkList(campaign, player),
    sentList: sentList && {
      name: sentList.name,
      points: sentList.points,
      warnings: sentList.warnings,
      units: sentList.units.length,
    },
    marks: army.unit(undefined).marks.map((mark) => shown(shownMark(campaign, mark))),
    purchases: actionsFor(campaign, { armyId }),
    units: veterans.map((veteran) => {
      const { unit, strength, full, cost, absence, marks, tracks } = veteran
      return {
        id: unit.id,
        name: unit.name,
        strength,
        full,
        cost,
        absence,
        marks: marks.map(shown),
        tracks: tracks.map(({ track, value, rank }) => ({ name: track.name, value, rank })),
        purchases: [
          ...strengthFor(campaign, view, veteran),
          ...actionsFor(campaign, { armyId, unitId: unit.id }),
        ],
      }
    }),
    regions: regionsWithinReach(campaign, player.id)
      .map((regionId) => ({
        name: territoryOf(campaign, regionId).name,
        purchases: actionsFor(campaign, { armyId, regionId }),
      }))
      .filter(({ purchases }) => purchases.length > 0),
    rolls: army.owed.map((owed) => rollToMake(campaign, owed)),
    choices: owedBy(campaign, [player]).choices.map((choice) => ({
      question: say('owed.choice', {
        unit: subjectName(campaign, choice),
        kind: describeKind(campaign, choice.kind),
      }),
      options: army
        .unit(choice.unitId)
        .marks.filter((mark) => isOfKind(mark, choice.kind))
        .map(({ id: markId, name }) => ({
          name,
          request: { type: 'loseMark', unitId: choice.unitId, markId },
        })),
    })),
  }
}

function shown(mark: HeldMark): ShownMark {
  return { name: describeMark(mark), text: mark.text }
}

/** A player acts in their own regions and, where no fog hides what is there, in those next to them. */
export function regionsWithinReach(campaign: Campaign, playerId: string): string[] {
  if (!campaign.actions.some(({ of }) => of === 'region')) return []
  const own = [...holdingsAfter(campaign)].flatMap(([id, ownerId]) =>
    ownerId === playerId ? id : [],
  )
  if (isFoggy(campaign)) return own
  return unique([...own, ...own.flatMap((id) => groundAfter(campaign).waysOutOf(id))])
}

function actionsFor(campaign: Campaign, subject: Subject): Purchase[] {
  const { unitId, regionId } = subject
  return offersFor(campaign, subject)
    .filter(({ isOpen }) => isOpen)
    .map((offer) => ({
      label: say('deed.offer', { name: offer.action.name, price: describePrice(campaign, offer) }),
      detail: describeAction(campaign, offer.action),
      isAffordable: !isTooDear(offer),
      request: { type: 'takeAction', actionId: offer.action.id, unitId, regionId },
    }))
}

export function mayBuyBack(campaign: Campaign, { absence }: Veteran): boolean {
  return absence !== 'dead' && settingsAt(campaign, firstOpenRound(campaign)).supply
}

function strengthFor(campaign: Campaign, { army }: ArmyView, veteran: Veteran): Purchase[] {
  if (!mayBuyBack(campaign, veteran)) return []
  const funds = army.balance(SUPPLY)
  return buyBackOffers(veteran, funds).map(({ count, cost }) => ({
    label: say('phone.buyBack', { count, cost }),
    isAffordable: cost <= funds,
    request: { type: 'reinforce', unitId: veteran.unit.id, amount: count },
  }))
}

function rollToMake(campaign: Campaign, owed: OwedRoll): RollToMake {
  const { unitId, forceId, regionId, round } = owed
  const tables = owed.tables.flatMap((id) => {
    const table = tableToRoll(campaign, id, owed)
    if (!table) return []
    return {
      name: table.name,
      told: describeDice(campaign, table),
      plus: table.plus ? bonusOn(campaign, owed, table.plus, owed) : undefined,
      request: { type: 'roll', unitId, forceId, regionId, table: id, round } as const,
    }
  })
  return { who: subjectName(campaign, owed), tables }
}
