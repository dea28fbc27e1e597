/** Whole commands, at two sizes or with and without what once made them slow. */
import { copyFileSync, writeFileSync } from 'node:fs'
import { writeLedger } from '../../shared/campaign/file/format'
import { produce } from 'immer'
import { seededRandom } from '../../shared/dice/random'
import { bivouacJson } from '../support/cli'
import { Club, numbered } from '../support/club'
import { againstFloor, inTurns } from './measure'

const PLAYERS = 1024

function afterThreeRounds(teams) {
  const [club, random] = [new Club(), seededRandom(1)]
  club.do({ type: 'addPlayers', names: numbered(PLAYERS), teams })
  for (let round = 0; round < 3; round++) {
    club.pair()
    const campaign = produce(club.campaign, ({ rounds }) => {
      for (const battle of rounds[round].battles) {
        battle.result = { kind: 'scores', scores: [random.between(0, 9), random.between(0, 9)] }
      }
    })
    club.ledger = { campaign, history: { revision: 0, undo: [], redo: [] } }
  }
  return writeLedger(club.ledger)
}

export async function growthRows({ folder }) {
  let files = 0
  const fresh = () => folder.at(`growth-${files++}.bivouac.json`)
  const pairing = (teams) => {
    const start = fresh()
    writeFileSync(start, afterThreeRounds(teams))
    return () => {
      const file = fresh()
      copyFileSync(start, file)
      bivouacJson('pair', file)
    }
  }
  const teams = numbered(PLAYERS).map((_, at) => (at < 0.6 * PLAYERS ? 'Red' : 'Blue'))
  const sample = (rounds) => () => bivouacJson('sample', fresh(), '--rounds', rounds)
  return [
    againstFloor(
      'pair 1,024 players in teams of 60 and 40 % (ms)',
      ...(await inTurns(3, pairing(teams), pairing([]))),
      3,
    ),
    againstFloor(
      'a sample of 80 rounds against 8 (ms)',
      ...(await inTurns(1, sample(80), sample(8))),
      12,
    ),
  ]
}
