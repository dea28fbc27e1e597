/** The largest map: resolving its orders, and dragging a force across it. */
import { writeFileSync } from 'node:fs'
import { perform } from '../../shared/campaign/commands/perform'
import { readLedger, writeLedger } from '../../shared/campaign/file/format'
import { standingForces } from '../../shared/campaign/forces/standing-forces'
import { groundAfter } from '../../shared/campaign/map/ground'
import { range } from '../../shared/core/lists'
import { seededRandom } from '../../shared/dice/random'
import { bivouacJson, ROOT } from '../support/cli'
import { Club, NOW, numbered } from '../support/club'
import { launchOverPort } from '../support/debug-port'
import { useOwnDisplay } from '../support/display'
import { valueOf } from '../support/results'
import { againstFloor, inTurns, median, timed } from './measure'

/** Twenty players of the banners preset, each force with an order of three steps. */
function warOn(map, forces) {
  const club = new Club(numbered(20), { preset: 'banners', pace: 3 })
  const random = seededRandom('bench')
  for (const { id } of club.campaign.territories.slice(14)) {
    club.do({ type: 'removeTerritory', territoryId: id })
  }
  club.do(map)
  for (const at of range(forces)) {
    const regionId = random.pick(club.campaign.territories).id
    club.do({ type: 'raiseForce', ownerId: club.campaign.players[at % 20].id, regionId })
  }
  for (const { id: forceId, regionId } of standingForces(club.campaign)) {
    const path = []
    while (path.length < 3) {
      path.push(random.pick(groundAfter(club.campaign).neighboursOf(path.at(-1) ?? regionId)))
    }
    club.do({ type: 'giveOrder', forceId, order: { path } })
  }
  return writeLedger(club.ledger)
}

async function resolveRows(folder, bytes) {
  const path = folder.at('war.bivouac.json')
  const afresh = (command) => () => {
    writeFileSync(path, bytes)
    bivouacJson(command, path)
  }
  const [resolving, opening] = await inTurns(5, afresh('resolve'), afresh('standings'))
  // Each run is given a campaign that has just been read, of which nothing has been worked out yet.
  const read = () => valueOf(readLedger(bytes))
  const ledgers = range(12).map(read)
  const [engine, reading] = await inTurns(
    11,
    () => valueOf(perform(ledgers.pop(), { type: 'resolveTurn', round: 1 }, NOW)),
    read,
  )
  return [
    againstFloor(
      'resolve 200 forces on 2,500 cells: the whole command (ms)',
      resolving,
      opening,
      2,
    ),
    againstFloor('the same: the engine alone, beside reading the file (ms)', engine, reading, 2),
  ]
}

/** The time from each move of the pointer to the frame after the one that shows it. */
async function dragTime(folder, name, bytes) {
  writeFileSync(folder.at(name), bytes)
  const profile = `--user-data-dir=${folder.at(`${name}-profile`)}`
  const { page, quit } = await launchOverPort(bivouacJson('runtime').executable, [
    ROOT,
    profile,
    folder.at(name),
  ])
  await page
    .getByRole('complementary')
    .getByRole('button', { name: 'Territories', exact: true })
    .click()
  await page.locator('[data-force]').last().hover({ force: true })
  const { x, y, width, height } = await page.locator('.stage').boundingBox()
  await page.mouse.down()
  const times = []
  for (const at of range(60)) {
    const to = [
      x + width * (0.5 + 0.25 * Math.cos(at / 5)),
      y + height * (0.5 + 0.3 * Math.sin(at / 5)),
    ]
    times.push(
      await timed(async () => {
        await page.mouse.move(...to)
        await page.evaluate(
          'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
        )
      }),
    )
  }
  await page.locator('.sketch .force').waitFor()
  await page.keyboard.press('Escape')
  await quit()
  return median(times)
}

export async function mapRows({ folder }) {
  const large = warOn({ type: 'generateGrid', grid: { shape: 'hex', columns: 50, rows: 50 } }, 200)
  const small = warOn({ type: 'generateMap', regions: 14 }, 8)
  const rows = await resolveRows(folder, large)
  const end = await useOwnDisplay()
  try {
    const [ours, floor] = [
      await dragTime(folder, 'large.json', large),
      await dragTime(folder, 'small.json', small),
    ]
    return [...rows, againstFloor('a drag on 2,500 cells, beside 14 regions (ms)', ours, floor, 2)]
  } finally {
    end()
  }
}
