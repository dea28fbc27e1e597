import type { Language } from '../../core/language'
import { LIMITS } from '../../core/limits'
import { range } from '../../core/lists'
import { bySide } from '../../core/pair'
import { ok, present, refuse, type Result } from '../../core/result'
import { seededRandom, type Random } from '../../dice/random'
import { perform, type Command } from '../commands/perform'
import { createCampaign } from '../create'
import { EMPTY_HISTORY, type Ledger } from '../history'
import type { Battle, Campaign } from '../schema'
import { sampleList } from './armies'

export interface SampleOptions {
  players: number
  /** How many rounds have been played. */
  rounds: number
  seed: number
  language: Language
}

export const SAMPLE_DEFAULTS = { players: 8, rounds: 2, seed: 1812 }

const ROUNDS_TO_COME = 3
const TITLES = { en: 'The Greyfen Marches', fr: 'Les Marches de Grisefagne' }
const FIRST_NAMES =
  'Alice Bastien Chloé Dmitri Elena Farid Gwen Hugo Inès Jonas Karim Léa Malo Nora Oscar Priya'.split(
    ' ',
  )

/** A campaign in mid-course, really played through the commands, a week between rounds. */
export function sampleCampaign(options: SampleOptions, now: string): Result<Ledger> {
  const { players, rounds, seed, language } = options
  if (players > LIMITS.players) return refuse('player.tooMany', { limit: LIMITS.players })
  if (rounds > LIMITS.rounds) return refuse('round.tooMany', { limit: LIMITS.rounds })
  const plannedRounds = Math.min(rounds + ROUNDS_TO_COME, LIMITS.rounds)
  const created = createCampaign({ name: TITLES[language], game: 'old-world', plannedRounds }, seed)
  if (!created.ok) return created

  let ledger: Ledger = { campaign: created.value, history: EMPTY_HISTORY }
  for (const command of season(options, now, () => ledger.campaign)) {
    const changed = perform(ledger, command, now)
    if (!changed.ok) return changed
    ledger = { campaign: changed.value.campaign, history: changed.value.history }
  }
  return ok(ledger)
}

function* season(
  options: SampleOptions,
  now: string,
  campaign: () => Campaign,
): Generator<Command> {
  const random = seededRandom(options.seed, 'sample')
  const lists = range(options.players).map((index) => ({
    player: playerName(index),
    list: sampleList(index, options.language),
  }))
  yield { type: 'importLists', lists }
  for (let round = 1; round <= options.rounds; round++) {
    yield { type: 'pairRound', round, date: weeksBefore(now, options.rounds + 1 - round) }
    for (const battle of present(campaign().rounds.at(-1)).battles) yield* fight(battle, random)
  }
}

function* fight({ id: battleId, table }: Battle, random: Random): Generator<Command> {
  const raid = table % 3 === 2
  if (raid) yield { type: 'chooseScenario', battleId, scenario: 'night-raid' }
  const scores = bySide(() => (raid ? random.between(8, 35) : 5 * random.between(60, 340)))
  yield { type: 'recordResult', battleId, result: { kind: 'scores', scores } }
}

function playerName(index: number): string {
  const name = present(FIRST_NAMES[index % FIRST_NAMES.length])
  const namesakes = Math.floor(index / FIRST_NAMES.length)
  return namesakes === 0 ? name : `${name} ${namesakes + 1}`
}

function weeksBefore(now: string, weeks: number): string {
  const day = new Date(`${now.slice(0, 10)}T00:00:00Z`)
  day.setUTCDate(day.getUTCDate() - 7 * weeks)
  return day.toISOString().slice(0, 10)
}
