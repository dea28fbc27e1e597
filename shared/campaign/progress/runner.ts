/** Runs rules and effects on the tracks and the register. It knows nothing of the order of a round. */

import { measureOf, traitOf } from '../../battle/rule-sets'
import { isSameJson } from '../../core/json'
import { LIMITS } from '../../core/limits'
import { range, sum, unique } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import { present } from '../../core/result'
import { worded, type Wording } from '../../core/wording'
import type { UnitKind } from '../../rosters/unit-kind'
import type { Measure } from '../../rules/field'
import { realmsAfter } from '../map/holdings'
import type { Fate } from '../model/aftermath-facts'
import type { MarkKind, RuleEffect, Trigger } from '../model/club-rules'
import { markOf, type Effect, type TableHolder } from '../model/dice-tables'
import { budgetAt } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { settingsAt, tablesIn, usualConditions, type Settings } from '../model/settings'
import { trackOf } from '../model/tracks'
import { contextFor } from '../model/traits'
import type { Accounts, Cause, Holders } from './accounts'
import type { PlayedGame } from './games'
import { affectOnTheMap, countForces, drawFromDepot, fruitfulRealmOf } from './map-effects'
import { isOfKind } from './marks'
import type { Register, Subject } from './register'
import { rulesInForce } from './rules-in-force'
import { type Occasion, type ReadyRule, sizeOfEffect } from './run-rule'
import { type HeldMark, type Listed, measureFor, strengthOf } from './unit-record'

/** What one round gives every rule that runs in it. Round 0 is the time before the first. */
export interface RoundInPlay {
  number: number
  budget: number
  settings: Settings
  rules: Record<Trigger, ReadyRule[]>
  realms: ReturnType<typeof realmsAfter>
}

/** A change to the budget of a player's next game. The game that has it uses it up. */
export interface BudgetChange {
  round: number
  percent: number
  points: number
  /** No game gave it, so it is for a later round. */
  afterTheRound: boolean
}

/** The holders on whom effects fall, with all that a rule can read of the occasion. */
export interface Scene {
  now: RoundInPlay
  holders: Holders
  occasion: Occasion
  /** It names the game or the fact, for the ids of the marks that are given. */
  source: string
  /** The game that whatever is owed follows. */
  after?: string | null
  /** The unit, if there is one, and what its strength is counted in. */
  listed?: Listed
  measure?: Measure
  /** In a unit's game, what has come back of its losses so far. */
  recovery?: { regained: number; diceOwed: number }
}

export function subjectIn({ army = '', unit, force, region }: Holders): Subject {
  return (region ?? force)
    ? { armyId: army, forceId: force, regionId: region }
    : { armyId: army, unitId: unit }
}

export function roundInPlay(campaign: Campaign, number: number): RoundInPlay {
  const settings = settingsAt(campaign, Math.max(number, 1))
  return {
    number,
    budget: budgetAt(campaign, Math.max(number, 1)),
    settings,
    rules: rulesInForce(settings),
    realms: realmsAfter(campaign, number),
  }
}

export class Runner {
  budgetChanges = new Map<string, BudgetChange[]>()
  /** The value that each rule last saw for each holder, by which it tells a threshold just reached. */
  #lastSeen = new Map<string, number>()

  constructor(
    readonly campaign: Campaign,
    readonly accounts: Accounts,
    readonly register: Register,
  ) {}

  resume(earlier: Runner): void {
    this.accounts.resume(earlier.accounts)
    this.register.resume(earlier.register)
    this.budgetChanges = new Map(earlier.budgetChanges)
    this.#lastSeen = new Map(earlier.#lastSeen)
  }

