import assert from 'node:assert/strict'
import { freeze } from 'immer'
import { perform } from '../../../shared/campaign/commands/perform'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { EMPTY_HISTORY } from '../../../shared/campaign/file/history'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { isRecord } from '../../../shared/core/json'
import { seededRandom } from '../../../shared/dice/random'
import { NOW } from '../club'
import { told, valueOf } from '../results'
import { ARMY_COMMANDS } from './army-commands'
import {
  checkCheckpoint,
  checkImpact,
  checkTexts,
  firstDifference,
  lostBy,
  readEverything,
} from './checks'
import { CLUB_COMMANDS } from './club-commands'
import { Draw, NothingToPick } from './draw'
import { MAP_COMMANDS } from './map-commands'
import { ROUND_COMMANDS } from './round-commands'
import { SETTING_COMMANDS } from './setting-commands'
import { VETERAN_COMMANDS } from './veteran-commands'

/** By command type. A generator gives the command's input, which may well be refused. */
export const COMMANDS = {
  ...ARMY_COMMANDS,
  ...ROUND_COMMANDS,
  ...SETTING_COMMANDS,
  ...CLUB_COMMANDS,
  ...VETERAN_COMMANDS,
  ...MAP_COMMANDS,
}

const TYPES = Object.keys(COMMANDS)
const REMOVALS = [
  ...TYPES.filter((type) => /^(remove|clear|unpair|withdraw|disband)/.test(type)),
  ...['takeBack', 'setStory', 'setTeam', 'changeBoard', 'handArmyOver', 'dealTerritories'],
]
/** These make the facts that refer to others, so that a removal has something to break. */
const PROGRESS = [
  'pairRound',
  'recordResult',
  'recordFates',
  'rollOnTables',
  'adjust',
  'stake',
  'recordGame',
  'setRule',
  'giveOrder',
  'resolveTurn',
]
const TRIES_PER_CHANGE = 20

/** The window may send a field with no value, which JSON could not. */
function blankOneField(draw, input) {
  const keys = Object.keys(input)
  if (keys.length === 0) return input
  const key = draw.one(keys)
  const isDeeper = isRecord(input[key]) && draw.chance(80)
  return { ...input, [key]: isDeeper ? blankOneField(draw, input[key]) : undefined }
}

/** One campaign, put through random commands and checked after each. */
export class RandomRun {
  /** A command or step is taken out of `untried` once it has changed the campaign. */
  constructor(campaign, seed, untried) {
    this.ledger = freeze({ campaign, history: EMPTY_HISTORY }, true)
    this.random = seededRandom(seed)
    this.untried = untried
    this.states = [campaign]
  }

  /** `stepShare` is the share of the commands, in percent, that are steps at the desk. */
  play(changes, stepShare) {
    for (let left = changes * TRIES_PER_CHANGE; left > 0 && this.states.length <= changes; left--) {
      const command = this.#nextCommand(stepShare)
      try {
        if (command) this.#send(command)
      } catch (cause) {
        const sent = JSON.stringify(command).slice(0, 1000)
        throw new Error(`${cause.message}\nAt change ${this.states.length}: ${sent}`, { cause })
      }
    }
  }

  /** Each way starts from the file, so that it uses the patches as they were stored. */
  undoAndRedoAll() {
    const ways = { undo: this.states.slice(0, -1).reverse(), redo: this.states.slice(1) }
    for (const [type, states] of Object.entries(ways)) {
      this.ledger = this.#reopened()
      for (const state of states) {
        const { campaign, history, summary } = valueOf(perform(this.ledger, { type }, NOW))
        this.ledger = { campaign, history }
        told(summary)
        assert.equal(firstDifference(campaign, state), undefined)
      }
    }
    this.#reopened()
  }

  #nextCommand(stepShare) {
    // At times the sender's copy is out of date, and names what is no longer there.
    const isStale = this.random.between(1, 20) === 1
    const campaign = isStale ? this.random.pick(this.states) : this.ledger.campaign
    const draw = new Draw(this.random, campaign, this.untried)
    try {
      if (draw.chance(3)) return draw.one(misfitsOf(campaign)).remedy?.command
      const type = draw.chance(stepShare) ? 'takeStep' : this.#nextType(draw)
      const input = COMMANDS[type](draw)
      return { ...(draw.chance(8) ? blankOneField(draw, input) : input), type }
    } catch (error) {
      if (error instanceof NothingToPick) return undefined
      throw error
    }
  }

  #nextType(draw) {
    const untried = TYPES.filter((type) => this.untried.has(type))
    if (untried.length > 0 && draw.chance(50)) return draw.one(untried)
    return draw.one(draw.one([TYPES, TYPES, REMOVALS, REMOVALS, PROGRESS]))
  }

  #send(command) {
    const before = this.ledger
    const changed = perform(before, command, NOW)
    told(changed.ok ? changed.value.summary : changed.refusal)
    if (!changed.ok || changed.value.history === before.history) return

    const { campaign, history } = changed.value
    this.ledger = { campaign, history }
    this.states.push(campaign)
    const reopened = this.#reopened()
    assert.deepEqual(lostBy(command.type, before.campaign, campaign), [])
    if (firstDifference(before.campaign, campaign)) {
      this.untried.delete(command.type)
      this.untried.delete(command.step)
    }
    // It is frozen so that a command which changes anything but its draft throws.
    if (this.random.between(1, 10) === 1) this.ledger = freeze(reopened, true)
    checkTexts(this.ledger.campaign)
    readEverything(this.ledger.campaign)
    checkCheckpoint(this.ledger.campaign)
    checkImpact(before.campaign, campaign)
  }

  #reopened() {
    const reopened = valueOf(readLedger(writeLedger(this.ledger)))
    assert.equal(firstDifference(this.ledger, reopened), undefined)
    return reopened
  }
}
