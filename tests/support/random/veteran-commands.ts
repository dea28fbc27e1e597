/** Generators for the commands on tables, actions and forces. */

import { subjectOfForce } from '../../../shared/campaign/forces/orders'
import { standingForces } from '../../../shared/campaign/forces/standing-forces'
import { TABLE_HOLDERS } from '../../../shared/campaign/model/dice-tables'
import { rosterAt, seatsOf } from '../../../shared/campaign/model/lookup'
import { everyTrack } from '../../../shared/campaign/model/parts-in-use'
import { settingsAt, tablesIn } from '../../../shared/campaign/model/settings'
import { LIMITS } from '../../../shared/core/limits'
import { range } from '../../../shared/core/lists'
import { anyRuleLike } from './club-commands'

const tablesOf = ({ campaign }) => [...tablesIn(settingsAt(campaign, LIMITS.rounds))]

export function anyTable(draw, of = draw.one(TABLE_HOLDERS)) {
  const track = draw.one(
    everyTrack(draw.campaign).filter((it) => of === 'unit' || it.of !== 'unit'),
  ).id
  const rows = range(draw.int(1, 3)).map((at) => ({
    from: 3 * at + 1,
    name: `Row ${at}`,
    mark: draw.chance(70),
    then: draw.maybe(anyRuleLike(draw, `${of}Deed`).then),
  }))
  const dice = draw.one(['D6', '2D6', 'D3', 'D66', '3D10'])
  return {
    name: `Table ${draw.int(1, 999)}`,
    of,
    dice,
    rows,
    ...draw.fields({ plus: track, counts: { track, value: 1 } }),
  }
}

export function anyAction(draw, of = draw.one(TABLE_HOLDERS)) {
  const cost = {
    track: draw.one(everyTrack(draw.campaign)).id,
    amount: draw.int(0, 3),
    ...draw.maybe({ per: 'mark', mark: 'Steady', most: 4 }),
  }
  const { then, unless } = anyRuleLike(draw, `${of}Deed`)
  return { name: 'Muster', of, cost: draw.maybe(cost), unless, then }
}

function anySubject(draw, of) {
  if (of === 'region') return { armyId: draw.player().armyId, regionId: draw.territoryId() }
  if (of === 'force') return subjectOfForce(draw.one(standingForces(draw.campaign)))
  const { armyId, unit } = draw.army()
  return of === 'unit' ? { armyId, unitId: unit.id } : { armyId }
}

export function anyRollAtWill(draw) {
  const [table, { of }] = draw.one(tablesOf(draw))
  return { ...anySubject(draw, of), table, atWill: true, pick: draw.maybe(draw.int(0, 2)) }
}

export const VETERAN_COMMANDS = {
  setTable: (draw) => ({
    fromRound: draw.one([1, 2]),
    id: draw.maybe(draw.one(tablesOf(draw))[0], 30),
    table: anyTable(draw),
  }),
  removeTable: (draw) => ({ id: draw.one(tablesOf(draw))[0] }),
  setAction: (draw) => ({
    id: draw.chance(30) ? draw.one(draw.campaign.actions).id : undefined,
    action: anyAction(draw),
  }),
  removeAction: (draw) => ({ id: draw.one(draw.campaign.actions).id }),
  takeAction(draw) {
    const { id, of } = draw.one(draw.campaign.actions)
    return { actionId: id, ...anySubject(draw, of) }
  },
  pickForce(draw) {
    const battle = draw.battle()
    const seat = draw.one(seatsOf(battle))
    const benched = draw.some(rosterAt(draw.campaign, seat)?.units ?? []).map(({ id }) => id)
    return { battleId: battle.id, playerId: seat.playerId, benched }
  },
  retireUnit: (draw) => ({ ...anySubject(draw, 'unit'), retired: draw.chance(70) }),
  trimPurchase: (draw) => ({
    id: draw.prefer(draw.campaign.adjustments, ({ change }) => change.cost).id,
    amount: 1,
  }),
}
