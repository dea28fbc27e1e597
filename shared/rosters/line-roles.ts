/** What each line of a text became, and what the list is once the organizer has said otherwise. */
import { say } from '../core/message'
import { plainText } from '../core/names'
import { withoutNoise } from '../core/numbers'
import type { Draft, DraftUnit } from './finish'
import { priceAfterName, withoutBullet } from './formats/free-text/prices'
import { signOf } from './formats/free-text/signs'
import { readTypedUnits } from './formats/free-text/unit-line'
import { splitOptions, type Line } from './formats/lines'
import { label } from './label'
import { sumPoints } from './roster'
import { categoryFor } from './sections'

export const LINE_ROLES = ['unit', 'gear', 'heading', 'nothing'] as const
export type LineRole = (typeof LINE_ROLES)[number]

/** The organizer's choices, by line number. Undefined takes one back. */
export type LineChoices = Record<number, LineRole | undefined>

/** A text with the reading that was taken of it. */
export interface ReadText {
  lines: Line[]
  draft: Draft
}

export interface LineReading {
  line: Line
  /** A title, a total or a builder's footer is `about` the list. */
  role: LineRole | 'about' | 'unread'
  units: DraftUnit[]
}

const wordsOf = (text: string): string => ` ${plainText(text)} `

function gearIn(line: Line, { options, keywords, mount }: DraftUnit): string[] {
  const words = wordsOf(line.text)
  return [...options, ...keywords, mount ?? []]
    .flat()
    .filter((each) => words.includes(wordsOf(each)) || wordsOf(each).includes(words))
}

export function lineReadings({ lines, draft }: ReadText): LineReading[] {
  const unread = new Set(draft.unread?.map(({ line }) => line))
  let above: DraftUnit | undefined
  return lines.map((line) => {
    const units = draft.units.filter((unit) => unit.line === line.number)
    const next = draft.units.find((unit) => (unit.line ?? 0) > line.number)
    const sign = signOf(line)?.kind
    const opensACommand = Object.values(next?.chain ?? {}).some((name) =>
      line.text.includes(name || '\n'),
    )
    above = units.at(-1) ?? above
    if (units.length > 0) return { line, role: 'unit', units }
    if (unread.has(line.number)) return { line, role: 'unread', units }
    if ((sign === 'heading' && next) || opensACommand) return { line, role: 'heading', units }
    return {
      line,
      role: above && (!sign || gearIn(line, above).length > 0) ? 'gear' : 'about',
      units,
    }
  })
}

export function withChoices(text: ReadText, choices: LineChoices): Draft {
  const units: DraftUnit[] = []
  const warnings = (text.draft.warnings ?? []).filter(({ facts }) => !choices[Number(facts?.line)])
  /** The heading that the organizer made, and the unit that lines read as gear were given to. */
  let [category, host]: [string?, DraftUnit?] = []
  for (const { line, role, units: own } of lineReadings(text)) {
    const chosen = choices[line.number] ?? role
    const last = units.at(-1)
    const copies = structuredClone(own).map((unit) => ({
      ...unit,
      ...(category &&
        (unit.chain ? { chain: { ...unit.chain, brigade: category } } : { category })),
    }))
    if (role === 'unit') host = copies.at(-1)
    if (role === 'heading') category = undefined
    if (role === 'gear' && chosen !== role && host) {
      const gone = gearIn(line, host)
      host.options = host.options.filter((option) => !gone.includes(option))
      takeCostOut(host, line, text)
    }
    if (chosen === 'unit') {
      const place = { category: category ?? last?.category, chain: last?.chain, line: line.number }
      const typed = readTypedUnits(line.text, { figuresAreNames: last?.chain !== undefined })
      units.push(...(role === 'unit' ? copies : typed.map((unit) => ({ ...unit, ...place }))))
    } else if (chosen === 'heading' && role !== chosen) {
      category = categoryFor(
        label(readTypedUnits(line.text)[0].name.replace(/^[\W_]+|[:=+#*\s]+$/g, '')),
      )
    } else if (chosen === 'gear' && role !== chosen) {
      if (last) addGear(last, line, own, text.draft)
      else warnings.push(say('list.gearWithoutUnit', { line: line.number }))
    }
  }
  const unread = text.draft.unread?.filter(({ line }) => !choices[line])
  // A line that was taken for the total no longer states one once it is a unit.
  const isNoTotal = units.some(
    ({ line = 0, points }) => choices[line] === 'unit' && points === text.draft.stated,
  )
  return { ...text.draft, units, unread, warnings, ...(isNoTotal && { stated: undefined }) }
}

/** Gear whose cost was added to its host's takes that cost away with it. */
function takeCostOut(host: DraftUnit, gear: Line, { lines }: ReadText): void {
  const costOn = (text = ''): number | undefined => priceAfterName(withoutBullet(text))?.points
  const [own, cost] = [
    costOn(lines.find(({ number }) => number === host.line)?.text),
    costOn(gear.text),
  ]
  if (own === undefined || cost === undefined || host.points === null) return
  if (host.points - cost >= own) host.points = withoutNoise(host.points - cost)
}

/** What was a unit with a cost adds that to its host, unless the total shows that it is counted there already. */
function addGear(host: DraftUnit, line: Line, former: DraftUnit[], { stated, units }: Draft): void {
  const cost = sumPoints(former)
  const isCounted = stated !== undefined && sumPoints(units) - cost >= stated
  host.options = [
    ...host.options,
    ...(former.length > 0
      ? former.flatMap(({ name, options }) => [name, ...options])
      : splitOptions(withoutBullet(line.text))),
  ]
  if (host.points !== null && !isCounted) host.points = withoutNoise(host.points + cost)
}
