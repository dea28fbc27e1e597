/** The real server, on loopback alone. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { parseXml } from '@rgrove/parse-xml'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { PhoneServer } from '../../../electron/server/phone-server'
import { Session } from '../../../electron/session/session'
import { playerRequestSchema } from '../../../shared/campaign/phones/requests'
import { PHONE_LIMITS } from '../../../shared/core/limits'
import { range } from '../../../shared/core/lists'
import { BIN, bivouac, PLAIN_ENV, ROOT } from '../../support/cli'
import { listOf, unit } from '../../support/desk'
import { makeFolder } from '../../support/folders'
import { Front } from '../../support/front'
import { act, listen } from '../../support/phones'
import { refusalOf, told, valueOf } from '../../support/results'

const NAMES = ['Ann', 'Bob', 'Cy', '<b>Di</b> & co']
const SEED = 987_654_321
const PAGE_FOLDER = join(ROOT, 'out', 'phone')
const LIST = 'Ann’s new list\n\n20 Spears [200 pts]\n5 Riders [150 pts]\n'

let folder, path, front, session, server, problems

/** Ann plays Bob at the desk, with closed lists, on a map in the fog. */
beforeEach(async () => {
  front = new Front({
    players: NAMES,
    seed: SEED,
    fog: true,
    closedLists: true,
    scenario: 'encounter',
  })
  const lists = NAMES.map((player, at) => ({ player, list: listOf([unit(`Secret unit ${at}`)]) }))
  front.do({ type: 'importLists', lists })
  front.raise({ 'Ann secret force': 'A1', 'Cy 1': 'F6' })
  front.seat(NAMES.slice(0, 2), NAMES.slice(2))
  front.do({ type: 'openDesk', battleId: front.round.battles[0].id })
  folder = makeFolder()
  path = folder.at('club.bivouac.json')
  session = valueOf(await Session.create(path, front.ledger))
  server = valueOf(await start())
})
afterEach(async () => {
  await server.stop()
  folder.remove()
})

function start(port = 0) {
  problems = []
  const onProblem = (problem) => problems.push(told(problem))
  return PhoneServer.start(session, { host: '127.0.0.1', port, pageFolder: PAGE_FOLDER, onProblem })
}
const linkOf = (name) =>
  server.status.players.find(({ playerId }) => playerId === front.id(name))?.url
const tokenOf = (url) => url.split('/').at(-1)
const organize = async (command) => valueOf(await session.perform(command, { actor: 'organizer' }))
const revision = () => session.ledger.history.revision

/** One of each request, about Ann's table, units and force. */
function annsRequests() {
  const [battleId, unitId] = [front.round.battles[0].id, front.unit('Ann', 'Secret unit 0').id]
  return {
    claimResult: { battleId, result: { kind: 'winner', winner: 0 } },
    withdrawClaim: { battleId },
    showListAtTable: { battleId },
    pickForce: { battleId, benched: [unitId] },
    openDesk: { battleId },
    takeStep: { battleId, after: 0, step: 'encounter.roles', input: {} },
    takeBack: { battleId, keep: 0 },
    musterAgain: { battleId },
    recordFates: { battleId, fates: { [unitId]: { lost: 1 } } },
    rollRecovery: { battleId },
    roll: { unitId, table: 'honours', round: 1 },
    loseMark: { unitId, markId: 'roll-1' },
    takeAction: { unitId, actionId: 'action-1' },
    reinforce: { unitId, amount: 1 },
    giveOrder: { round: 2, forceId: front.force('Ann secret force').id, path: front.regions('A2') },
    // These name nothing, so the only way to aim them at Ann is a field that does not exist.
    sayHere: { isHere: true, playerId: front.id('Ann') },
    addGame: { round: 1, opponentId: front.id('Ann') },
    withdrawList: { playerId: front.id('Ann') },
    enterTrack: { round: 1, trackId: 'points', amount: 5 },
  }
}

const ROUTES = [
  ['GET', '/view'],
  ['GET', '/events'],
  ['GET', '/map.svg'],
  ['POST', '/act', JSON.stringify({ type: 'sayHere', isHere: true })],
  ['POST', '/list', LIST],
]

describe.each([
  ['nobody', async () => `${server.status.url}/p/${'A'.repeat(22)}`, [404, 404, 404, 404, 404]],
  [
    'a renewed link',
    async (url = linkOf('Ann')) => (await server.renew(front.id('Ann')), url),
    [404, 404, 404, 404, 404],
  ],
  [
    'a player who dropped out',
    async (url = linkOf('Cy')) => (
      await organize({ type: 'setDropped', dropped: true, playerId: front.id('Cy') }),
      url
    ),
    [404, 404, 404, 404, 404],
  ],
  ['the wall', async () => server.status.wall.url, [200, 200, 200, 403, 403]],
  ['a player', async () => linkOf('Ann'), [200, 200, 200, 200, 200]],
])('as %s', (who, findLink, statuses) => {
  test('each route gives its status, and only a player changes anything', async () => {
    const url = await findLink()
    const before = revision()
    const found = []
    for (const [method, route, body] of ROUTES) {
      const response = await fetch(url + route, { method, body })
      await response.body.cancel()
      found.push(response.status)
    }
    expect(found).toEqual(statuses)
    expect(revision() - before).toBe(who === 'a player' ? 2 : 0)
  })
})

