import { allBattles, currentRoster, placedBattles } from '../../../shared/campaign/model/lookup'
import { scenariosOf } from '../../../shared/campaign/scenarios/scenarios'
import { LIMITS } from '../../../shared/core/limits'
import { range } from '../../../shared/core/lists'

/** A generator throws this when the campaign has nothing for its command to work on. */
export class NothingToPick extends Error {}

const NAMES = ['Ann', 'Bob', 'Cy', 'Dee', 'Éloi', 'Red', 'Blue', 'constructor']

/** What a generator is given: a campaign, and seeded ways to choose from it. */
export class Draw {
  /** `untried` holds the commands and steps that have yet to succeed. */
  constructor(random, campaign, untried) {
    Object.assign(this, { random, campaign, untried })
  }

  int(least, most) {
    return this.random.between(least, most)
  }

  chance(percent = 50) {
    return this.int(1, 100) <= percent
  }

  maybe(value, percent = 50) {
    return this.chance(percent) ? value : undefined
  }

  one(items) {
    if (items.length === 0) throw new NothingToPick()
    return items[this.int(0, items.length - 1)]
  }

  /** Most often it picks one that passes the test, if any does. */
  prefer(items, test) {
    const preferred = items.filter(test)
    return this.one(preferred.length > 0 && this.chance(80) ? preferred : items)
  }

  some(items, most = items.length) {
    return this.random.shuffle(items).slice(0, this.int(0, most))
  }

  /** Some of the fields, as a form sends those that were changed. */
  fields(object, most = 3) {
    const entries = this.random.shuffle(Object.entries(object))
    return Object.fromEntries(entries.slice(0, this.int(1, most)))
  }

  times(most, make) {
    return range(this.int(1, most)).map(make)
  }

  /** Most often an everyday figure, and at times either limit. */
  figure(least, usual, most) {
    return this.chance(20) ? this.one([least, most]) : this.int(Math.max(least, 0), usual)
  }

  /** Names are few, so that they clash. */
  name() {
    const name = this.one(NAMES)
    return this.chance(15) ? name.padEnd(LIMITS.nameLength, 'é') : name
  }

  prose() {
    return this.one(['', 'Well fought.', 'x'.repeat(LIMITS.proseLength)])
  }

  date() {
    return this.one(['2026-03-14', '2026-04-01', '0001-01-01', '9999-12-31'])
  }

  budget() {
    return this.figure(0, 3000, LIMITS.score)
  }

  /** Most often the latest. */
  round() {
    const latest = Math.max(this.campaign.rounds.length, 1)
    return this.chance(80) ? latest : this.int(1, latest)
  }

  /** Most often one whose id stands in `elsewhere`, which is what makes a removal hard. */
  referredTo(items, elsewhere, idOf = ({ id }) => id) {
    const text = JSON.stringify(elsewhere)
    return this.prefer(items, (item) => text.includes(`"${idOf(item)}"`))
  }

  player() {
    return this.one(this.campaign.players)
  }

  playerIds(count) {
    return this.random.shuffle(this.campaign.players.map(({ id }) => id)).slice(0, count)
  }

  /** A player who has units, with their latest roster and one of its units. */
  army() {
    const armies = this.campaign.players
      .map((player) => ({ player, roster: currentRoster(this.campaign, player) }))
      .filter(({ roster }) => roster?.units.length)
    const { player, roster } = this.one(armies)
    return { playerId: player.id, armyId: player.armyId, roster, unit: this.one(roster.units) }
  }

  /** A battle of some round. */
  battle(test = () => true) {
    const battles = allBattles(this.campaign).map(({ battle }) => battle)
    return this.prefer(battles, test)
  }

  /** It may be a quick battle. */
  anyBattle(test = () => true) {
    const battles = placedBattles(this.campaign).map(({ battle }) => battle)
    return this.prefer(battles, test)
  }

  scenarioId() {
    return this.one(scenariosOf(this.campaign)).id
  }

  territoryId() {
    return this.one(this.campaign.territories.slice(0, this.chance() ? 3 : undefined)).id
  }
}
