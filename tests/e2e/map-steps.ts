/** What an umpire does on the map, by pointer and keyboard. */
import { readFileSync } from 'node:fs'
import { readLedger } from '../../shared/campaign/file/format'
import { atlasOf, regionsById } from '../../shared/campaign/map/regions'
import { findRegionNamed } from '../../shared/campaign/map/territories'
import { bivouacJson } from '../support/cli'
import { valueOf } from '../support/results'
import { expect } from './organizer'

export const savedCampaign = (o) => valueOf(readLedger(readFileSync(o.file))).campaign
export const mapTab = (o, name) => o.click(`map.tab.${name}`, undefined, o.main)
export const tool = (o, name) => o.choose(`map.tools.${name}`)

export async function launchClub(o, language, preset, players) {
  o.file = o.folder.at('club.bivouac.json')
  const file = o.write(
    'preset.json',
    JSON.stringify({ format: 'bivouac-preset', version: 1, ...preset }),
  )
  bivouacJson('new', o.file, '--name', preset.name, '--preset', file, '--seed', 7)
  for (const name of players) bivouacJson('enlist', o.file, name)
  await o.launch({ language, file: o.file })
  await o.go('map')
}

/** Where a region's heart is on screen. `drop` goes below it, clear of any force. */
function pointOf(o, name, drop = 0) {
  const campaign = savedCampaign(o)
  const [x, y] = regionsById(atlasOf(campaign)).get(
    valueOf(findRegionNamed(campaign, name)).id,
  ).heart
  return o.page.locator('svg.sketch').evaluate(
    (svg, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM())
      return [point.x, point.y]
    },
    [x, y + drop],
  )
}

export async function openRegion(o, name) {
  await o.page.mouse.click(...(await pointOf(o, name, 24)))
  await expect(o.field('territory.name').first()).toHaveValue(name)
}

export const marker = (o, name) =>
  o.main.locator('.stage [data-force]').filter({ has: o.page.locator('title', { hasText: name }) })

async function dragThrough(o, names, whileHeld) {
  await o.page.mouse.down()
  for (const name of names) await o.page.mouse.move(...(await pointOf(o, name)), { steps: 3 })
  await whileHeld?.()
  await o.saving(() => o.page.mouse.up())
}

export async function dragForce(o, force, region, whileHeld) {
  await marker(o, force).hover()
  await dragThrough(o, [region], whileHeld)
}

export async function paint(o, name, brush, [first, ...others]) {
  await tool(o, name)
  await o.field('map.brush').selectOption(brush)
  await o.page.mouse.move(...(await pointOf(o, first)))
  await dragThrough(o, others)
}

/** Makes a line of cells plain, whatever was drawn there. */
export async function level(o, cells) {
  for (const terrain of ['swamp', 'plain']) await paint(o, 'terrain', terrain, cells)
}

export async function raise(o, player, region) {
  await openRegion(o, region)
  await o.main
    .getByRole('combobox', { name: o.t('forces.actingFor'), exact: true })
    .selectOption({ label: player })
  await o.saving(() => o.click('forces.raise'))
}

/** Takes `{ 'Ann 1': 'B2' }`, or `{ 'Ann 1': { action: 'Fortify', path: 'B2' } }`. */
export async function giveOrders(o, orders) {
  await o.go('map')
  await mapTab(o, 'orders')
  for (const [name, order] of Object.entries(orders)) {
    const { path, action } = typeof order === 'string' ? { path: order } : order
    if (action) {
      await o.saving(() => o.field('orders.actionOf', { name }).selectOption({ label: action }))
    }
    if (path) await o.saving(() => o.type(o.field('orders.pathOf', { name }), path))
  }
}

/** Every roll of the turn is given as `die`. */
export async function resolve(o, round, { die = 6, look } = {}) {
  await o.button('turn.resolve', { round }).click()
  await expect(o.dialog).toBeVisible()
  for (const field of await o.dialog.getByRole('combobox').all()) {
    await field.selectOption(String(die))
  }
  if (look) await o.look(look)
  await o.saving(() => o.click('turn.keep'))
}

/** Types the scores of the latest round's first table that has none. */
export async function score(o, scores) {
  await o.go('rounds')
  const table = savedCampaign(o)
    .rounds.at(-1)
    .battles.findIndex(({ result }) => !result)
  await o.main.locator('td.scores').nth(table).getByRole('textbox').first().focus()
  await o.saving(() => o.page.keyboard.type(`${scores[0]}\n${scores[1]}\n`))
}

export function places(o) {
  return Object.fromEntries(
    bivouacJson('map', o.file).forces.map(({ name, region }) => [name, region]),
  )
}

export function points(o) {
  return Object.fromEntries(
    bivouacJson('standings', o.file).standings.map((it) => [it.player, it.points]),
  )
}
