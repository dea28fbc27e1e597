import type { Language } from '../../core/language'
import { LIMITS } from '../../core/limits'
import { range } from '../../core/lists'
import { ok, present, refuse, type Result } from '../../core/result'
import { seededRandom } from '../../dice/random'
import { sumPoints, type ArmyList } from '../../rosters/roster'
import { createCampaign } from '../commands/create'
import { perform, type Command } from '../commands/perform'
import { EMPTY_HISTORY, type Ledger } from '../file/history'
import type { Campaign } from '../model/schema'
import { plannedBudget, settingsAt } from '../model/settings'
import { shippedPreset, type PresetName } from '../presets/shipped'
import { sampleList } from './armies'
import { inLanguage, type Bilingual } from './bilingual'
import type { SampleGame } from './games'
import { clearTheWay, deploy, expand, giveOrders } from './marching'
import { sampleCorps } from './napoleonic'
import { playRound } from './play'

export interface SampleOptions {
  game: SampleGame
  /** Without a preset, the sample has every aftermath rule and a map. */
  preset?: PresetName
  players: number
  /** How many rounds have been played. */
  rounds: number
  seed: number
  language: Language
}

export const SAMPLE_DEFAULTS: Record<SampleGame, Omit<SampleOptions, 'language'>> = {
  'old-world': { game: 'old-world', players: 8, rounds: 3, seed: 1812 },
  napoleonic: { game: 'napoleonic', players: 4, rounds: 1, seed: 1809 },
}

const ROUNDS_TO_COME = 3
const REGIONS = 12
const LISTS = { 'old-world': sampleList, napoleonic: sampleCorps }
const TITLES: Record<SampleGame | PresetName, Bilingual> = {
  'old-world': 'The Greyfen Marches/Les Marches de Grisefagne',
  napoleonic: 'The Road to the Danube/La Route du Danube',
  league: 'The Thursday League/La Ligue du jeudi',
  'team-league': 'The League of the Valleys/Le Championnat des vallées',
  hobby: 'Brush and Blade/Le Pinceau et l’Épée',
  escalation: 'From Patrol to Host/De la patrouille à l’ost',
  attrition: 'The Long Winter/Le Long Hiver',
  veterans: 'The Making of a Regiment/Naissance d’un régiment',
  pool: 'The Free Companies/Les Compagnies franches',
  conquest: 'The Crownless Isle/L’Île sans couronne',
  banners: 'The Seven Baronies/Les Sept Baronnies',
  tiles: 'The Silver Hills/Les Collines d’argent',
  marches: 'The Autumn Manoeuvres/Les Manœuvres d’automne',
  story: 'The War for the Valley/La Guerre de la vallée',
}
const EVERYTHING = {
  recovery: 'share',
  experience: true,
  supply: true,
  underdog: true,
  territories: true,
} as const
/** The sample's players score a scenario in its own small points, and a seed keeps its winners. */
const SMALL_SCORES = { scaleEveryScenario: false }

const TEAMS: Bilingual[] = [
  'The Wolves/Les Loups',
  'The Ravens/Les Corbeaux',
  'The Boars/Les Sangliers',
  'The Stags/Les Cerfs',
]

const FIRST_NAMES =
  'Alice Bastien Chloé Dmitri Elena Farid Gwen Hugo Inès Jonas Karim Léa Malo Nora Oscar Priya'.split(
    ' ',
  )

/** A campaign in mid-course, really played through the commands, a week between rounds. */
export function sampleCampaign(options: SampleOptions, now: string): Result<Ledger> {
  const { game, preset, players, rounds, seed, language } = options
  if (players > LIMITS.players) return refuse('player.tooMany', { limit: LIMITS.players })
  if (rounds > LIMITS.rounds) return refuse('round.tooMany', { limit: LIMITS.rounds })
  const plannedRounds = Math.min(
    preset ? Math.max(shippedPreset(preset).rounds ?? 0, rounds + 1) : rounds + ROUNDS_TO_COME,
    LIMITS.rounds,
  )
  const name = inLanguage(TITLES[preset ?? game], language)
  const created = createCampaign(
    {
      name,
      game,
      preset,
      language,
      plannedRounds,
      settings: { ...(!preset && EVERYTHING), ...SMALL_SCORES },
    },
    seed,
  )
  if (!created.ok) return created

  let ledger: Ledger = { campaign: created.value, history: EMPTY_HISTORY }
  for (const command of season(options, now, () => ledger.campaign)) {
    const changed = perform(ledger, command, now)
    if (!changed.ok) return changed
    ledger = { campaign: changed.value.campaign, history: changed.value.history }
  }
  // No other copy can have parted from a sample while it was being made.
  const { revision, undo, redo } = ledger.history
  return ok({ campaign: ledger.campaign, history: { revision, undo, redo } })
}

function* season(
  options: SampleOptions,
  now: string,
  campaign: () => Campaign,
): Generator<Command> {
  const { game, preset, players, rounds, language } = options
  const random = seededRandom(options.seed, 'sample')
  const { pairing, budgetGrowth, poolLimit } = settingsAt(campaign(), 1)
  const isCutToSize = budgetGrowth > 0 || pairing === 'teams'
  const listsFor = (round: number): Command => ({
    type: 'importLists',
    lists: range(players).map((index) => {
      const list = LISTS[game](index, language)
      return {
        player: playerName(index),
        list: isCutToSize
          ? within(plannedBudget(campaign(), round), list)
          : poolLimit > 0
            ? within(poolLimit, list)
            : list,
      }
    }),
  })
  yield listsFor(1)
  for (const [at, { id }] of pairing === 'teams' ? campaign().players.entries() : []) {
    yield {
      type: 'setTeam',
      playerId: id,
      team: inLanguage(present(TEAMS[at % TEAMS.length]), language),
    }
  }
  if (!preset) yield { type: 'generateMap', regions: REGIONS }
  // The samples of staked territories keep the draw that their seeds have always given.
  const { orders, regionsScore } = settingsAt(campaign(), 1)
  if (campaign().map) yield { type: 'dealTerritories', apart: orders || regionsScore }
  yield* deploy(campaign)
  for (let round = 1; round <= rounds; round++) {
    const date = weeksBefore(now, rounds + 1 - round)
    if (orders) yield* giveOrders(campaign, random)
    yield { type: orders ? 'resolveTurn' : 'pairRound', round, date }
    if (pairing === 'free' && !orders) yield { type: 'pairOthers', round }
    yield* playRound(campaign, random, language)
    yield* expand(campaign, random)
    if (isCutToSize) yield listsFor(round + 1)
  }
  yield* clearTheWay(campaign())
}

/** Cuts a list down to a budget: the general, and then whatever troops fit. */
function within(budget: number, list: ArmyList): ArmyList {
  const units = list.units.reduce<ArmyList['units']>((taken, unit) => {
    const isWanted = (unit.general ?? !unit.character) && sumPoints([...taken, unit]) <= budget
    return isWanted ? [...taken, unit] : taken
  }, [])
  return { ...list, units, points: sumPoints(units) }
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
