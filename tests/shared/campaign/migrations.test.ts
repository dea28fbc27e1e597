import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { applyPatches } from 'immer'
import { expect, test } from 'vitest'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { migrated, MIGRATIONS } from '../../../shared/campaign/file/migrations'
import { patchesBetween } from '../../../shared/campaign/file/patches'
import { FORMAT_VERSION } from '../../../shared/campaign/model/schema'
import { Club } from '../../support/club'
import { told, valueOf } from '../../support/results'

const UNOPENABLE = new URL('../../frozen/unopenable/', import.meta.url)

test('the patches between two values turn one into the other', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('x', 'y'), tie('value'), { noNullPrototype: true }),
    ),
  }))
  const turns = fc.property(value, value, (from, to) => {
    expect(applyPatches({ it: from }, patchesBetween({ it: from }, { it: to }))).toEqual({ it: to })
  })
  fc.assert(turns, { numRuns: 500 })
})

test('migrations run in order from the file’s own version, on every state of its history', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1)
  const steps = ['a', 'b', 'c'].map((letter) => (fields) => ({
    ...fields,
    text: fields.text + letter,
  }))
  const entry = (value) => ({ patches: [{ op: 'replace', path: ['text'], value }] })
  const history = { undo: [entry('first '), entry('second ')], redo: [entry('fourth ')] }
  expect(migrated({ fields: { version: 2, text: 'third ' }, history }, steps)).toEqual({
    fields: { version: 4, text: 'third bc' },
    history: { undo: [entry('first bc'), entry('second bc')], redo: [entry('fourth bc')] },
  })
  for (const version of [0, 4, '1']) {
    const stored = { fields: { version }, history }
    expect(migrated(stored, steps)).toBe(stored)
  }
})

test.each(readdirSync(UNOPENABLE))(
  '%s opens repaired, and all its history can be crossed',
  (name) => {
    const { repairs, ...ledger } = valueOf(readLedger(readFileSync(new URL(name, UNOPENABLE))))
    expect(repairs.map(told)).toHaveLength(1)
    const club = new Club()
    club.ledger = valueOf(readLedger(writeLedger(ledger)))
    expect(club.ledger.repairs).toBeUndefined()
    for (const type of ['undo', 'redo']) ledger.history.undo.forEach(() => club.do({ type }))
    expect(club.campaign).toEqual(ledger.campaign)
  },
)

test('undoing the removal of a player brings back the roll that the repair dropped', () => {
  const club = new Club()
  club.ledger = valueOf(readLedger(readFileSync(new URL('orphan-roll.bivouac.json', UNOPENABLE))))
  expect(club.campaign.rolls).toEqual([])
  club.do({ type: 'undo' })
  expect(club.campaign.rolls).toHaveLength(1)
})

test('undo crosses a state that a release spoilt, though the campaign is sound again', () => {
  const file = JSON.parse(readFileSync(new URL('orphan-roll.bivouac.json', UNOPENABLE), 'utf8'))
  const patches = [{ op: 'replace', path: ['rolls'], value: file.rolls }]
  file.history.undo.push({ ...file.history.undo.at(-1), patches })
  const club = new Club()
  club.ledger = valueOf(readLedger(Buffer.from(JSON.stringify({ ...file, rolls: [] }))))
  club.do({ type: 'undo' })
  club.do({ type: 'undo' })
  expect(club.campaign.rolls).toHaveLength(1)
})

test('an unknown name is damage in an earlier format, and a later release’s in this one', () => {
  const file = JSON.parse(Buffer.from(writeLedger(new Club(['A']).ledger)).toString())
  file.settings[0].values.pairing = 'swis'
  const keyIn = (version) =>
    readLedger(Buffer.from(JSON.stringify({ ...file, version }))).refusal.key
  expect([1, FORMAT_VERSION].map(keyIn)).toEqual(['file.damaged', 'file.namesUnknown'])
})