test('the wrong player is refused every request, and every command of the organizer’s', async () => {
  const requests = Object.entries(annsRequests()).map(([type, fields]) => ({ type, ...fields }))
  const known = playerRequestSchema.options.map(({ shape }) => shape.type.value)
  expect(requests.map(({ type }) => type).sort()).toEqual(known.sort())
  const before = revision()
  for (const asked of [...requests, { type: 'undo' }, { type: 'addPlayers', names: ['Eve'] }]) {
    const { status, ok, refusal } = await act(linkOf('Cy'), asked)
    expect([asked.type, ok, [400, 403, 409].includes(status)]).toEqual([asked.type, false, true])
    expect(told(refusal)).not.toMatch(/secret/i)
  }
  expect(revision()).toBe(before)
})

test('no response holds another’s list, force, order or link, the seed or a path', async () => {
  await organize({
    type: 'giveOrder',
    forceId: front.force('Ann secret force').id,
    order: { path: front.regions('A2') },
  })
  await fetch(`${linkOf('Ann')}/list?pasted`, { method: 'POST', body: LIST })
  const tokens = [...server.status.players, server.status.wall].map(({ url }) => tokenOf(url))
  for (const url of [linkOf('Bob'), linkOf('Cy'), server.status.wall.url]) {
    const texts = await Promise.all(
      ['', '/view', '/map.svg', '/nothing'].map(async (route) => (await fetch(url + route)).text()),
    )
    texts.push(JSON.stringify(await act(url, { type: 'sayHere', isHere: true })))
    for (const secret of [
      'Secret unit 0',
      'secret force',
      'Riders',
      String(SEED),
      folder.path,
      ...tokens,
    ]) {
      expect(texts.join()).not.toContain(secret)
    }
  }
  const own = await Promise.all(
    ['/view', '/map.svg'].map(async (route) => (await fetch(linkOf('Ann') + route)).text()),
  )
  expect(own.map((text) => text.includes('secret force'))).toEqual([true, true])
})

test('the map is well-formed XML in which a name stays text', async () => {
  await organize({
    type: 'raiseForce',
    name: '<script>&',
    ownerId: front.id(NAMES[3]),
    regionId: front.region('C3'),
  })
  const image = await (await fetch(`${linkOf(NAMES[3])}/map.svg`)).text()
  expect(parseXml(image).root.text).toContain('<script>&')
  expect(image.match(/viewBox/g).length).toBeGreaterThan(1)
  expect(image).not.toContain('viewbox')
})

test('a save that fails tells the organizer why, and the phone only to try again', async () => {
  chmodSync(path, 0o444)
  const answer = await act(linkOf('Ann'), { type: 'sayHere', isHere: true })
  expect([
    answer.status,
    JSON.stringify(answer).includes('club'),
    problems[0].includes(path),
  ]).toEqual([503, false, true])
})

test('another host or origin is refused, and the page has a strict policy', async () => {
  const [response] = await once(
    request(`${linkOf('Ann')}/view`, { headers: { host: 'club.example' } }).end(),
    'response',
  )
  expect(response.resume().statusCode).toBe(403)
  const here = { type: 'sayHere', isHere: true }
  for (const origin of ['http://club.example', 'null']) {
    expect((await act(linkOf('Ann'), here, { origin })).status).toBe(403)
  }
  expect((await act(linkOf('Ann'), here, { origin: server.status.url })).status).toBe(200)
  const { headers } = await fetch(linkOf('Ann'))
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/)
  expect(headers.get('cache-control')).toBe('no-store')
  expect((await fetch(`${server.status.url}/assets/..%2f..%2fmain/cli.js`)).status).toBe(404)
})

test('size, rate and open pages have their limits', async () => {
  const post = (route, size) =>
    fetch(linkOf('Bob') + route, { method: 'POST', body: ' '.repeat(size) })
  expect((await post('/act', PHONE_LIMITS.requestBytes)).status).toBe(400)
  expect((await post('/act', PHONE_LIMITS.requestBytes + 1)).status).toBe(413)

  const countRefused = async (url, count) =>
    (await Promise.all(range(count).map(() => fetch(`${url}/view`, { method: 'HEAD' })))).filter(
      ({ status }) => status === 429,
    ).length
  expect(await countRefused(linkOf('Cy'), PHONE_LIMITS.requestsPerLink + 2)).toBe(2)
  expect(await countRefused(`${server.status.url}/p/guess`, PHONE_LIMITS.wrongLinks + 1)).toBe(1)

  const ends = []
  for (const at of range(PHONE_LIMITS.pagesPerLink + 1)) {
    await listen(linkOf('Ann'), (event, why) => event === 'end' && ends.push([at, why]))
  }
  await vi.waitFor(() => expect(ends).toEqual([[0, 'replaced']]), 10_000)
})

