import { readFileSync } from 'node:fs'
import { readLedger, writeLedger } from '../../shared/campaign/file/format'
import { stateAfter } from '../../shared/campaign/progress/state'
import { range } from '../../shared/core/lists'
import { valueOf } from '../support/results'
import { againstFloor, inTurns } from './measure'

const RUNS = 21
const TRACKS = ['gold', 'fame', 'relics', 'paint', 'supplies']
const CONDITIONS = [
  { outcome: 'win' },
  { outcome: 'loss' },
  { newOpponent: true },
  { atLeast: { track: 'gold', value: 10 } },
  { behind: { track: 'points', value: 3 } },
]

/** Forty game rules and ten round rules, over five capped and weighted tracks. */
function withFiftyRules(campaign) {
  const rules = range(50).map((at) => {
    const then = [{ add: 1 + (at % 3), to: TRACKS[Math.floor(at / 5) % 5] }]
    return [
      `rule-${at + 1}`,
      at < 40 ? { on: 'game', if: CONDITIONS[at % 5], then } : { on: 'round', then },
    ]
  })
  const values = {
    ...campaign.settings[0].values,
    rules: Object.fromEntries(rules),
    trackTerms: Object.fromEntries(TRACKS.map((id) => [id, { max: 100, weight: 0.5 }])),
  }
  const tracks = TRACKS.map((id) => ({ id, name: id, of: 'player' }))
  return { ...campaign, tracks, settings: [{ fromRound: 1, values }] }
}

/** Every game of each round is played ten times. */
function withTenTimesTheGames(campaign) {
  const tenfold = (battles) =>
    range(10)
      .flatMap(() => battles)
      .map((it, at) => ({ ...it, table: at + 1 }))
  return {
    ...campaign,
    rounds: campaign.rounds.map((it) => ({ ...it, battles: tenfold(it.battles) })),
  }
}

export async function foldRows({ campaignOf }) {
  const ledger = valueOf(readLedger(readFileSync(campaignOf(240))))
  const campaign = withFiftyRules(ledger.campaign)
  const larger = withTenTimesTheGames(campaign)
  const text = new TextDecoder().decode(writeLedger({ ...ledger, campaign }))
  // The fold is remembered for each campaign, and its first rounds for the same settings, so every run is given new ones.
  const folding = (of) => () => stateAfter({ ...of, settings: [...of.settings] })
  const [parse, fold] = await inTurns(RUNS, () => JSON.parse(text), folding(campaign))
  const [once, tenfold] = await inTurns(RUNS, folding(campaign), folding(larger))
  return [
    againstFloor('the fold of 240 players, 8 rounds, 50 rules (ms)', fold, parse, 3),
    againstFloor('ten times the games (ms)', tenfold, once, 12),
  ]
}
