/** The files that the first release wrote must mean the same in every later one. */
import { describe, expect, test } from 'vitest'
import { perform } from '../../../shared/campaign/commands/perform'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { readScenarioFile } from '../../../shared/campaign/model/custom-scenarios'
import { settingsAt } from '../../../shared/campaign/model/settings'
import { leagueOf } from '../../../shared/campaign/rounds/pairing/drop-outs'
import { readTablesFile } from '../../../shared/rules/morale/tables-file'
import { readIndexFile } from '../../../shared/rules/night/index-file'
import { frozenBytes, frozenJson } from '../../support/frozen'
import {
  digest,
  digestsOf,
  LATER,
  meaningOf,
  moraleTablesMeaning,
  scenarioMeaning,
  visionMeaning,
} from '../../support/meaning'
import { valueOf } from '../../support/results'

const CAMPAIGNS = ['desks', 'morale', 'aftermath', 'story', 'history']
const REOPEN_EVERY = 10

const RELEASED_SCENARIOS = [
  'encounter',
  'night-raid',
  'rearguard',
  'ambush',
  'crossing',
  'last-stand',
]
const RELEASED_STEPS = {
  raid: 'camp guard authority deploy activate hit endTurn',
  encounter:
    'budget roles terrain move command pick deploy skirmish length loss endTurn reserve clock',
  plain: 'begin endTurn loss score',
  night: 'moon morrslieb sight torches light',
  morale: 'test action rally formation melee',
  battle: 'stop close',
}

const open = (name) => valueOf(readLedger(frozenBytes(`format-1/${name}.bivouac.json`)))
const reopened = (ledger) => valueOf(readLedger(writeLedger(ledger)))
const frozenMeaning = (name) => frozenJson(`format-1/${name}.meaning.json`)

/** The release paid byes for the gap that a drop-out leaves in a league. That has been corrected. */
function withoutCorrected({ next, ...parts }, { campaign }) {
  const isLeague = settingsAt(campaign, campaign.rounds.length + 1).pairing === 'league'
  return isLeague && leagueOf(campaign).dropOuts.length > 0 ? parts : { ...parts, next }
}

/** Each frozen entry lists only the parts that it changes. This gives every state in full. */
function statesAlong(start, entries) {
  const states = [start]
  for (const { parts } of entries) states.push({ ...states.at(-1), ...parts })
  return states
}

/** Undoes or redoes one change for each of `states`, and compares where it arrives. */
function walk(start, type, entries, states) {
  let ledger = start
  for (const [at, { change, facts }] of entries.entries()) {
    const label = `${type} ${at + 1}, ${change}`
    const { campaign, history, summary } = valueOf(perform(ledger, { type }, LATER))
    ledger = (at + 1) % REOPEN_EVERY === 0 ? reopened({ campaign, history }) : { campaign, history }
    const told = summary.facts.change
    expect([told.key, digest(told.facts)], label).toEqual([change, facts])
    expect(withoutCorrected(digestsOf(ledger), ledger), label).toEqual(
      withoutCorrected(states[at], ledger),
    )
  }
  return ledger
}

describe.each(CAMPAIGNS)('the format 1 campaign "%s"', (name) => {
  const { meaning, undo, redo } = frozenMeaning(name)
  const start = Object.fromEntries(Object.entries(meaning).map(([part, it]) => [part, digest(it)]))

  test('means what it did, and still does once it has been saved again', () => {
    for (const ledger of [open(name), reopened(open(name))]) {
      expect(withoutCorrected(meaningOf(ledger), ledger)).toEqual(withoutCorrected(meaning, ledger))
    }
  })

  test(`undoes its ${undo.length} changes, redoes them, and then the ${redo.length} left undone`, () => {
    const earlier = statesAlong(start, undo)
    const oldest = walk(open(name), 'undo', undo, earlier.slice(1))
    expect(perform(oldest, { type: 'undo' }, LATER).ok).toBe(false)

    const states = [...earlier.toReversed().slice(1), ...statesAlong(start, redo).slice(1)]
    const newest = walk(reopened(oldest), 'redo', [...undo.toReversed(), ...redo], states)
    expect(perform(newest, { type: 'redo' }, LATER).ok).toBe(false)
  })
})

test('the frozen desks hold every released step, and a scored round’s battle of every scenario', () => {
  const battles = CAMPAIGNS.flatMap((name) => open(name).campaign.rounds).flatMap(
    (it) => it.battles,
  )
  const taken = battles.flatMap(({ desk }) => desk?.log ?? []).map(({ step }) => step)
  const released = Object.entries(RELEASED_STEPS).flatMap(([set, steps]) =>
    steps.split(' ').map((step) => `${set}.${step}`),
  )
  expect(new Set(taken)).toEqual(new Set(released))

  const scored = frozenMeaning('desks').meaning.desks.filter(
    ({ tally }) => !tally.scores.includes(0),
  )
  expect(scored.map(({ scenario }) => scenario)).toEqual(RELEASED_SCENARIOS)
})

test.each([
  ['scenario', readScenarioFile, scenarioMeaning],
  ['vision-index', readIndexFile, visionMeaning],
  ['morale-tables', readTablesFile, moraleTablesMeaning],
])('an exported %s file is read whole', (name, read, meaningOfFile) => {
  const content = valueOf(read(frozenBytes(`format-1/exports/${name}.json`)))
  expect(meaningOfFile(content)).toEqual(frozenMeaning(`exports/${name}`))
})
