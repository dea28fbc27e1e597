import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { sampleList } from '../../../shared/campaign/sample/armies'
import { blankScenario } from '../../../shared/campaign/scenarios/our-scenarios'
import { partsOf } from '../../../shared/sheets/pack-options'
import { renderPack } from '../../../shared/sheets/render-pack'
import { Club } from '../../support/club'
import { english, french, refusalOf, valueOf } from '../../support/results'

const render = (club, options) =>
  renderPack(
    club.ledger,
    { content: 'round', round: 1, paper: 'a4', language: 'en', ...options },
    '2026-03-14',
  )

test('users’ text stays text, in the page and in its running heads', async () => {
  const hostile = '</style><img src=x onerror="a()">\\'
  const club = new Club(['B'])
  const list = sampleList(0, 'en')
  const units = [{ ...list.units[0], name: hostile, options: [hostile] }]
  club.do({ type: 'renameCampaign', name: hostile })
  club.do({
    type: 'importLists',
    lists: [{ player: hostile, list: { ...list, name: hostile, units } }],
  })
  club.pair()
  const { html } = valueOf(await render(club))
  expect(html).not.toContain('<img')
  expect(html.match(/<\/style>/g)).toHaveLength(1)
  expect(html).toContain('&lt;img src=x')
})

test.each([
  ['encounter', english],
  ['encounter', french],
  ['night-raid', english],
  ['night-raid', french],
])('the pack of %s is whole, and stands alone (%#)', async (scenario, words) => {
  const club = new Club(['A', 'B', 'C'], { scenario })
  club.do({ type: 'importLists', lists: [{ player: 'A', list: sampleList(0, words.language) }] })
  club.seat(['A', 'B'])
  const { html } = valueOf(await render(club, { language: words.language }))
  expect(html).toContain(words.t(`scenario.${scenario}.credit`))
  expect(html).toContain(words.t('pack.noList'))
  expect(html).not.toContain(words.t('app.unknownText'))
  expect(html).not.toMatch(/\{\{\w+\}\}|<script|(src|href)="(?!data:)|url\((?!data:)/)
})

test.each([
  ['encounter', 'Each side scores the cost of the units that it destroyed'],
  ['night-raid', 'The defender earns 10 for the first unit evacuated'],
])('a briefing for %s says how the battle is scored', async (scenario, rule) => {
  const club = new Club(['A', 'B'], { scenario })
  club.seat(['A', 'B'])
  expect(valueOf(await render(club, { parts: ['briefings'] })).html).toContain(rule)
})

test('a scenario that is only a name has its briefing printed', async () => {
  const club = new Club(['A', 'B'])
  const scenario = { ...blankScenario('Meeting'), nameOnly: true, briefing: 'Hold the mill.' }
  club.do({ type: 'addScenario', scenario })
  club.seat(['A', 'B'])
  const [battleId, { id }] = [club.round.battles[0].id, club.campaign.scenarios.at(-1)]
  club.do({ type: 'chooseScenario', battleId, scenario: id })
  expect(valueOf(await render(club)).html).toContain('Hold the mill.')
  expect(valueOf(await render(club, { content: 'rules' })).html).toContain('Hold the mill.')
  expect(partsOf(club.campaign, false)).toContain('referee')
})

test('a plain league is offered only the parts that would print something', () => {
  const club = new Club(['A', 'B'], { scenario: 'ordinary' })
  expect(partsOf(club.campaign, false)).toEqual(['pairings', 'standings', 'slip', 'briefings'])
})

test('units printed without their slip still say which table they are for', async () => {
  const club = new Club(['A', 'B'], { scenario: 'ordinary' })
  club.do({ type: 'importLists', lists: [{ player: 'A', list: sampleList(0, 'en') }] })
  club.seat(['A', 'B'])
  expect(valueOf(await render(club, { parts: ['armies'] })).html).toMatch(/<b>Round 1, table 1/i)
})

test('an ink-saving sheet sets each colour of the map’s ground to white or grey', async () => {
  const read = (path) => readFile(new URL(`../../../shared/${path}`, import.meta.url), 'utf8')
  const [map, inkSaving] = await Promise.all(
    ['figures/map/map.css', 'sheets/styles/ink-saving.css'].map(read),
  )
  const colours = [...map.matchAll(/var\((--map-\w+), #/g)].map(([, name]) => name)
  expect(colours).toContain('--map-wood')
  expect(colours.filter((name) => !new RegExp(`${name}: #(\\w)\\1\\1;`).test(inkSaving))).toEqual(
    [],
  )
})

test('a round that is not paired has no pack', async () => {
  const club = new Club(['A', 'B'])
  expect(refusalOf(await render(club))).toBe('No round has been paired yet.')
  club.pair()
  expect(refusalOf(await render(club, { round: 2 }))).toContain('no round 2')
})
