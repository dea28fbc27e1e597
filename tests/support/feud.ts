import { ArmyRecord } from '../../shared/campaign/armies/army-record'
import { armyAfter } from '../../shared/campaign/armies/veterans'
import { holdingsAfter } from '../../shared/campaign/map/holdings'
import { playerOf } from '../../shared/campaign/model/lookup'
import { misfitsOf } from '../../shared/campaign/reports/misfits'
import { textIn } from '../../shared/core/wording'
import { Club } from './club'
import { general, listOf, unit } from './desk'
import { told } from './results'

export const armyOf = (name) => [
  general(`${name}’s lord`),
  unit(`${name}’s foot`, { models: 20, points: 200 }),
  unit(`${name}’s horse`, { models: 10, points: 300 }),
]

/** A club whose players each have a lord, 20 foot and 10 horse, named after them. */
export class Feud extends Club {
  constructor(settings = {}, names = ['Ann', 'Bob']) {
    super([], settings)
    this.do({
      type: 'importLists',
      lists: names.map((player) => ({ player, list: listOf(armyOf(player)) })),
    })
  }

  player(name) {
    return playerOf(this.campaign, this.id(name))
  }

  army(name, round) {
    return armyAfter(this.campaign, this.player(name), round)
  }

  /** By its name, such as "Ann’s foot". */
  veteran(name, round) {
    return this.campaign.players
      .flatMap((player) => armyAfter(this.campaign, player, round).veterans)
      .find(({ unit }) => unit.name === name)
  }

  battleId(round = this.campaign.rounds.length, table = 1) {
    return this.campaign.rounds[round - 1].battles[table - 1].id
  }

  fatesCommand(fates, round) {
    const byId = Object.entries(fates).map(([name, fate]) => [this.veteran(name).unit.id, fate])
    return { type: 'recordFates', battleId: this.battleId(round), fates: Object.fromEntries(byId) }
  }

  /** Ann against Bob. */
  fight([ann, bob], fates = {}) {
    this.play(['Ann', ann, 'Bob', bob])
    this.do(this.fatesCommand(fates))
  }

  correct(round, scores) {
    this.do({
      type: 'recordResult',
      battleId: this.battleId(round),
      result: { kind: 'scores', scores },
    })
  }

  /** A unit by its name, or an army by its player's. */
  subject(name) {
    const { armyId } = this.player(name.split('’')[0])
    return name.includes('’') ? { armyId, unitId: this.veteran(name).unit.id } : { armyId }
  }

  experienceCommand(name, amount, trackId = 'experience') {
    const { armyId, unitId } = this.subject(name)
    return { type: 'adjust', change: { kind: 'track', trackId, armyId, subjectId: unitId, amount } }
  }

  roll(name, table, dice, more = {}) {
    return this.do({
      type: 'rollOnTables',
      rolls: [{ ...this.subject(name), table, dice, ...more }],
    })
  }

  marks(name) {
    const { armyId, unitId } = this.subject(name)
    return new ArmyRecord(this.campaign, armyId)
      .unit(unitId)
      .marks.map((mark) => textIn('en', mark.name))
  }

  owed(name) {
    return this.army(name).army.owed.map(({ table }) => table)
  }

  land(name) {
    return this.campaign.territories.find((territory) => territory.name === name).id
  }

  stake(name, table) {
    return this.do({
      type: 'stake',
      battleId: this.battleId(undefined, table),
      territoryId: this.land(name),
    })
  }

  owner(name, round) {
    const id = holdingsAfter(this.campaign, round).get(this.land(name))
    return id && playerOf(this.campaign, id).name
  }

  misfits() {
    return misfitsOf(this.campaign).map((misfit) => told(misfit.told))
  }
}
