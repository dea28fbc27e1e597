/** Nothing that players are given names a unit of a closed list, or another player's note. */
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { typedMark } from '../../../shared/campaign/armies/offers'
import { playerView } from '../../../shared/campaign/reports/player-view'
import { standingsOf } from '../../../shared/campaign/standings/standings'
import { renderExport } from '../../../shared/sheets/news/render-export'
import { EXPORTS } from '../../../shared/sheets/pack-options'
import { renderPack } from '../../../shared/sheets/render-pack'
import { listOf, unit } from '../../support/desk'
import { armyOf } from '../../support/feud'
import { valueOf } from '../../support/results'
import { feudUnder, FOOT, HORSE, WIN } from '../../support/veterans'

const TODAY = '2026-03-14'
const SECRETS = /Ann’s horse|Ann’s lord|Secret/

/** Round 1 is at the desk and signed, round 2 is paired, and Ann has a new list for it. */
function season(closedFrom) {
  const feud = feudUnder({
    settings: { recovery: 'none', supply: true, scenario: 'rearguard' },
    rules: [{ on: 'unit', if: { keyword: 'horse' }, then: [{ add: 2, to: 'points' }] }],
  })
  feud.seat(['Ann', 'Bob'])
  const battleId = feud.battleId()
  feud.do({ type: 'openDesk', battleId })
  const steps = {
    'plain.begin': {},
    'plain.loss': { unitId: feud.subject(HORSE).unitId, lost: 10 },
  }
  for (const [after, [step, input]] of Object.entries(steps).entries()) {
    feud.do({ type: 'takeStep', battleId, after, step, input })
  }
  feud.score(1, ...WIN)
  feud.do({
    type: 'reinforce',
    playerId: feud.id('Ann'),
    unitId: feud.subject(HORSE).unitId,
    amount: 1,
  })
  feud.do({ type: 'adjust', change: typedMark(feud.campaign, feud.subject(FOOT), 'Famous') })
  feud.do({ type: 'writeNote', playerId: feud.id('Ann'), note: 'Secret orders' })
  feud.seat(['Ann', 'Bob'])
  feud.do({ type: 'changeSettings', fromRound: closedFrom, values: { closedLists: true } })
  const list = { ...listOf([...armyOf('Ann'), unit('Secret weapon')]), name: 'Secret plan' }
  feud.do({ type: 'importLists', lists: [{ player: 'Ann', list }] })
  return feud
}

async function exported({ ledger }, format) {
  const content = await renderExport(ledger, { format, language: 'en' }, TODAY)
  return typeof content === 'string'
    ? content
    : Object.values(unzipSync(content))
        .map((bytes) => strFromU8(bytes))
        .join()
}

test.each([2, 3])('with lists closed from round %i, no export gives them away', async (round) => {
  const feud = season(round)
  for (const format of EXPORTS) expect(await exported(feud, format)).not.toMatch(SECRETS)
  for (const format of ['html', 'xlsx']) expect(await exported(feud, format)).toContain(FOOT)
})

test('a player’s view holds their own secrets and nobody else’s, with every figure kept', () => {
  const feud = season(1)
  const viewOf = (name) => playerView(feud.campaign, { playerId: feud.id(name) })
  expect(JSON.stringify(viewOf('Bob'))).not.toMatch(SECRETS)
  expect(JSON.stringify(viewOf('Ann'))).toMatch(/Secret orders.*Secret weapon/)
  expect(standingsOf(viewOf('Bob')).map(({ points }) => points)).toEqual([5, 2])
})

test('the pinned pairings and the opponent’s briefing keep them too', async () => {
  const options = {
    content: 'round',
    round: 2,
    parts: ['pairings', 'briefings'],
    paper: 'a4',
    language: 'en',
  }
  const [, pinned, anns, bobs] = valueOf(
    await renderPack(season(1).ledger, options, TODAY),
  ).html.split('<article')
  expect([pinned, anns, bobs].map((page) => SECRETS.test(page))).toEqual([false, true, false])
})

test('once the campaign is over, the lists are open', async () => {
  const feud = season(1)
  feud.score(1, ...WIN)
  feud.do({ type: 'planRounds', rounds: 2 })
  expect(await exported(feud, 'xlsx')).toContain('Secret weapon')
})
