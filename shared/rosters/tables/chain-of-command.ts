/** The columns of a table that make it an order of battle. */
import { nameKey, plainWords } from '../../core/names'
import { allOf, ok, type Result } from '../../core/result'
import type { Chain, ListedUnit } from '../roster'
import { figureIn, textIn, type Entry } from './entry'

const LEADER = /^(generals?|generaux|commanders?|commandant|leaders?|chefs?|officers?|officiers?)\b/
const YES = /^(x|yes|y|oui|true|vrai|1|✓)$/i
const NO = /^(no|n|non|false|faux|0)$/i

const same = (first = '', second = ''): boolean => nameKey(first) === nameKey(second)

/** Each row's commands. A name may be written on every row, or once above its rows. */
export function chainsOf(entries: Entry[]): Chain[] {
  const written = entries.map((entry) => ({
    division: textIn(entry, 'division'),
    brigade: textIn(entry, 'brigade'),
  }))
  const repeats = (level: keyof Chain): boolean =>
    written.some((row, at) => {
      const above = written[at - 1]
      return row[level] && same(row[level], above?.[level]) && same(row.division, above?.division)
    })
  const carries = { division: !repeats('division'), brigade: !repeats('brigade') }
  let above: Chain = {}
  return written.map((row) => {
    const division = row.division ?? (carries.division ? above.division : undefined)
    const goesOn = carries.brigade && same(division, above.division)
    above = { division, brigade: row.brigade ?? (goesOn ? above.brigade : undefined) }
    return above
  })
}

/** A row that only opens a command, or names its general. */
export function isCommandHeading(entry: Entry): boolean {
  return (['division', 'brigade', 'general'] as const).some((role) => textIn(entry, role))
}

/** Adds a row's unit to a list, after the general whom the row names if he is new. */
export function enlistRow(
  units: ListedUnit[],
  entry: Entry,
  row: { unit?: ListedUnit; chain: Chain },
): Result<undefined> {
  const leads = LEADER.test(plainWords(entry.get('category')).join(' '))
  // A general's PF cell often holds a 0, and he has no track.
  const strength = leads ? ok(undefined) : figureIn(entry, 'strengthPoints')
  const figures = allOf([strength, figureIn(entry, 'activationPoints')])
  if (!figures.ok) return figures
  const [strengthPoints, activationPoints] = figures.value
  const chain = (row.chain.division ?? row.chain.brigade) ? row.chain : undefined
  const add = (unit: ListedUnit, isLeader: boolean): void => {
    const isChief = isLeader && !chain && !units.some(({ general }) => general)
    const rank = isLeader && { character: true, activationPoints, general: isChief || unit.general }
    units.push({ ...unit, chain, ...rank })
  }

  const written = textIn(entry, 'general') ?? ''
  const named = YES.test(written) || NO.test(written) ? '' : written
  if (named && !units.some((unit) => unit.character && same(unit.name, named))) {
    add({ name: named, models: 1, points: null, options: [], keywords: [] }, true)
  }
  if (row.unit) {
    const stated = { quality: textIn(entry, 'quality'), formation: textIn(entry, 'formation') }
    const hasOnlyPa = !named && Boolean(activationPoints) && strengthPoints === undefined
    add({ ...row.unit, ...stated, strengthPoints }, leads || hasOnlyPa || YES.test(written))
  }
  return ok(undefined)
}
