import { expect, test } from 'vitest'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { sampleCampaign } from '../../../shared/campaign/sample/sample'
import { Club, NOW } from '../../support/club'
import { bytesOf } from '../../support/lists'
import { refusalOf, valueOf } from '../../support/results'

const SAMPLE = valueOf(
  sampleCampaign({ game: 'old-world', players: 5, rounds: 2, seed: 1, language: 'fr' }, NOW),
)
const textOf = (ledger) => Buffer.from(writeLedger(ledger)).toString()
const TEXT = textOf(SAMPLE)

function edited(edit) {
  const file = JSON.parse(TEXT)
  edit(file)
  return bytesOf(file)
}

test('the file starts with its format and version, and reads back whole', () => {
  expect(TEXT).toMatch(/^\{\s*"format": "bivouac",\s*"version": 2,/)
  expect(valueOf(readLedger(bytesOf(TEXT)))).toEqual(SAMPLE)
})

test('saved by Notepad, it reads the same', () => {
  const windows = `\ufeff${TEXT.replaceAll('\n', '\r\n')}`
  expect(valueOf(readLedger(bytesOf(windows)))).toEqual(SAMPLE)
})

test('a field that someone added survives a change', () => {
  const club = new Club()
  club.ledger = valueOf(readLedger(edited((file) => (file.players[0].phone = '555'))))
  club.do({ type: 'renamePlayer', playerId: club.id('Alice'), name: 'Alix' })
  expect(JSON.parse(textOf(club.ledger)).players[0]).toMatchObject({
    name: 'Alix',
    phone: '555',
  })
})

test.each([
  ['empty', bytesOf(''), 'The file is empty.'],
  ['null', bytesOf('null'), 'not a Bivouac campaign'],
  ['cut short', bytesOf(TEXT.slice(0, 900)), 'cut short'],
  ['not UTF-8', Buffer.from(TEXT, 'latin1'), 'not UTF-8'],
  [
    'newer',
    edited((file) => Object.assign(file, { version: 3, players: 'reshaped' })),
    'newer Bivouac (format version 3',
  ],
  [
    'naming a rule set',
    edited((file) => file.ruleSets.push('siege')),
    'newer Bivouac: it names “siege”',
  ],
  [
    'naming a scenario',
    edited((file) => (file.rounds[0].battles[0].scenario = 'river-war')),
    'newer Bivouac: it names “river-war”',
  ],
  [
    'naming a kind of result',
    edited((file) => (file.rounds[0].battles[0].result = { kind: 'conceded' })),
    'newer Bivouac: it names “conceded”',
  ],
  [
    'mistyped',
    edited((file) => (file.rounds[1].battles[0].result.scores[1] = 'x')),
    'rounds[1].battles[0].result.scores[1]: “x” is not a number',
  ],
  ['without its players', edited((file) => delete file.players), 'players: A value is missing'],
  ['short of a player', edited((file) => file.players.pop()), 'Round 1 refers to a player'],
  ['short of an army', edited((file) => (file.armies = {})), 'The army of Alice is missing'],
  ['with an id twice', edited((file) => (file.rounds[1].id = file.rounds[0].id)), 'used twice'],
  ['with ids to come', edited((file) => (file.lastId = 3)), 'past lastId'],
  [
    'with a player in two places',
    edited((file) => file.rounds[0].absent.push(file.players[0].id)),
    'Alice appears twice in round 1',
  ],
])('a file that is %s is refused with its cause', (_name, bytes, cause) => {
  expect(refusalOf(readLedger(bytes))).toContain(cause)
})
