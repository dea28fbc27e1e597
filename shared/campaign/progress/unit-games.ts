/** What a game, a new list or a threshold does to an army's units. */

import { measureOf } from '../../battle/rule-sets'
import { present } from '../../core/result'
import type { Fate } from '../model/aftermath-facts'
import { everyListing, rosterAt } from '../model/lookup'
import type { Battle, Campaign, Seat } from '../model/schema'
import { withUnit, type Holders } from './accounts'
import type { PlayedGame } from './games'
import type { CarriedOver } from './new-lists'
import { fateColumns } from './rules-in-force'
import type { ReadyRule } from './run-rule'
import { subjectIn, type RoundInPlay, type Runner, type Scene } from './runner'
import { measureFor, strengthOf, type Happening, type Listed } from './unit-record'

/** The units of a seat's roster that took the field, or are to. */
export function fieldedIds(campaign: Campaign, { fates }: Battle, seat: Seat): string[] {
  const ids = (rosterAt(campaign, seat)?.units ?? []).map(({ id }) => id)
  return ids.filter((id) => (fates ? id in fates : !seat.benched?.includes(id)))
}

export class UnitRules {
  /** The rules that have had their one run for a unit. */
  #spent = new Set<string>()

  constructor(private readonly runner: Runner) {}

  resume(earlier: UnitRules): void {
    this.#spent = new Set(earlier.#spent)
  }

  /** `game` is the scene of the player's own rules, whose facts the units' rules can read too. */
  afterGame(game: Scene, battle: Battle, seat: Seat, played: PlayedGame): void {
    const { campaign, register } = this.runner
    const { armyId } = seat
    for (const unitId of register.bookOf(armyId).unitIds) {
      const { resting } = register.stateOf({ armyId, unitId })
      if (resting === 0 || battle.fates?.[unitId]) continue
      register.record({ armyId, unitId }, game.now.number, () => {
        register.change({ armyId, unitId }, { resting: resting - 1 })
        return { kind: 'missed' }
      })
    }
    const roster = rosterAt(campaign, seat)
    if (!battle.fates || !roster) return
    for (const unit of roster.units) {
      const fate = battle.fates[unit.id]
      if (!fate && !seat.benched?.includes(unit.id)) continue
      const scene = this.#sceneIn(game, battle, { unit, roster }, fate)
      register.record(subjectIn(scene.holders), game.now.number, () => {
        if (fate) return this.#fight(scene, battle, fate, played)
        this.#runUnitRules(scene, played)
        return { kind: 'benched', battle }
      })
    }
  }

  afterNewList(
    now: RoundInPlay,
    holders: Holders,
    { id, after, listed, grownBy }: CarriedOver,
  ): void {
    const scene = this.runner.sceneFor(now, withUnit(holders, listed.unit.id), id, { listed })
    scene.occasion.grownBy = grownBy
    scene.after = after
    for (const rule of now.rules.list) {
      if (rule.applies(scene.occasion)) this.#runAlone(rule, scene)
    }
  }

  /** Runs the rules that wait for a unit to meet their conditions, once for each unit. */
  checkVeterans(now: RoundInPlay, holders: Holders, after?: string | null): void {
    const { campaign, register } = this.runner
    const { armyId } = subjectIn(holders)
    for (const unit of now.rules.veteran.length > 0 ? register.bookOf(armyId).unitIds : []) {
      const listed = everyListing(campaign, armyId).get(unit)
      const scene = this.runner.sceneFor(now, withUnit(holders, unit), 'veteran', { listed })
      scene.after = after
      for (const rule of now.rules.veteran) {
        if (!rule.applies(scene.occasion) || this.#spent.has(`${rule.id}/${unit}`)) continue
        this.#spent.add(`${rule.id}/${unit}`)
        this.#runAlone(rule, scene)
      }
    }
  }

  #runAlone({ id, rule }: ReadyRule, scene: Scene): void {
    this.runner.register.record(subjectIn(scene.holders), scene.now.number, () => {
      this.runner.apply(rule.then, scene, { kind: 'rule', rule }, id)
      return { kind: 'rule', rule }
    })
  }

  #sceneIn({ now, holders, occasion }: Scene, battle: Battle, listed: Listed, fate?: Fate): Scene {
    const scene = this.runner.sceneFor(now, withUnit(holders, listed.unit.id), battle.id, {
      listed,
    })
    const { game, scenario, role, newOpponent, allied, guest } = occasion
    const status = !fate ? 'benched' : fate.fled ? 'fled' : 'fought'
    Object.assign(scene.occasion, {
      game,
      scenario,
      role,
      newOpponent,
      allied,
      guest,
      fate,
      status,
    })
    scene.after = battle.id
    scene.measure = measureOf(battle.conditions)
    return scene
  }

  /** Unit rules run even for a game that does not count for the player, whose points are then left out. */
  #runUnitRules(scene: Scene, played: PlayedGame): void {
    played.bonus += this.runner.run(scene.now.rules.unit, scene, played)
  }

  #fight(scene: Scene, battle: Battle, fate: Fate, played: PlayedGame): Happening {
    const { campaign, register } = this.runner
    const { now, measure = 'models' } = scene
    const [listed, subject, round] = [present(scene.listed), subjectIn(scene.holders), now.number]
    const { unit } = listed
    const book = register.bookOf(subject.armyId)
    const strengthNow = (): number =>
      strengthOf(campaign, listed, register.stateOf(subject), { round, measure }).strength
    const [strength, { lost }, { outcome }] = [strengthNow(), fate, played]
    if (register.stateOf(subject).marks.some(({ effect }) => effect === 'death')) {
      book.inconsistencies.push({ kind: 'dead', round, battle, unit })
    } else if (lost > strength) {
      book.inconsistencies.push({ kind: 'losses', round, battle, unit, lost, strength })
    }
    if (fate.best && outcome !== 'loss' && !fateColumns(now.settings, outcome).includes('best')) {
      book.inconsistencies.push({ kind: 'best', round, battle, unit })
    }
    const recovery = { regained: 0, diceOwed: 0 }
    scene.recovery = recovery
    this.#runUnitRules(scene, played)
    register.weaken(
      subject,
      measureFor(unit, measure),
      Math.min(lost - recovery.regained, strengthNow()),
    )
    if (recovery.diceOwed > 0) book.battlesOwingDice.add(battle.id)
    return { kind: 'battle', battle, outcome, fate, ...recovery }
  }
}
