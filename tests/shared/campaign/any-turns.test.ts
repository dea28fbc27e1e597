/** Random wars on a small map, with rough ground, teams, splits and unplayed battles. */
import { expect, test } from 'vitest'
import { battlesAwaited, standingForces } from '../../../shared/campaign/forces/standing-forces'
import { perform } from '../../../shared/campaign/commands/perform'
import { groundAfter } from '../../../shared/campaign/map/ground'
import { sideIdOf, territoryOf } from '../../../shared/campaign/map/territories'
import { allBattles } from '../../../shared/campaign/model/lookup'
import { isSettled } from '../../../shared/campaign/model/state-of-play'
import { shippedPreset } from '../../../shared/campaign/presets/shipped'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { playerView } from '../../../shared/campaign/reports/player-view'
import { sideReportOf } from '../../../shared/campaign/reports/side-report'
import { range } from '../../../shared/core/lists'
import { seededRandom } from '../../../shared/dice/random'
import { sideReportText } from '../../../shared/figures/map/report-text'
import { createWords } from '../../../shared/locales/words'
import { renderExport } from '../../../shared/sheets/news/render-export'
import { renderPack } from '../../../shared/sheets/render-pack'
import { strFromU8, unzipSync } from 'fflate'
import { NOW } from '../../support/club'
import { Front } from '../../support/front'
import { valueOf } from '../../support/results'

const PLAYERS = ['Ann', 'Bob', 'Cy', 'Dee']
const SIDE = 5
const SEEDS = range(12)

function warOf(seed) {
  const random = seededRandom(seed, 'war')
  const preset = { ...shippedPreset('banners'), regions: undefined }
  const front = new Front({
    players: PLAYERS,
    side: SIDE,
    seed,
    preset,
    pace: 3,
    fog: true,
    sight: 1,
  })
  const anyRegion = () => random.pick(front.campaign.territories).id
  front.do({ type: 'paintTerrain', regionIds: range(5).map(anyRegion), terrain: 'mountain' })
  for (const name of PLAYERS.slice(0, seed % 3)) {
    front.do({ type: 'setTeam', playerId: front.id(name), team: 'Red' })
  }
  for (const at of range(9)) {
    front.do({
      type: 'raiseForce',
      name: `Host ${'QRSTUVWXY'[at]}x`,
      ownerId: front.id(PLAYERS[at % 4]),
      regionId: anyRegion(),
    })
  }
  return { front, random }
}

function anyOrders({ campaign }, random) {
  return standingForces(campaign).flatMap(({ id: forceId, regionId }) => {
    const path = []
    for (let left = regionId ? random.between(0, 4) : 0; left > 0; left--) {
      path.push(random.pick(groundAfter(campaign).neighboursOf(path.at(-1) ?? regionId)))
    }
    const actionId = random.between(1, 5) === 1 ? random.pick(campaign.actions).id : undefined
    return { type: 'giveOrder', forceId, order: { path, actionId } }
  })
}

/** One battle in four is left for a later turn. */
function playSome(front, random) {
  for (const { battle } of allBattles(front.campaign).filter((it) => !isSettled(it.battle))) {
    const result = { kind: 'scores', scores: [random.between(0, 1200), random.between(0, 1200)] }
    if (random.between(1, 4) > 1) front.do({ type: 'recordResult', battleId: battle.id, result })
  }
}

function* turnsOf(seed) {
  const { front, random } = warOf(seed)
  for (let turn = 0; turn < 5; turn++) {
    const orders = anyOrders(front, random)
    yield { front, random, orders }
    for (const order of orders) front.do(order)
    front.turn()
    playSome(front, random)
  }
}

function resolved(ledger, orders) {
  const commands = [...orders, { type: 'resolveTurn', round: ledger.campaign.rounds.length + 1 }]
  return commands.reduce((soFar, command) => valueOf(perform(soFar, command, NOW)), ledger).campaign
}

