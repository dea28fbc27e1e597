/** Two copies go their own ways by random commands, and are merged. `BIVOUAC_SEEDS=1-50` searches longer. */
import { expect, test } from 'vitest'
import { perform } from '../../../shared/campaign/commands/perform'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { CAMPAIGN_SHAPE, changedParts } from '../../../shared/campaign/file/parts'
import { align } from '../../../shared/campaign/merge/align'
import { NO_CHOICES } from '../../../shared/campaign/merge/choices'
import { differencesBetween } from '../../../shared/campaign/merge/differences'
import { disputesAmong } from '../../../shared/campaign/merge/disputes'
import { findJoins, withJoins } from '../../../shared/campaign/merge/joins'
import { carryOut, describeConflict, planMerge } from '../../../shared/campaign/merge/merge'
import { range } from '../../../shared/core/lists'
import { seededRandom } from '../../../shared/dice/random'
import { NOW } from '../../support/club'
import { firstDifference, readEverything } from '../../support/random/checks'
import { atTheDesk, atWar, fourRoundsIn, underWay } from '../../support/random/openings'
import { RandomRun } from '../../support/random/run'
import { told, valueOf } from '../../support/results'

const [FIRST, LAST = FIRST] = (process.env.BIVOUAC_SEEDS ?? '1-16').split('-').map(Number)
const SEEDS = range(LAST - FIRST + 1).map((at) => FIRST + at)
const OPENINGS = [
  underWay,
  fourRoundsIn,
  (seed) => atTheDesk('encounter', seed),
  (seed) => atWar('banners', seed),
]

function played(ledger, seed, changes) {
  const run = new RandomRun(ledger.campaign, seed, new Set())
  run.ledger = ledger
  run.play(changes, 10)
  const ways = run.random
    .pick([[], [], ['undo'], ['undo', 'undo', 'redo']])
    .slice(0, 2 * run.states.length - 3)
  return ways.reduce((soFar, type) => {
    const { campaign, history } = valueOf(perform(soFar, { type }, NOW))
    return { campaign, history }
  }, run.ledger)
}

function parted(seed) {
  const start = new RandomRun(OPENINGS[seed % OPENINGS.length](seed).campaign, seed, new Set())
    .ledger
  const base = played(start, `${seed}/base`, 2)
  const changes = [2, 4, 9][seed % 3]
  return {
    base,
    ours: played(base, `${seed}/ours`, changes),
    theirs: played(base, `${seed}/theirs`, changes),
  }
}

const mergeInto = (ours, theirs, choices, now) =>
  carryOut(ours, valueOf(planMerge(ours, theirs, choices)), now)

function merged(ours, theirs, choices) {
  const open = valueOf(planMerge(ours, theirs, choices)).conflicts.filter(({ pick }) => !pick)
  expect(open.map((it) => `${it.key}: ${told(describeConflict(it))}`)).toEqual([])
  const { campaign, history } = valueOf(mergeInto(ours, theirs, choices, NOW))
  const reopened = valueOf(readLedger(writeLedger({ campaign, history })))
  readEverything(reopened.campaign)
  return reopened
}

function anyPicks(ours, theirs, random) {
  const { conflicts } = valueOf(planMerge(ours, theirs, NO_CHOICES))
  for (const conflict of conflicts) told(describeConflict(conflict))
  expect(
    conflicts.filter(({ key }) => key === 'whole').map(({ subject }) => told(subject)),
  ).toEqual([])
  const pickFor = ({ mayKeepBoth }) =>
    random.pick(['ours', 'theirs', ...(mayKeepBoth ? ['both'] : [])])
  return { picks: Object.fromEntries(conflicts.map((it) => [it.key, pickFor(it)])), joins: [] }
}

const isUnder = (key, holder) => `${key}/`.startsWith(`${holder}/`)
const overlap = (first, second) => isUnder(first, second) || isUnder(second, first)
const partsBetween = (first, second) =>
  changedParts(first, second, CAMPAIGN_SHAPE).map((key) => key.replace(/\/\+$/, ''))

/** The merge may renumber a table, rename a namesake, or take a seated player off an idle list. */
const MAY_BE_TIDIED = /^rounds\/\d+\/(byes|absent|unpaired)\/|^players\/.*\/name$/

/** The changes are found against the copy from which both started, which the merge itself never sees. */
function changesLost({ base, ours, theirs }, result) {
  const apart = valueOf(align([ours, theirs]))
  const { copies } = withJoins(apart, findJoins(apart, []))
  const campaigns = copies.map(({ campaign }) => campaign)
  const disputed = disputesAmong(differencesBetween(copies), campaigns).flatMap(({ differences }) =>
    differences.map(({ key }) => key),
  )
  const comparable = (campaign) =>
    JSON.parse(
      JSON.stringify(campaign, (key, value) =>
        key === 'table' && typeof value === 'number'
          ? undefined
          : key === 'name' && typeof value === 'string'
            ? value.replace(/ \(\d\)$/, '')
            : value,
      ),
    )
  return campaigns.flatMap((campaign, side) => {
    const [own, other] = [campaign, campaigns[1 - side]].map((it) =>
      partsBetween(base.campaign, it),
    )
    const isAddedByBoth = (key) =>
      [own, other].every((keys) => keys.some((it) => it !== key && isUnder(key, it)))
    return partsBetween(comparable(campaign), comparable(result)).filter(
      (key) =>
        own.some(
          (it) => isUnder(it, key) || (isUnder(key, it) && !other.some((its) => overlap(key, its))),
        ) &&
        !isAddedByBoth(key) &&
        !disputed.some((it) => overlap(key, it)) &&
        !MAY_BE_TIDIED.test(key),
    )
  })
}

test.each(SEEDS)(
  'a merge opens, loses no change, is the same either way, and settles for good (seed %i)',
  (seed) => {
    const copies = parted(seed)
    const { ours, theirs } = copies
    const random = seededRandom(seed, 'picks')
    const choices = anyPicks(ours, theirs, random)
    const result = merged(ours, theirs, choices)
    expect(changesLost(copies, result.campaign)).toEqual([])

    const opposites = { ours: 'theirs', theirs: 'ours' }
    for (const [prefer, mirrored] of Object.entries(opposites)) {
      const one = merged(ours, theirs, { ...NO_CHOICES, prefer })
      const other = merged(theirs, ours, { ...NO_CHOICES, prefer: mirrored })
      expect(firstDifference(one.campaign, other.campaign)).toBeUndefined()
    }

    for (const again of [theirs, ours]) {
      expect(valueOf(mergeInto(result, again, NO_CHOICES, NOW)).history).toBe(result.history)
    }
    expect(
      firstDifference(merged(theirs, result, NO_CHOICES).campaign, result.campaign),
    ).toBeUndefined()

    if (result.history.revision > ours.history.revision) {
      const undone = valueOf(perform(result, { type: 'undo' }, NOW))
      expect(firstDifference(undone.campaign, ours.campaign)).toBeUndefined()
      expect(
        firstDifference(merged(undone, theirs, choices).campaign, result.campaign),
      ).toBeUndefined()
    }

    // The deputy goes on with a copy that has not heard of the merge.
    const later = [played(result, `${seed}/next`, 2), played(theirs, `${seed}/deputy`, 2)]
    const twice = merged(...later, anyPicks(...later, random))
    expect(valueOf(mergeInto(twice, later[1], NO_CHOICES, NOW)).history).toBe(twice.history)
  },
)
