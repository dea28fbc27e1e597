/** The Warmaster Army Selector's text. A row is several units of a kind, priced together. */
import { range, sum } from '../../core/lists'
import { say } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import type { Draft } from '../finish'
import { label } from '../label'
import type { ListedUnit } from '../roster'
import { guessKind } from '../unit-kind'
import { toUnit, unfold, unread, type Line, type TextFormat } from './lines'

const ARMY = /^(?<faction>.+), (?<points>\d+) points$/i
const DASHES = /^[—–-]{5,}$/
const ROW = /^(?<points>\d+) - (?<count>[1-9]\d{0,2}) (?<name>.+)$/
const UPGRADE = /^- (?<count>[1-9]\d{0,2}) (?<name>.+?)(?: \((?<points>-?\d+)\))?$/
const FOOTER = /^\d+ - \d+\/(?<breakPoint>\d+)$/
const CHARACTER =
  /^(\w+ )?(general|hero|wizard|mage|shaman|sorcer(er|ess)|necromancer|runesmith|legate|leader|subordinate|tomb king|liche priest|grey seer|warlock|enchantress|vampire( lord)?)$/i
const USUAL_STANDS = 3

export const WARMASTER_TEXT: TextFormat = {
  recognises: (lines) =>
    lines.some(({ text }) => ARMY.test(text)) &&
    lines.some(({ text }) => DASHES.test(text) || FOOTER.test(text)) &&
    lines.some(({ text }) => ROW.test(text)),
  read,
}

interface Priced {
  name: string
  count: number
  /** For all of them together. */
  points: number
}

function read(lines: Line[]): Draft {
  const armyAt = lines.findIndex(({ text }) => ARMY.test(text))
  const { faction, points } = ARMY.exec(lines[armyAt]?.text ?? '')?.groups ?? {}
  const next = lines[armyAt + 1]?.text ?? ''
  const system = ROW.test(next) || DASHES.test(next) ? undefined : next
  const rows: (Priced & { upgrades: Priced[] })[] = []
  const left = lines.slice(0, Math.max(armyAt - 1, 0))
  let breakPoint: number | undefined
  for (const line of lines.slice(armyAt + (system ? 2 : 1))) {
    const [row, upgrade] = [priced(ROW, line), priced(UPGRADE, line)]
    const footer = FOOTER.exec(line.text)?.groups
    const last = rows.at(-1)
    if (row) rows.push({ ...row, upgrades: [] })
    else if (upgrade && last) last.upgrades.push(upgrade)
    else if (footer) breakPoint = Number(footer.breakPoint) || undefined
    else if (!DASHES.test(line.text)) left.push(line)
  }
  return {
    format: 'warmaster-text',
    system: label(system),
    name: lines[armyAt - 1]?.text,
    faction,
    stated: Number(points),
    breakPoint,
    units: unfold(rows, unitsOf),
    unread: left.map(unread),
    warnings: [say('list.noStands', { stands: USUAL_STANDS })],
  }
}

function priced(form: RegExp, { text }: Line): Priced | undefined {
  const { name, count, points = '0' } = form.exec(text)?.groups ?? {}
  return name === undefined ? undefined : { name, count: Number(count), points: Number(points) }
}

/** An upgrade is in the row's price already, and goes to the first of its units. */
function unitsOf({ name, count, points, upgrades }: Priced & { upgrades: Priced[] }): ListedUnit[] {
  const base = (points - sum(upgrades.map((upgrade) => upgrade.points))) / count
  const character = CHARACTER.test(name)
  const single = character || guessKind(toUnit({ name })) === 'artillery'
  return range(count).map((index) => {
    const own = upgrades.filter((upgrade) => index < upgrade.count)
    const extra = sum(own.map((upgrade) => upgrade.points / Math.min(upgrade.count, count)))
    const options = own.map((upgrade) => upgrade.name)
    const category = character ? 'characters' : undefined
    const unit = toUnit({
      name,
      models: single ? 1 : USUAL_STANDS,
      points: withoutNoise(base + extra),
      options,
      category,
    })
    return { ...unit, general: /^general$/i.test(name) || undefined }
  })
}