  /** `force` gives the units that a player fields. Outside a unit's rules, a unit track is their sum. */
  sceneFor(
    now: RoundInPlay,
    holders: Holders,
    source: string,
    { listed, force }: { listed?: Listed; force?: () => string[] } = {},
  ): Scene {
    const { campaign, accounts, register } = this
    const firstEntry = accounts.entries.length
    const valueOf = (trackId: string): number => this.valueFor(trackId, holders, force)
    const occasion: Occasion = {
      round: now.number,
      budget: now.budget,
      unit: listed?.unit,
      valueOf,
      valueAtFirst: (id) => {
        const subjectId = holders[trackOf(campaign, id).of]
        const since = accounts.entries
          .slice(firstEntry)
          .filter((it) => it.trackId === id && it.subjectId === subjectId)
        return withoutNoise(valueOf(id) - sum(since.map(({ amount }) => amount)))
      },
      territories: () => fruitfulRealmOf(this, now, holders.player),
      forceCount: () => countForces(this, now, holders.player),
      marks: () =>
        unique(
          [holders, { ...holders, force: undefined }, { army: holders.army }]
            .map(subjectIn)
            .flatMap((it) => register.stateOf(it).marks),
        ),
      kindOfUnit: listed && (() => kindOf(campaign, listed, now.number)),
      hasReached: ({ track, value }, ruleKey) => {
        const holder = trackOf(campaign, track).of === 'army' ? holders.army : holders.player
        const key = `${ruleKey}/${track}/${holders.unit ?? holder ?? ''}`
        const seen = this.#lastSeen.get(key) ?? trackOf(campaign, track).start ?? 0
        this.#lastSeen.set(key, valueOf(track))
        return seen < value && valueOf(track) >= value
      },
    }
    return { now, holders, occasion, source, listed }
  }

  valueFor(trackId: string, holders: Holders, force?: () => string[]): number {
    if (!force || trackOf(this.campaign, trackId).of !== 'unit') {
      return this.accounts.valueOf(trackId, holders)
    }
    return sum(force().map((unit) => this.accounts.valueOf(trackId, { unit })))
  }

  /** Gives the campaign points that the rules were worth to the player. */
  run(rules: ReadyRule[], scene: Scene, game?: PlayedGame): number {
    let points = 0
    for (const { id, rule, applies } of rules) {
      if (applies(scene.occasion)) {
        points += this.apply(rule.then, scene, { kind: 'rule', rule, game }, id)
      }
    }
    return withoutNoise(points)
  }

  apply(effects: RuleEffect[], scene: Scene, cause: Cause, key = ''): number {
    let points = 0
    for (const [at, effect] of effects.entries()) {
      const size = sizeOfEffect(effect, scene.occasion)
      if (effect.from) points += drawFromDepot(this, effect, size, { scene, cause })
      else if (effect.to !== undefined) {
        const amount = effect.set === undefined ? size : size - scene.occasion.valueOf(effect.to)
        points += this.accounts.add(effect.to, scene.holders, amount, cause)
      } else if (effect.budget !== undefined) {
        this.#changeBudget(scene, { percent: size, points: 0 })
      } else if (effect.budgetPoints !== undefined) {
        this.#changeBudget(scene, { percent: 0, points: size })
      }
      // Who takes a region is the map's own history, which the fold only reads.
      else if (scene.holders.army && !effect.take) {
        this.#affectSubject(effect, size, scene, cause, `${scene.source}/${key}/${at}`)
      }
    }
    return points
  }

  /** A mark that only makes a unit miss games is spent at once. */
  giveMark(mark: HeldMark, { holders }: Scene, cause: Cause): void {
    const subject = subjectIn(holders)
    const { marks, resting } = this.register.stateOf(subject)
    if (mark.effect === 'miss') {
      return this.register.change(subject, { resting: resting + Math.abs(mark.by) })
    }
    this.register.change(subject, { marks: [...marks, mark] })
    if (mark.counts) this.accounts.add(mark.counts.track, holders, mark.counts.value, cause)
  }

  removeMark(mark: HeldMark, { holders }: Scene, cause: Cause): void {
    const subject = subjectIn(holders)
    this.register.change(subject, {
      marks: this.register.stateOf(subject).marks.filter((it) => it !== mark),
    })
    if (mark.counts) this.accounts.add(mark.counts.track, holders, -mark.counts.value, cause)
  }

