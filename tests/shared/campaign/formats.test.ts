/** The frozen files are what releases wrote. They are never edited: a new version adds one. */
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { RefereedBattle } from '../../../shared/battle/battle'
import { armyAfter } from '../../../shared/campaign/armies/veterans'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { undoOrRedo } from '../../../shared/campaign/file/history'
import { realmOf } from '../../../shared/campaign/map/holdings'
import { atlasOf } from '../../../shared/campaign/map/regions'
import { standingsOf } from '../../../shared/campaign/standings/standings'
import { valueOf } from '../../support/results'

const frozen = (name) => new URL(`../../frozen/${name}`, import.meta.url)

const RELEASED_FORMATS = [1]

test.each(RELEASED_FORMATS)('a file of format %i opens whole, and means the same', (version) => {
  const ledger = valueOf(readLedger(readFileSync(frozen(`format-${version}.bivouac.json`))))
  const { campaign } = ledger
  const meaning = {
    players: standingsOf(campaign).map(({ player, rank, points }) => ({
      line: `${rank} ${player.name} ${points}, supply ${armyAfter(campaign, player).army.balance('supply')}`,
      realm: realmOf(campaign, player.id)
        .map(({ name }) => name.en)
        .join(),
      units: armyAfter(campaign, player)
        .veterans.map(
          (it) =>
            `${it.strength}/${it.full} ${it.record.trackValue('experience')} ${it.record.marks.length}`,
        )
        .join(),
    })),
    logs: campaign.quickBattles.flatMap(({ scenario, desk }) => {
      const refereed = desk && new RefereedBattle(scenario, desk)
      return refereed
        ? `${scenario}: ${refereed.account.length} of ${desk.log.length} steps, ${refereed.tally.scores}`
        : []
    }),
    borders: atlasOf(campaign).regions.map(({ neighbourIds }) => neighbourIds.toSorted().join()),
  }
  expect(meaning).toEqual(
    JSON.parse(readFileSync(frozen(`format-${version}.meaning.json`), 'utf8')),
  )
  expect(undoOrRedo(ledger, 'undo').ok).toBe(true)
})

test('the file is plain indented JSON, however it is pieced together', () => {
  const { campaign, history } = valueOf(readLedger(readFileSync(frozen('format-1.bivouac.json'))))
  for (const each of [
    campaign,
    { ...campaign, map: undefined, quickBattles: campaign.rounds[0].battles },
  ]) {
    const text = Buffer.from(writeLedger({ campaign: each, history })).toString()
    expect(text).toBe(`${JSON.stringify({ ...each, history }, null, '\t')}\n`)
  }
})