test('a step reaches its own table alone, a result everyone, and a renewed link is cut off', async () => {
  const battleId = front.round.battles[0].id
  for (const name of ['Ann', 'Bob']) await act(linkOf(name), { type: 'showListAtTable', battleId })
  const heard = { Bob: [], Cy: [] }
  const hasHeard = (Bob, Cy) => vi.waitFor(() => expect(heard).toEqual({ Bob, Cy }), 10_000)
  const first = revision()
  for (const name of ['Bob', 'Cy']) {
    await listen(
      linkOf(name),
      (event, data) =>
        event !== 'beat' &&
        heard[name].push(event === 'view' ? JSON.parse(data).revision - first : data),
    )
  }
  await hasHeard([0], [0])
  const step = { type: 'takeStep', battleId, after: 0, step: 'encounter.roles', input: {} }
  const answers = await Promise.all(
    range(2).map(() => act(linkOf('Ann'), step, { 'request-id': 'one' })),
  )
  expect([answers.map(({ status }) => status), revision() - first]).toEqual([[200, 200], 1])
  await hasHeard([0, 1], [0])
  await organize({ type: 'recordResult', battleId, result: { kind: 'winner', winner: 0 } })
  await hasHeard([0, 1, 2], [0, 2])
  await server.renew(front.id('Cy'))
  await hasHeard([0, 1, 2], [0, 2, 'renewed'])
  expect(server.status.players.map(({ isConnected }) => isConnected)).toEqual([
    false,
    true,
    false,
    false,
  ])
})

describe('links', () => {
  test('outlive a restart and a renaming, and are in no file but their own', async () => {
    const token = tokenOf(linkOf('Ann'))
    await organize({ type: 'renamePlayer', playerId: front.id('Ann'), name: 'Anne' })
    await organize({ type: 'undo' })
    await server.stop()
    for (const name of ['Annie', 'Anna']) {
      await organize({ type: 'renamePlayer', playerId: front.id('Ann'), name })
    }
    server = valueOf(await start())
    expect(tokenOf(linkOf('Ann'))).toBe(token)
    expect(Buffer.from(token, 'base64url')).toHaveLength(16)
    const holders = readdirSync(folder.path, { recursive: true }).filter(
      (name) =>
        statSync(folder.at(name)).isFile() && readFileSync(folder.at(name), 'utf8').includes(token),
    )
    expect(holders).toEqual(['club.bivouac.json.links'])
  })

  test('do not pass to a newcomer who gets the id of a player who was undone', async () => {
    const add = async (name) => (
      await organize({ type: 'addPlayers', names: [name] }),
      server.status.players.at(-1)
    )
    const zed = await add('Zed')
    await organize({ type: 'undo' })
    const yan = await add('Yan')
    expect([yan.playerId === zed.playerId, yan.url === zed.url]).toEqual([true, false])
  })

  test('that are damaged, or a port that is taken, stop the start with the cause', async () => {
    expect(refusalOf(await start(Number(new URL(server.status.url).port)))).toContain(
      'already uses port',
    )
    writeFileSync(`${path}.links`, '{"wall": ')
    expect(refusalOf(await start())).toContain(`${path}.links, is damaged`)
  })
})

test('`serve` gives its links on one line, and saves what a phone sends', async () => {
  await server.stop()
  const serving = spawn(
    process.execPath,
    [BIN, 'serve', path, '--host', '127.0.0.1', '--port', '0', '--json'],
    { env: PLAIN_ENV },
  )
  try {
    const [line] = await once(createInterface({ input: serving.stdout }), 'line')
    const { url, players } = JSON.parse(line)
    expect(players.map(({ player }) => player)).toEqual(NAMES)
    expect((await fetch(url)).status).toBe(200)
    expect((await act(players[1].url, { type: 'sayHere', isHere: true })).ok).toBe(true)
    expect(JSON.parse(readFileSync(path, 'utf8')).players[1].hereOn).toBeDefined()
  } finally {
    serving.kill()
    await once(serving, 'exit')
  }
  expect(bivouac(['serve', path, '--host', '127.0.0.1', '--port', 'many']).status).toBe(2)
  server = valueOf(await start())
})

test('the built page uses nothing that Safari 16, Chrome 110 or an insecure context lacks', () => {
  const tooNew =
    /\(\?<[=!]|randomUUID|\.clipboard\b|serviceWorker|\.groupBy\(|withResolvers|AbortSignal\.any|[^-]light-dark\(|showPopover/
  const files = readdirSync(join(PAGE_FOLDER, 'assets')).filter((name) => /\.(js|css)$/.test(name))
  expect(files.length).toBeGreaterThan(5)
  const found = files.flatMap(
    (name) =>
      tooNew
        .exec(readFileSync(join(PAGE_FOLDER, 'assets', name), 'utf8'))?.[0]
        .concat(` in ${name}`) ?? [],
  )
  expect(found).toEqual([])
})
