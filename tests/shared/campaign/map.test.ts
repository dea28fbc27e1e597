import fc from 'fast-check'
import { expect, test } from 'vitest'
import { screensOf } from '../../../shared/screens'
import { createCampaign, nextSeason } from '../../../shared/campaign/commands/create'
import { writeLedger } from '../../../shared/campaign/file/format'
import { checkCampaign } from '../../../shared/campaign/file/integrity'
import { realmOf } from '../../../shared/campaign/map/holdings'
import { atlasOf } from '../../../shared/campaign/map/regions'
import { stakesFor } from '../../../shared/campaign/map/stakes'
import { hasAftermath } from '../../../shared/campaign/model/parts-in-use'
import { PRESET_NAMES } from '../../../shared/campaign/presets/shipped'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { SAMPLE_DEFAULTS, sampleCampaign } from '../../../shared/campaign/sample/sample'
import { range, unique } from '../../../shared/core/lists'
import { Club, NOW } from '../../support/club'
import { refusalOf, valueOf } from '../../support/results'

const picture = (filler) => ({
  type: 'setMapPicture',
  url: `data:image/png;base64,iVBORw0KGgo${filler}`,
  width: 800,
  height: 600,
})

test('every region of a generated map has its own name, an outline, and neighbours that agree', () => {
  const property = fc.property(fc.nat(), fc.constantFrom(2, 7, 14, 60, 200), (seed, count) => {
    const club = new Club([], { seed })
    club.do({ type: 'generateMap', regions: count })
    const { regions, coast } = atlasOf(club.campaign)
    const byId = new Map(regions.map((region) => [region.territory.id, region]))
    expect(unique(regions.map(({ territory }) => territory.name.fr))).toHaveLength(count)
    for (const path of [coast, ...regions.map(({ outline }) => outline)]) {
      expect(path).toMatch(/^M[\d. LMZ]+Z$/)
    }
    for (const { territory, neighbourIds } of regions) {
      for (const id of neighbourIds) expect(byId.get(id).neighbourIds).toContain(territory.id)
    }
  })
  fc.assert(property, { numRuns: 15 })
})

test('a territory added later finds room, and free land that borders a player’s is suggested first', () => {
  const club = new Club(['A', 'B'])
  club.do({ type: 'generateMap', regions: 20 })
  club.do({ type: 'addTerritories', names: ['Annex'] })
  club.do({ type: 'dealTerritories' })
  club.pair()
  const { campaign } = club
  const { regions } = atlasOf(campaign)
  expect(regions.at(-1).neighbourIds.length).toBeGreaterThan(0)
  const homes = campaign.players.flatMap(({ id }) => realmOf(campaign, id)).map(({ id }) => id)
  const [{ territory }] = stakesFor(campaign, club.round.battles[0], 1)
  expect(homes).toHaveLength(2)
  expect(
    regions.find((it) => it.territory === territory).neighbourIds.some((id) => homes.includes(id)),
  ).toBe(true)
})

test('a picture is in the file once, comes back by undo, and goes when nothing can bring it back', () => {
  const club = new Club()
  const times = (filler) =>
    Buffer.from(writeLedger(club.ledger)).toString().split(filler).length - 1
  for (const filler of ['FIRST', 'SECOND']) club.do(picture(filler))
  club.do({ type: 'undo' })
  expect(club.campaign.pictures[club.campaign.map.pictureId]).toContain('FIRST')
  club.do({ type: 'redo' })
  expect([times('FIRST'), times('SECOND')]).toEqual([1, 1])
  range(100).forEach((rounds) => club.do({ type: 'planRounds', rounds: rounds + 6 }))
  expect([times('FIRST'), times('SECOND')]).toEqual([0, 1])
  club.do({ type: 'generateMap', regions: 3 })
  range(100).forEach((rounds) => club.do({ type: 'planRounds', rounds: rounds + 6 }))
  expect(times('SECOND')).toBe(0)
})

test.each([
  'data:image/svg+xml;base64,PHN2Zz4=',
  'data:image/png;base64,PHN2Zz4=',
  picture('"><script>').url,
])('%s is no picture', (url) =>
  expect(refusalOf(new Club().try({ ...picture(''), url }))).toContain(
    'not a PNG, JPEG or WebP picture',
  ),
)

test('a Club league has no map, supply or aftermath', () => {
  const campaign = valueOf(createCampaign({ name: 'L', game: 'other', preset: 'league' }, 1))
  expect([hasAftermath(campaign), screensOf(campaign).includes('map')]).toEqual([false, false])
})

test.each([undefined, ...PRESET_NAMES])(
  'the sample of %s is sound, and so is the season after it',
  (preset) => {
    const { campaign } = valueOf(
      sampleCampaign({ ...SAMPLE_DEFAULTS['old-world'], preset, language: 'fr' }, NOW),
    )
    expect([checkCampaign(campaign).ok, campaign.rounds.length, misfitsOf(campaign)]).toEqual([
      true,
      3,
      [],
    ])
    const next = valueOf(checkCampaign(nextSeason(campaign, 'Next', 2)))
    expect(next).toMatchObject({
      players: [],
      rounds: [],
      story: campaign.story,
      settings: campaign.settings,
    })
    expect(next.territories).toEqual(campaign.territories)
  },
)