  #changeBudget(
    { holders: { player = '' }, occasion }: Scene,
    size: Pick<BudgetChange, 'percent' | 'points'>,
  ): void {
    const change = { round: occasion.round, ...size, afterTheRound: !occasion.game }
    this.budgetChanges.set(player, [...(this.budgetChanges.get(player) ?? []), change])
  }

  #affectSubject(effect: RuleEffect, size: number, scene: Scene, cause: Cause, id: string): void {
    const subject = subjectIn(scene.holders)
    const mark = (name: Wording, does: Effect): void =>
      this.giveMark({ id, ...markOf({ name, effect: does }) }, scene, cause)
    if (effect.roll) this.#owe([effect.roll].flat(), scene, cause)
    else if (scene.holders.region) affectOnTheMap(this, effect, size, { scene, cause, id })
    else if (effect.giveMark) mark(effect.giveMark, 'none')
    else if (effect.die) mark(worded('Slain', 'Tué'), 'death')
    else if (effect.removeMarks) {
      this.#removeMarks(effect.removeMarks, effect.most ?? Infinity, scene, cause)
    } else if (effect.miss !== undefined) {
      this.register.change(subject, { resting: this.register.stateOf(subject).resting + size })
    } else this.changeStrength(effect, size, scene)
  }

  #owe(named: string[], { now, holders, after }: Scene, cause: Cause): void {
    const known = tablesIn(now.settings)
    const tables = named.filter((id) => known.has(id))
    const [table] = tables
    if (!table) return
    const roll = {
      ...subjectIn(holdersUpTo(present(known.get(table)).of, holders)),
      table,
      tables,
      round: now.number,
      after,
    }
    const isEarnedOnce = cause.kind === 'rule' && cause.rule.on === 'veteran'
    this.register.owe(roll, isEarnedOnce ? 'ever' : cause.kind === 'roll' ? 'thisRound' : undefined)
  }

  /** The player is only asked when there is a choice to make. */
  #removeMarks(kind: MarkKind, most: number, scene: Scene, cause: Cause): void {
    const subject = subjectIn(scene.holders)
    const { choices } = this.register.bookOf(subject.armyId)
    const held = this.register.stateOf(subject).marks.filter((mark) => isOfKind(mark, kind))
    const pending = choices.filter(
      (it) => it.unitId === subject.unitId && isSameJson(it.kind, kind),
    )
    if (held.length > most + pending.length) {
      choices.push(
        ...range(Math.floor(most)).map(() => ({
          ...subject,
          kind,
          round: scene.now.number,
          after: scene.after,
        })),
      )
      return
    }
    for (const mark of held) this.removeMark(mark, scene, cause)
    for (const choice of pending) choices.splice(choices.indexOf(choice), 1)
  }

  changeStrength({ recoverOn, lose }: RuleEffect, size: number, scene: Scene): void {
    const { listed, now, recovery, occasion } = scene
    if (!listed) return
    if (recovery && occasion.fate && lose === undefined) {
      return recoverInGame(recovery, occasion.fate, size, recoverOn)
    }
    const subject = subjectIn(scene.holders)
    const round = Math.max(now.number, 1)
    const measure = measureFor(
      listed.unit,
      scene.measure ?? measureOf(usualConditions(this.campaign, round)),
    )
    const { full, strength } = strengthOf(this.campaign, listed, this.register.stateOf(subject), {
      round,
      measure,
    })
    const regained = Math.floor(((full - strength) * Math.min(size, 100)) / 100)
    this.register.weaken(
      subject,
      measure,
      lose === undefined ? -regained : Math.min(size, strength),
    )
  }
}

/** A table is rolled on for its own kind of holder, whoever asks for the roll. */
function holdersUpTo(of: TableHolder, holders: Holders): Holders {
  if (of === 'army') return { army: holders.army }
  return of === 'region' ? { ...holders, force: undefined } : holders
}

function kindOf(campaign: Campaign, { unit, roster }: Listed, round: number): UnitKind {
  return traitOf(unit, 'kind', contextFor(campaign, roster, Math.max(round, 1)))
}

/** With a `target`, a die is rolled for each loss, and nothing is back until they are all in. */
function recoverInGame(
  recovery: NonNullable<Scene['recovery']>,
  { lost, dice = [] }: Fate,
  percent: number,
  target?: number,
): void {
  if (recovery.regained >= lost) return
  // Past the size of a pool, each die stands for several models.
  const wanted = Math.min(lost, LIMITS.dicePerPool)
  if (target && dice.length < wanted) {
    recovery.diceOwed = wanted - dice.length
    return
  }
  const hits = dice.slice(0, wanted).filter((face) => face >= (target ?? 0)).length
  const regained = Math.floor(target ? (lost * hits) / wanted : (lost * percent) / 100)
  recovery.regained = Math.min(recovery.regained + regained, lost)
}
