/** The Warmaster Army Selector's text. A row is several units of a kind, priced together. */
import { range, sum } from '../../core/lists'
import { say } from '../../core/message'
import { plainText } from '../../core/names'
import { withoutNoise } from '../../core/numbers'
import type { Draft } from '../finish'
import { label } from '../label'
import type { ListedUnit } from '../roster'
import { guessKind } from '../unit-kind'
import { asUnread, toUnit, unfold, type Line, type TextFormat } from './lines'

const ARMY = /^(?<faction>.+), (?<points>\d+) points$/i
const DASHES = /^[—–-]{5,}$/
const ROW = /^(?<points>\d+) - (?<count>[1-9]\d{0,2}) (?<name>.+)$/
const UPGRADE = /^- (?<count>[1-9]\d{0,2}) (?<name>.+?)(?: \((?<points>-?\d+)\))?$/
const FOOTER = /^\d+ - \d+\/(?<breakPoint>\d+)$/
/** The text does not say what a row is, so these are the words in the names of the selector's armies. */
function namesOneOf(list: string): RegExp {
  const words = list.trim().split(/\s+/).join('|').replaceAll('_', ' ')
  const inFrench = `^(${words}) (orque|gobelin|sylvain|vampire|demon|des tombes|slann|squelette)`
  return new RegExp(`(^| )(${words})( in chariot| palanquin)?$|${inFrench}`)
}
const GENERAL =
  namesOneOf(`general abbot beastlord caliph captain overlord daimyo domestikos warboss grand_master grey_seer
  guildmaster haty_aa jarl khagan king lord lugal prince sheik shogun slann_mage sultan tyrant seigneur roi prophete_gris archidemon`)
const CHARACTER =
  namesOneOf(`hero heros wizard mage shaman chaman sorcerer sorceress sorcier sorciere necromancer necromancien runesmith
  maitre_des_runes legate leader subordinate priest pretre_liche warlock enchantress enchanteresse vampire butcher druid shugenja
  spell_weaver branchwraith bruiser doombull hatamoto mullah noble paymaster sharif taisho wargor chieftain bolg treeman_ancient`)
const ONE_STAND =
  namesOneOf(`giant geant dragon dragon_rider spawn shaggoth greater_daemon demon_majeur gyrocopter gyrocoptere sphinx
  stegadon steam_tank elephant hydra doom_wheel screaming_bell treeman homme_arbre pump_wagon`)
const USUAL_STANDS = 3

export const WARMASTER_TEXT: TextFormat = {
  recognises: (lines) =>
    lines.some(({ text }) => ARMY.test(text)) &&
    lines.some(({ text }) => DASHES.test(text) || FOOTER.test(text)) &&
    lines.some(({ text }) => ROW.test(text)),
  read,
}

interface Priced {
  line: number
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
    units: withItsGeneral(unfold(rows, unitsOf)),
    unread: left.map(asUnread),
    warnings: [say('list.noStands', { stands: USUAL_STANDS })],
  }
}

function priced(form: RegExp, { text, number: line }: Line): Priced | undefined {
  const { name, count, points = '0' } = form.exec(text)?.groups ?? {}
  return name === undefined
    ? undefined
    : { line, name, count: Number(count), points: Number(points) }
}

/** An upgrade is in the row's price already, and goes to the first of its units. */
function unitsOf({
  line,
  name,
  count,
  points,
  upgrades,
}: Priced & { upgrades: Priced[] }): ListedUnit[] {
  const base = (points - sum(upgrades.map((upgrade) => upgrade.points))) / count
  const words = plainText(name)
  const character = GENERAL.test(words) || CHARACTER.test(words)
  const single = character || ONE_STAND.test(words) || guessKind(toUnit({ name })) === 'artillery'
  return range(count).map((index) => {
    const own = upgrades.filter((upgrade) => index < upgrade.count)
    const extra = sum(own.map((upgrade) => upgrade.points / Math.min(upgrade.count, count)))
    const options = own.map((upgrade) => upgrade.name)
    const category = character ? 'characters' : undefined
    return toUnit({
      line,
      name,
      models: single ? 1 : USUAL_STANDS,
      points: withoutNoise(base + extra),
      options,
      category,
    })
  })
}

/** Every army has one. Where no name says so, it is the first character, as the selector lists them. */
function withItsGeneral(units: ListedUnit[]): ListedUnit[] {
  const characters = units.filter(({ character }) => character)
  const general = characters.find(({ name }) => GENERAL.test(plainText(name))) ?? characters[0]
  return units.map((unit) => (unit === general ? { ...unit, general: true } : unit))
}