test.each(SEEDS)(
  'no force is lost or doubled, and the order of entry changes nothing (seed %i)',
  (seed) => {
    let battles = 0
    for (const { front, random, orders } of turnsOf(seed)) {
      const after = resolved(front.ledger, orders)
      expect(resolved(front.ledger, random.shuffle(orders))).toEqual(after)

      const [was, is] = [standingForces(front.campaign), standingForces(after)]
      expect(is.map(({ id, ownerId, regionId }) => [id, ownerId, Boolean(regionId)])).toEqual(
        was.map(({ id, ownerId, regionId }) => [id, ownerId, Boolean(regionId)]),
      )
      const waiting = allBattles(after).filter(({ battle }) => !isSettled(battle))
      const fighting = waiting.flatMap(({ battle }) =>
        battle.sides.flatMap(({ forces }) => forces.ids),
      )
      expect(fighting).toHaveLength(new Set(fighting).size)
      for (const force of is.filter(({ regionId }) => regionId)) {
        const isOpposed = is.some(
          (it) =>
            it.regionId === force.regionId &&
            sideIdOf(after, it.ownerId) !== sideIdOf(after, force.ownerId),
        )
        expect(waiting.some(({ battle }) => battle.territoryId === force.regionId)).toBe(isOpposed)
        expect(battlesAwaited(after).get(force.id)?.battle.territoryId ?? force.regionId).toBe(
          force.regionId,
        )
      }
      // A result that comes a turn late can leave enemies together, and nothing else may go astray.
      expect(misfitsOf(after).filter(({ key }) => !key.startsWith('meeting/'))).toEqual([])
      battles += after.rounds.at(-1).battles.length
    }
    expect(battles).toBeGreaterThan(0)
  },
)

/** Sight is worked out afresh, from the squares' columns and rows. */
function hiddenFrom(campaign, playerId) {
  const forces = standingForces(campaign)
  const isOwn = ({ ownerId }) => sideIdOf(campaign, ownerId) === sideIdOf(campaign, playerId)
  const placeOf = ({ regionId }) => {
    const cell = regionId ? territoryOf(campaign, regionId).cell : NaN
    return [cell % SIDE, Math.floor(cell / SIDE)]
  }
  const steps = ([x, y], [otherX, otherY]) => Math.abs(x - otherX) + Math.abs(y - otherY)
  return forces.filter(
    (force) =>
      !isOwn(force) &&
      !forces.some((own) => isOwn(own) && steps(placeOf(own), placeOf(force)) <= 1),
  )
}

const words = createWords(() => 'en')
const htmlOf = async (ledger, options) =>
  valueOf(
    await renderPack(
      ledger,
      { paper: 'a4', language: 'en', round: 1, ...options },
      NOW.slice(0, 10),
    ),
  ).html
const namedIn = (text, forces) =>
  forces
    .filter(({ id, name }) => text.includes(name) || text.includes(`"${id}"`))
    .map(({ name }) => name)

test.each(SEEDS.slice(0, 6))(
  'a report holds every force that its side sees, and no other (seed %i)',
  async (seed) => {
    for (const { front, orders } of turnsOf(seed)) {
      for (const order of orders) front.do(order)
      const { campaign, ledger } = front
      for (const { id: playerId } of campaign.players) {
        const hidden = hiddenFrom(campaign, playerId)
        const seen = standingForces(campaign)
          .filter((it) => !hidden.includes(it))
          .map(({ name }) => name)
        const view = playerView(campaign, { playerId })
        const text = sideReportText(sideReportOf(campaign, playerId), words)
        for (const given of [
          text,
          JSON.stringify(view),
          await htmlOf(ledger, { content: 'reports', playerId }),
        ]) {
          expect(namedIn(given, standingForces(campaign))).toEqual(seen)
        }
        expect(view.orders).toBeUndefined()
      }
    }
  },
)

test('nothing that all the players get shows a force in fog, and an order changes none of it', async () => {
  const { front, orders } = [...turnsOf(1)].at(-1)
  async function everythingShared() {
    const ledger = { ...front.ledger, history: { revision: 0, undo: [], redo: [] } }
    const news = await Promise.all(
      ['html', 'md', 'csv', 'xlsx'].map((format) =>
        renderExport(ledger, { format, language: 'en' }, NOW.slice(0, 10)),
      ),
    )
    const parts = Object.entries(unzipSync(news.pop())).flatMap(([name, bytes]) =>
      name.startsWith('xl/') ? strFromU8(bytes) : [],
    )
    const packs = await Promise.all(
      [
        { content: 'round', round: 4 },
        { content: 'round', round: 5 },
        { content: 'map' },
        { content: 'rules' },
      ].map((it) => htmlOf(ledger, it)),
    )
    return [...news, ...parts, ...packs, JSON.stringify(playerView(front.campaign))].join()
  }
  const shared = await everythingShared()
  expect(namedIn(shared, standingForces(front.campaign))).toEqual([])
  for (const order of orders) front.do(order)
  expect(await everythingShared()).toBe(shared)
})
