/** The files of format 2 must mean the same in every later release. */
import { describe, expect, test } from 'vitest'
import { createCampaign } from '../../../shared/campaign/commands/create'
import { perform } from '../../../shared/campaign/commands/perform'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { EMPTY_HISTORY } from '../../../shared/campaign/file/history'
import { readPresetFile } from '../../../shared/campaign/presets/preset'
import { frozenBytes, frozenJson } from '../../support/frozen'
import { digest, LATER } from '../../support/meaning'
import { meaningInFormat2 } from '../../support/meaning-2'
import { valueOf } from '../../support/results'

const CAMPAIGNS = 'team-league hobby veterans pool banners tiles marches phones'.split(' ')

const open = (name) => valueOf(readLedger(frozenBytes(`format-2/${name}.bivouac`)))
const reopened = (ledger) => valueOf(readLedger(writeLedger(ledger)))

describe.each(CAMPAIGNS)('the format 2 campaign "%s"', (name) => {
  const { meaning, undo } = frozenJson(`format-2/${name}.meaning.json`)

  test('means what it did, and still does once it has been saved again', () => {
    expect(meaningInFormat2(open(name))).toEqual(meaning)
    expect(meaningInFormat2(reopened(open(name)))).toEqual(meaning)
  })

  test(`undoes its ${undo.length} changes, and redoes them`, () => {
    let ledger = open(name)
    for (const [at, expected] of undo.entries()) {
      // Without its stamp, a player's change would be passed over for the organizer's last.
      const { playerId, stampId } = ledger.history.undo.at(-1)
      ledger = valueOf(perform(ledger, { type: 'undo', stampId: playerId && stampId }, LATER))
      expect(digest(meaningInFormat2(ledger)), `undo ${at + 1}`).toBe(expected)
    }
    ledger = reopened(ledger)
    for (let left = undo.length; left > 0; left--) {
      ledger = valueOf(perform(ledger, { type: 'redo' }, LATER))
    }
    expect(meaningInFormat2(ledger)).toEqual(meaning)
  })
})

test.each(['hobby', 'pool', 'marches'])(
  'the exported preset "%s" starts the same campaign',
  (name) => {
    const preset = valueOf(readPresetFile(frozenBytes(`format-2/presets/${name}.json`)))
    const campaign = valueOf(createCampaign({ name, game: 'other', preset }, 1))
    expect(meaningInFormat2({ campaign, history: EMPTY_HISTORY })).toEqual(
      frozenJson(`format-2/presets/${name}.meaning.json`),
    )
  },
)
