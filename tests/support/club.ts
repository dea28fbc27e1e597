import { createCampaign } from '../../shared/campaign/commands/create'
import { perform } from '../../shared/campaign/commands/perform'
import { EMPTY_HISTORY } from '../../shared/campaign/file/history'
import { currentRoster, findPlayerNamed, namesOn } from '../../shared/campaign/model/lookup'
import { standingsOf } from '../../shared/campaign/standings/standings'
import { told, valueOf } from './results'

export const NOW = '2026-03-14T20:30:00'

/** A campaign in memory, driven through the real commands. */
export class Club {
  constructor(names = [], { game = 'other', seed = 1, preset, ...settings } = {}) {
    const campaign = valueOf(createCampaign({ name: 'Test', game, preset, settings }, seed))
    this.ledger = { campaign, history: EMPTY_HISTORY }
    if (names.length > 0) this.do({ type: 'addPlayers', names })
  }

  get campaign() {
    return this.ledger.campaign
  }

  get round() {
    return this.campaign.rounds.at(-1)
  }

  try(command) {
    const changed = perform(this.ledger, command, NOW)
    if (changed.ok) {
      this.ledger = { campaign: changed.value.campaign, history: changed.value.history }
    }
    return changed
  }

  /** Gives the change in words. */
  do(command) {
    return told(valueOf(this.try(command)).summary)
  }

  id(name) {
    return valueOf(findPlayerNamed(this.campaign, name)).id
  }

  roster(name) {
    return currentRoster(this.campaign, valueOf(findPlayerNamed(this.campaign, name)))
  }

  unit(player, name) {
    return this.roster(player).units.find((unit) => unit.name === name)
  }

  edit(player, name, changes) {
    return this.do({
      type: 'editUnits',
      playerId: this.id(player),
      unitIds: [this.unit(player, name).id],
      changes,
    })
  }

  setTraits(player, name, traits) {
    return this.do({
      type: 'setTraits',
      rosterId: this.roster(player).id,
      unitIds: [this.unit(player, name).id],
      traits,
    })
  }

  pair(absent = []) {
    const round = this.campaign.rounds.length + 1
    this.do({ type: 'pairRound', round, absent: absent.map((name) => this.id(name)) })
    return this.round.battles.map(({ sides }) =>
      sides.flatMap((side) => namesOn(this.campaign, side)),
    )
  }

  /** Pairs a round with just these tables, in this order. */
  seat(...tables) {
    const wanted = tables.flat()
    this.pair(
      this.campaign.players.map(({ name }) => name).filter((name) => !wanted.includes(name)),
    )
    const round = this.campaign.rounds.length
    for (const [place, name] of wanted.entries()) {
      const seat = this.round.battles[place >> 1]?.sides[place % 2].seats[0]
      if (!seat || seat.playerId === this.id(name)) continue
      this.do({ type: 'swapPlayers', round, playerIds: [seat.playerId, this.id(name)] })
    }
  }

  score(table, first, second) {
    return this.record(table, { kind: 'scores', scores: [first, second] })
  }

  record(table, result) {
    return this.do({ type: 'recordResult', battleId: this.round.battles[table - 1].id, result })
  }

  /** Plays a round of `[name, score, name, score]` games. */
  play(...games) {
    this.seat(...games.map(([first, , second]) => [first, second]))
    games.forEach(([, first, , second], index) => this.score(index + 1, first, second))
  }

  standings(lastRound) {
    return standingsOf(this.campaign, lastRound)
  }

  points() {
    return Object.fromEntries(this.standings().map(({ player, points }) => [player.name, points]))
  }
}

export const numbered = (count) => Array.from({ length: count }, (_, index) => `P${index + 1}`)
