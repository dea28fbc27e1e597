/** A hall of 64 phones on loopback: 32 tables, each taking a step every two seconds. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { readLedger, writeLedger } from '../../shared/campaign/file/format'
import { namesOn } from '../../shared/campaign/model/lookup'
import { BIN, ROOT } from '../support/cli'
import { Club } from '../support/club'
import { act, listen } from '../support/phones'
import { valueOf } from '../support/results'
import { bareWrite } from './bare-write'
import { againstLimit, centile, median, timed } from './measure'

const STEPS = 30
const EVERY_MS = 2000
const SET_UP = [
  ['roles'],
  ['terrain', { method: 'random' }],
  ['command', {}, 1],
  ['deploy'],
  ['skirmish', {}, 1],
  ['length', { ending: 'turns', turns: 100 }],
]

/** A ninth round, with every table in its first turn of an Encounter. */
function evening(source) {
  const club = Object.assign(new Club(), { ledger: valueOf(readLedger(readFileSync(source))) })
  club.pair()
  for (const [at, { id: battleId }] of club.round.battles.entries()) {
    club.do({ type: 'chooseScenario', battleId, scenario: 'encounter' })
    club.do({ type: 'chooseConditions', battleId, conditions: [] })
    club.do({ type: 'openDesk', battleId })
    for (const [name, input = {}, face] of SET_UP) {
      const step = {
        type: 'takeStep',
        battleId,
        after: club.round.battles[at].desk.log.length,
        step: `encounter.${name}`,
        input,
      }
      // With nothing but ones, nobody has a choice to make. It is the number of dice that has to be found.
      let count = 0
      while (face && count < 200 && !club.try({ ...step, dice: Array(count).fill(face) }).ok) {
        count += 1
      }
      if (!face) club.do(step)
    }
  }
  return club
}

/** The times from each tap to the view on the other phone. */
async function play({ id: battleId, desk }, links, offsetMs) {
  const arrivals = new Map()
  const hangUps = await Promise.all(
    links.map((url, side) =>
      listen(url, (event, data) => {
        if (event === 'view') {
          arrivals.get(`${side}/${JSON.parse(data).desks[0].desk.log.length}`)?.()
        }
      }),
    ),
  )
  await sleep(3000 + offsetMs)
  const times = []
  for (let count = 0; count < STEPS; count++) {
    const [side, after] = [count % 2, desk.log.length + count]
    const arrived = new Promise((resolve) => arrivals.set(`${1 - side}/${after + 1}`, resolve))
    const step = { type: 'takeStep', battleId, after, step: 'encounter.endTurn', input: {} }
    const [ms, answer] = await Promise.all([
      timed(() => Promise.race([arrived, sleep(10_000)])),
      act(links[side], step, { 'request-id': `step-${count}` }),
    ])
    valueOf(answer)
    times.push(ms)
    await sleep(Math.max(EVERY_MS - ms, 0))
  }
  for (const hangUp of hangUps) hangUp()
  return times
}

/** The page, its script and styles, the longer language, three fonts, and a view. */
async function firstPageKilobytes(link) {
  const assets = join(ROOT, 'out', 'phone', 'assets')
  const page = await (await fetch(link)).text()
  const isFetched = (name) => page.includes(name) || /^fr-|-latin-[46]00-normal.*woff2$/.test(name)
  const files = readdirSync(assets)
    .filter(isFetched)
    .map((name) => readFileSync(join(assets, name)))
  const view = await (await fetch(`${link}/view`)).text()
  return [page, view, ...files].reduce((total, part) => total + gzipSync(part).length, 0) / 1000
}

export async function phoneRows({ folder, campaignOf }) {
  const [club, path] = [evening(campaignOf(64)), folder.at('hall.bivouac.json')]
  writeFileSync(path, writeLedger(club.ledger))
  const server = spawn(process.execPath, [
    BIN,
    'serve',
    path,
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--json',
  ])
  try {
    const [line] = await once(createInterface({ input: server.stdout }), 'line')
    const links = new Map(JSON.parse(line).players.map(({ player, url }) => [player, url]))
    const { battles } = club.round
    const linksAt = ({ sides }) => sides.map((side) => links.get(namesOn(club.campaign, side)[0]))
    const times = await Promise.all(
      battles.map((battle) => play(battle, linksAt(battle), Math.random() * EVERY_MS)),
    )

    const data = JSON.parse(readFileSync(path, 'utf8'))
    const lost = battles.reduce(
      (total, { desk }, at) =>
        total + desk.log.length + STEPS - data.rounds.at(-1).battles[at].desk.log.length,
      0,
    )
    const bare = []
    for (let count = 0; count < 20; count++) bare.push(await timed(() => bareWrite(folder, data)))
    const limit = Math.round(Math.max(5 * median(bare), 100))
    return [
      {
        ...againstLimit(
          '64 phones: a tap to the other phone, 95th centile (ms)',
          centile(times.flat(), 0.95),
          limit,
        ),
        beside: Math.round(median(bare)),
      },
      againstLimit(`64 phones: steps lost, of ${times.flat().length}`, lost, 0, ''),
      againstLimit(
        "a phone's first page, compressed (kB)",
        await firstPageKilobytes(links.values().next().value),
        200,
        'kB',
      ),
    ]
  } finally {
    server.kill()
  }
}
