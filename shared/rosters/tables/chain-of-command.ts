/** The columns of a table that make it an order of battle. */
import { nameKey, plainText } from '../../core/names'
import { allOf, ok, type Result } from '../../core/result'
import { toUnit } from '../formats/lines'
import type { Chain, ListedUnit } from '../roster'
import { guessKind } from '../unit-kind'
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
  const chains = written.map((row) => {
    const division = row.division ?? (carries.division ? above.division : undefined)
    const goesOn = carries.brigade && same(division, above.division)
    above = { division, brigade: row.brigade ?? (goesOn ? above.brigade : undefined) }
    return above
  })
  return chains.map((chain, at) =>
    !written[at]?.brigade && isDivisionalArtillery(entries, chains, at)
      ? { division: chain.division }
      : chain,
  )
}

/** Guns that close a division, under a brigade of another arm, are the division's own. */
function isDivisionalArtillery(entries: Entry[], chains: Chain[], at: number): boolean {
  const isArtillery = (row: number): boolean =>
    guessKind(
      toUnit({ name: entries[row]?.get('unit') ?? '', category: entries[row]?.get('category') }),
    ) === 'artillery'
  const { division, brigade } = chains[at] ?? {}
  if (!division || !brigade || !isArtillery(at)) return false
  if (/\bdivision/i.test(entries[at]?.get('unit') ?? '')) return true
  const rows = [...chains.keys()].filter(
    (row) => same(chains[row]?.division, division) && entries[row]?.get('unit'),
  )
  const opener = rows.find((row) => same(chains[row]?.brigade, brigade)) ?? at
  return (
    !isArtillery(opener) &&
    rows.every((row) =>
      row >= at ? isArtillery(row) : same(chains[row]?.brigade, brigade) || !isArtillery(row),
    )
  )
}

/** A row that only opens a command, or names its general. */
export function isCommandHeading(entry: Entry): boolean {
  return (['division', 'brigade', 'general'] as const).some((role) => textIn(entry, role))
}

/** Adds a row's unit to a list, after the general whom the row names if he is new. */
export function enlistRow(
  units: ListedUnit[],
  entry: Entry,
  row: { unit?: ListedUnit; chain: Chain; above?: Entry },
): Result<undefined> {
  const leads = LEADER.test(plainText(entry.get('category')))
  // A general's PF cell often holds a 0, and he has no track.
  const isOffTheTracks =
    entry.get('strengthPoints') === '0' &&
    (entry.get('activationPoints') !== '' ||
      textIn(entry, 'general') !== undefined ||
      LEADER.test(plainText(entry.get('unit'))))
  const strength = leads || isOffTheTracks ? ok(undefined) : figureIn(entry, 'strengthPoints')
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
  // A name written down the rows of a command is one man. In another command it is a namesake.
  const goesOn = row.above !== undefined && same(textIn(row.above, 'general'), named)
  const isKnown = units.some(
    (unit) =>
      unit.character &&
      same(unit.name, named) &&
      same(unit.chain?.division, chain?.division) &&
      (goesOn || same(unit.chain?.brigade, chain?.brigade)),
  )
  const isOverAll = goesOn && units.every((unit) => !unit.character || same(unit.name, named))
  if (named && !isKnown && !isOverAll) {
    add({ name: named, models: 1, points: null, options: [], keywords: [] }, true)
  }
  if (row.unit) {
    const stated = { quality: textIn(entry, 'quality'), formation: textIn(entry, 'formation') }
    const hasOnlyPa = !named && Boolean(activationPoints) && strengthPoints === undefined
    add(
      { ...row.unit, ...stated, strengthPoints },
      leads || isOffTheTracks || hasOnlyPa || YES.test(written),
    )
  }
  return ok(undefined)
}
