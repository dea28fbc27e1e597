/** Two copies of a large campaign, each with an evening's changes, merged by the command line. */
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { readLedger, writeLedger } from '../../shared/campaign/file/format'
import { bivouacJson } from '../support/cli'
import { Club } from '../support/club'
import { valueOf } from '../support/results'
import { againstFloor, inTurns } from './measure'

export async function mergeRows({ folder, campaignOf }) {
  const ledger = valueOf(readLedger(readFileSync(campaignOf(240))))
  const [ours, theirs] = ['ours', 'theirs'].map((name, half) => {
    const club = Object.assign(new Club(), { ledger })
    club.do({ type: 'addPlayers', names: [`Newcomer ${name}`] })
    for (const { table } of club.round.battles) {
      if (table % 2 === half) club.score(table, 1234, table)
    }
    if (half === 1) club.pair()
    writeFileSync(folder.at(`${name}.json`), writeLedger(club.ledger))
    return folder.at(`${name}.json`)
  })
  const path = folder.at('merged.bivouac.json')
  const afresh =
    (command, ...others) =>
    () => {
      rmSync(folder.at('merged.backups'), { recursive: true, force: true })
      copyFileSync(ours, path)
      bivouacJson(command, path, ...others)
    }
  const [merging, opening] = await inTurns(5, afresh('merge', theirs), afresh('standings'))
  return [
    againstFloor('merge two copies of 240 players: the whole command (ms)', merging, opening, 3),
  ]
}
