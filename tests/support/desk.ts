import { RefereedBattle } from '../../shared/battle/battle'
import { SCENARIO_RULES } from '../../shared/battle/referees'
import { findUnit } from '../../shared/rules/field'
import { Club } from './club'
import { refusalOf, told } from './results'

export function unit(name, fields = {}) {
  return { name, models: 6, points: 100, category: 'core', options: [], keywords: [], ...fields }
}

export const general = (name) =>
  unit(name, { models: 1, category: 'characters', character: true, general: true })

export function listOf(units) {
  return { format: 'sample', name: null, faction: null, points: null, units, warnings: [] }
}

/** Ann against Bob at the desk, through the real commands. Where roles are given, Ann attacks. */
export class Table {
  constructor(scenario, [annUnits, bobUnits], settings = {}, prepare = () => undefined) {
    this.club = new Club([], { scenario, ...settings })
    const lists = [
      { player: 'Ann', list: listOf(annUnits) },
      { player: 'Bob', list: listOf(bobUnits) },
    ]
    this.club.do({ type: 'importLists', lists })
    this.club.seat(['Ann', 'Bob'])
    this.battleId = this.battle.id
    this.club.do({ type: 'chooseAttacker', battleId: this.battleId, attacker: 0 })
    prepare(this.club, this.battleId)
    this.club.do({ type: 'openDesk', battleId: this.battleId })
  }

  get battle() {
    return this.club.round.battles[0]
  }

  get refereed() {
    return new RefereedBattle(this.battle.scenario, this.battle.desk)
  }

  get now() {
    return this.refereed.under(SCENARIO_RULES[this.battle.scenario] ?? SCENARIO_RULES.custom)
  }

  id(name) {
    return this.battle.desk.forces.flatMap(({ units }) => units).find((each) => each.name === name)
      .id
  }

  names(ids) {
    return ids.map((id) => findUnit(this.now.field, id).name).sort()
  }

  try(step, input, dice) {
    const after = this.battle.desk.log.length
    return this.club.try({ type: 'takeStep', battleId: this.battleId, after, step, input, dice })
  }

  /** Gives what the log says of the step. */
  take(step, input = {}, dice = []) {
    const taken = this.try(step, input, dice)
    if (!taken.ok) throw new Error(`${step} was refused: ${refusalOf(taken)}`)
    return this.refereed.account.at(-1).told.map(told).join(' ')
  }

  /** Gives the cause, having checked that the battle is as it was. */
  refuses(step, input = {}, dice = []) {
    const before = this.club.ledger
    const cause = refusalOf(this.try(step, input, dice))
    if (this.club.ledger !== before) throw new Error('A refused step changed the campaign')
    return cause
  }
}
