/** What each roll, action, purchase, new list and entry by hand does when the fold reaches it. */

import { clamp, withoutNoise } from '../../core/numbers'
import { sharesAText } from '../../core/wording'
import { mapHistoryOf } from '../map/map-history'
import type { ClubAction } from '../model/actions'
import type { Adjusted, Adjustment, TableRoll } from '../model/aftermath-facts'
import { markOf, outcomeOf, rowAt } from '../model/dice-tables'
import { everyForce, forcesById } from '../model/forces'
import { everyListing } from '../model/lookup'
import { settingsAt, tablesIn, type Settings } from '../model/settings'
import { SUPPLY, trackOf } from '../model/tracks'
import { withUnit, type Cause, type Holders, type TrackEntry } from './accounts'
import type { EnteredFact } from './entered-facts'
import { giveMarkOnce, marksIn } from './map-effects'
import { momentIn, sceneOnTheMap } from './map-scenes'
import { isOfKind } from './marks'
import type { Subject } from './register'
import { conditionsTest, costOfAction, type Occasion } from './run-rule'
import { subjectIn, type RoundInPlay, type Runner, type Scene } from './runner'
import type { UnitRules } from './unit-games'
import { strengthOf, type HeldMark } from './unit-record'

export class FactApplier {
  /** Payments that the round's own income may yet cover. */
  #debts: {
    adjustment: Adjustment
    trackId: string
    holders: Holders
    cost: number
    shortfall: number
  }[] = []

  constructor(
    private readonly runner: Runner,
    private readonly units: UnitRules,
    private readonly holdersOf: (armyId: string, round: number) => Holders,
  ) {}

  apply(now: RoundInPlay, fact: EnteredFact): void {
    if ('adjustment' in fact) return this.#adjust(now, fact.adjustment)
    const holders = this.holdersOf(fact.armyId ?? '', now.number)
    if ('listed' in fact) return this.units.afterNewList(now, holders, fact)
    this.units.checkVeterans(now, holders, fact.after)
    this.#roll(now, fact.roll)
  }

  /** Flags the payments so far that left a track short. `withIncome` first lets later gains cover them. */
  settleDebts(withIncome: boolean): void {
    const { accounts, register } = this.runner
    for (const { adjustment, trackId, holders, cost, shortfall } of this.#debts.splice(0)) {
      if (
        withIncome &&
        accounts.valueOf(trackId, holders) >= 0 &&
        this.#wasPaidInFull(adjustment, cost)
      ) {
        continue
      }
      const { round, change } = adjustment
      const fits =
        change.kind === 'strength'
          ? Math.max(Math.floor((change.amount * (cost - shortfall)) / cost), 0)
          : 0
      register
        .bookOf(holders.army ?? '')
        .inconsistencies.push({ kind: 'overspent', round, adjustment, fits })
    }
  }

  /** A track that cannot go below 0 hides a debt, so its balance does not tell. */
  #wasPaidInFull(adjustment: Adjustment, cost: number): boolean {
    const isPayment = ({ cause, amount }: TrackEntry): boolean =>
      cause.kind === 'hand' && cause.adjustment === adjustment && amount === -cost
    return this.runner.accounts.entries.some(isPayment)
  }

  #sceneOf(
    now: RoundInPlay,
    { armyId, unitId, forceId, regionId }: Subject,
    { id, after }: Pick<EnteredFact, 'id' | 'after'>,
    when: 'start' | 'end' = 'end',
  ): Scene {
    const { campaign } = this.runner
    if (regionId) {
      const holders = { ...this.holdersOf(armyId, now.number), force: forceId, region: regionId }
      const found = mapHistoryOf(campaign).found.get(id)
      return {
        ...sceneOnTheMap(this.runner, momentIn(campaign, now, when), holders, id, found),
        after,
      }
    }
    const listed = unitId ? everyListing(campaign, armyId).get(unitId) : undefined
    const holders = withUnit(this.holdersOf(armyId, now.number), unitId)
    return { ...this.runner.sceneFor(now, holders, id, { listed }), after }
  }

  #roll(now: RoundInPlay, roll: TableRoll): void {
    const { register } = this.runner
    const scene = this.#sceneOf(now, roll, roll)
    const settings = roll.tableRound
      ? settingsAt(this.runner.campaign, roll.tableRound)
      : now.settings
    const { mark, row = { mark: true } } = rowRolled(roll, settings, scene.occasion)
    const cause = { kind: 'roll', roll } as const
    register.settle(roll)
    register.record(roll, now.number, () => {
      if (roll.lifted) return { kind: 'roll', roll, mark }
      scene.occasion.rolled = roll.total
      // The effects come first, so that a row which removes marks keeps its own.
      this.runner.apply(row.then ?? [], scene, cause)
      if (row.mark) {
        this.runner.giveMark(
          { ...mark, id: roll.id, table: roll.table, counts: row.counts },
          scene,
          cause,
        )
      }
      return { kind: 'roll', roll, mark }
    })
  }

  #adjust(now: RoundInPlay, adjustment: Adjustment): void {
    const { campaign, accounts, register } = this.runner
    const { change } = adjustment
    if (change.kind === 'territory') return
    if (change.kind === 'unmark' && change.chosen && this.#choiceAnsweredBy(change) < 0) return
    const cause = { kind: 'hand', adjustment } as const
    if (change.kind === 'mapMark') return this.#markByHand(now, change, cause)
    if (change.kind === 'track' && !change.armyId) {
      const { trackId, subjectId, amount } = change
      const { of } = trackOf(campaign, trackId)
      accounts.add(
        trackId,
        of === 'army' ? this.holdersOf(subjectId, now.number) : { [of]: subjectId },
        amount,
        cause,
      )
      return
    }
    const subject =
      change.kind === 'track' ? { armyId: change.armyId ?? '', unitId: change.subjectId } : change
    const scene = this.#sceneOf(now, subject, adjustment, 'forceId' in subject ? 'start' : 'end')
    register.record(subject, now.number, () => {
      if (change.kind === 'track') accounts.add(change.trackId, scene.holders, change.amount, cause)
      else if (change.kind === 'strength') this.#reinforce(scene, adjustment, change)
      else if (change.kind === 'action') this.#act(scene, adjustment, change.action)
      else if (change.kind === 'unmark') this.#unmark(scene, cause, change)
      else {
        const { counts } = tablesIn(now.settings).get(change.table ?? '') ?? {}
        this.runner.giveMark(
          { ...change.mark, id: adjustment.id, table: change.table, counts },
          scene,
          cause,
        )
      }
      return { kind: 'adjustment', adjustment }
    })
  }

  #markByHand(
    now: RoundInPlay,
    { subjectId, name, removed }: Adjusted<'mapMark'>,
    cause: Cause,
  ): void {
    const isAForce = forcesById(everyForce(this.runner.campaign)).has(subjectId)
    const scene = this.runner.sceneFor(now, { [isAForce ? 'force' : 'region']: subjectId }, '')
    if (!removed) return giveMarkOnce(this.runner, { id: subjectId, name }, scene, cause)
    for (const mark of marksIn(this.runner, scene).filter((it) => sharesAText(it.name, name))) {
      this.runner.removeMark(mark, scene, cause)
    }
  }

  #reinforce(scene: Scene, adjustment: Adjustment, change: Adjusted<'strength'>): void {
    const { campaign, register } = this.runner
    const { amount, measure, cost } = change
    const { round } = adjustment
    if (!scene.listed) return
    const state = register.stateOf(change)
    const { full, strength } = strengthOf(campaign, scene.listed, state, { round, measure })
    // A later list may have made the unit smaller than what it lost.
    const room = Math.max(full - strength, state.missing[measure])
    register.weaken(change, measure, -clamp(amount, -strength, room))
    if (cost === undefined) return
    const isTooMany = amount > room
    if (isTooMany) {
      register
        .bookOf(change.armyId)
        .inconsistencies.push({ kind: 'overbought', round, adjustment, fits: room })
    }
    this.#pay(scene, adjustment, SUPPLY, cost, !isTooMany)
  }

  #act(scene: Scene, adjustment: Adjustment, action: ClubAction): void {
    if (!conditionsTest(action)(scene.occasion)) {
      const { inconsistencies } = this.runner.register.bookOf(subjectIn(scene.holders).armyId)
      inconsistencies.push({ kind: 'barred', round: adjustment.round, adjustment })
    }
    if (action.cost) {
      this.#pay(scene, adjustment, action.cost.track, costOfAction(action, scene.occasion), true)
    }
    this.runner.apply(action.then, scene, { kind: 'hand', adjustment })
  }

  #pay(
    { holders }: Scene,
    adjustment: Adjustment,
    trackId: string,
    cost: number,
    mayBeShort: boolean,
  ): void {
    const { accounts } = this.runner
    const shortfall = withoutNoise(cost - accounts.valueOf(trackId, holders))
    accounts.add(trackId, holders, -cost, { kind: 'hand', adjustment })
    if (mayBeShort && shortfall > 0) {
      this.#debts.push({ adjustment, trackId, holders, cost: cost || 1, shortfall })
    }
  }

  #unmark(scene: Scene, cause: Cause, change: Adjusted<'unmark'>): void {
    const [mark, answered] = [this.#markNamedBy(change), this.#choiceAnsweredBy(change)]
    if (mark) this.runner.removeMark(mark, scene, cause)
    if (answered >= 0) this.runner.register.bookOf(change.armyId).choices.splice(answered, 1)
  }

  #markNamedBy(change: Adjusted<'unmark'>): HeldMark | undefined {
    return this.runner.register.stateOf(change).marks.find(({ id }) => id === change.markId)
  }

  /** Its place among the choices that the army owes, or -1. */
  #choiceAnsweredBy(change: Adjusted<'unmark'>): number {
    const mark = this.#markNamedBy(change)
    return this.runner.register
      .bookOf(change.armyId)
      .choices.findIndex(
        ({ unitId, kind }) => mark && unitId === change.unitId && isOfKind(mark, kind),
      )
  }
}

/** The dice are stored, but what a track adds to them is derived, so a correction can change the row. */
function rowRolled(
  roll: TableRoll,
  settings: Settings,
  occasion: Occasion,
): Pick<TableRoll, 'mark' | 'row'> {
  const table = tablesIn(settings).get(roll.table)
  if (!table?.plus || roll.total === undefined || roll.plus === undefined) return roll
  const plus = occasion.valueOf(table.plus)
  const row = rowAt(table, roll.total + plus)
  return plus === roll.plus ? roll : { mark: markOf(row), row: outcomeOf(table, row) }
}
