/** A later release is played here by today's modules, loaded again with more in them. */
import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { readLedger } from '../../../shared/campaign/file/format'
import { frozenJson, frozenPath } from '../../support/frozen'
import { valueOf } from '../../support/results'

const NIGHT = '../../../shared/rules/night/definition'
const LANGUAGES = '../../../shared/locales/languages'

const withField = ({ shape, defaults }, name, schema, value) => ({
  shape: { ...shape, [name]: schema },
  defaults: { ...defaults, [name]: value },
})

let later

beforeAll(async () => {
  vi.resetModules()
  vi.doMock(NIGHT, async (original) => {
    const { NIGHT_DEFINITION: night, ...rest } = await original()
    const NIGHT_DEFINITION = {
      ...night,
      options: withField(night.options, 'nightFog', z.int(), 7),
      traits: withField(night.traits, 'nocturnal', z.boolean(), true),
      guesses: { ...night.guesses, nocturnal: () => false },
      stored: withField(night.stored, 'almanac', z.array(z.string()), ['new moon']),
    }
    return { ...rest, NIGHT_DEFINITION }
  })
  vi.doMock(LANGUAGES, async (original) => {
    const today = await original()
    return { ...today, LANGUAGES: [...today.LANGUAGES, 'de'] }
  })
  later = {
    ...(await import('../../../shared/battle/battle')),
    ...(await import('../../../shared/campaign/commands/perform')),
    ...(await import('../../../shared/campaign/file/format')),
    ...(await import('../../../shared/campaign/model/settings')),
    ...(await import('../../../shared/locales/words')),
    ...(await import('../../support/meaning')),
  }
})

afterAll(() => {
  for (const path of [NIGHT, LANGUAGES]) vi.doUnmock(path)
  vi.resetModules()
})

const open = (name) =>
  valueOf(later.readLedger(readFileSync(frozenPath(`format-1/${name}.bivouac.json`))))

test.each(['desks', 'morale', 'aftermath', 'story'])(
  'with one more option, trait and language, the frozen %s opens and means the same',
  (name) => {
    expect(later.meaningOf(open(name))).toEqual(frozenJson(`format-1/${name}.meaning.json`).meaning)
  },
)

test('what the file lacks is filled from the defaults, and its texts are shown in English', () => {
  const { campaign } = open('desks')
  const { scenario, desk } = campaign.rounds.flatMap(({ battles }) => battles).find((it) => it.desk)
  const refereed = new later.RefereedBattle(scenario, desk)
  expect(refereed.desk.options.nightFog).toBe(7)
  expect(refereed.field.forces[0].units[0].traits.nocturnal).toBe(true)
  expect([later.settingsAt(campaign, 1).nightFog, campaign.almanac]).toEqual([7, ['new moon']])
  const [{ name }] = campaign.scenarios
  expect(later.createWords(() => 'de').text(name)).toBe(name.en)
})

test('what the later release then stores is kept by this one', () => {
  const commands = [
    { type: 'changeSettings', fromRound: 1, values: { nightFog: 3 } },
    { type: 'addTerritories', names: [{ de: 'Mühle' }] },
  ]
  const changed = commands.reduce(
    (ledger, command) => valueOf(later.perform(ledger, command, '2027-01-01T10:00:00')),
    open('story'),
  )
  const { campaign } = valueOf(readLedger(later.writeLedger(changed)))
  expect(campaign.settings[0].values.nightFog).toBe(3)
  expect(campaign.territories.at(-1).name).toEqual({ de: 'Mühle' })
})
