/** Builds army lists in the builders' formats. Every name and cost here is made up. */
import { strToU8, zipSync } from 'fflate'

export const bytesOf = (content) =>
  new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content))

export function owbList(fields = {}) {
  return {
    game: 'the-old-world',
    name: 'Test list',
    army: 'empire-of-man',
    points: 2000,
    ...fields,
  }
}

export function owbUnit(name, points, fields = {}) {
  return { id: `${name.toLowerCase()}.abc`, name_en: name, points, ...fields }
}

export const entry = (name, points, fields = {}) => ({ name_en: name, points, ...fields })
export const active = (name, points, fields = {}) =>
  entry(name, points, { active: true, ...fields })

const escapeXml = (text) => String(text).replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)

export function element(name, attributes = {}, ...children) {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(value)}"`)
  return `<${name}${pairs.join('')}>${children.join('\n')}</${name}>`
}

export const costs = (value, name = 'pts') => element('costs', {}, element('cost', { name, value }))

export function selection(
  name,
  type,
  { points, number = 1, parts = [], inner = [], ...attributes } = {},
) {
  return element(
    'selection',
    { name, type, number, ...attributes },
    points === undefined ? '' : costs(points),
    element('selections', {}, ...parts),
    ...inner,
  )
}

export function force(catalogueName, selections, forces = []) {
  const children = [element('selections', {}, ...selections), element('forces', {}, ...forces)]
  return element('force', { catalogueName }, ...children)
}

export function rosXml(name, forces, ...rest) {
  const attributes = { name, xmlns: 'http://www.battlescribe.net/schema/rosterSchema' }
  const root = element('roster', attributes, ...rest, element('forces', {}, ...forces))
  return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${root}`
}

export const rosz = (xml, name = 'any name.ros') => zipSync({ [name]: strToU8(xml) })

/** A general and two regiments named after `word`, in a format chosen by `index`. */
export function clubList(word, index) {
  const units = [`${word} Captain`, `${word} Pikemen`, `${word} Outriders`]
  const [captain, pikemen, outriders] = units
  if (index % 3 === 0) {
    const list = owbList({
      name: `${word} Host`,
      characters: [
        owbUnit(captain, 90, { command: [active('General', 0)], mounts: [active('Warhorse', 10)] }),
      ],
      core: [
        owbUnit(pikemen, 8, { strength: 20, options: [active('Shields', 1, { perModel: true })] }),
      ],
      special: [owbUnit(outriders, 20, { strength: 6 })],
    })
    return { suffix: '.owb.json', bytes: bytesOf(list), units }
  }
  const regiment = (name, number, points) =>
    selection(name, 'unit', { parts: [selection('Soldier', 'model', { number, points })] })
  const general = selection(captain, 'model', {
    points: 100,
    parts: [selection('General', 'upgrade')],
  })
  const army = force('Dark Elves', [
    general,
    regiment(pikemen, 20, 180),
    regiment(outriders, 6, 120),
  ])
  const xml = rosXml(`${word} Host`, [army], costs('400.0'))
  if (index % 3 === 1) return { suffix: '.ros', bytes: bytesOf(xml), units }
  return { suffix: '.rosz', bytes: rosz(xml), units }
}
