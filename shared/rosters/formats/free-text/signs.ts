/** The lines of a list that are no unit under any layout: totals, headings, and what a builder adds. */
import { plainText, plainWords } from '../../../core/names'
import { label } from '../../label'
import { knownSection } from '../../sections'
import { FIGURE, readFigure, type Line } from '../lines'
import { markedPrices, priceAfterName, withoutBullet } from './prices'

export type Sign =
  /** A `figure` stands alone, and only its place says whether it is a cost, a subtotal or the total. */
  | { kind: 'total' | 'subtotal' | 'figure' | 'limit'; points: number }
  | { kind: 'heading'; text: string; points?: number }
  /** An app's title, which states the total. */
  | { kind: 'title'; text: string; points: number; limit?: number }
  | { kind: 'faction' | 'player' | 'name'; text: string }
  | { kind: 'aside' }

const TOTAL = /^(tota(l|le|ls|ux)|gesamt\w*|insgesamt|summe|sum|somme)$/
const SUBTOTAL = /^(subtotal|sub|sous|zwischensumme)$/
const POINTS = /^(pts?|points?|pkte?|punkte?n?|punktzahl|costs?|cout|kosten|puntos)$/
const FILLER =
  /^(grand|general|army|armee|list|liste|of|the|de|des|du|l|la|der|in|en|for|is|soit|used|spent|value|valeur|out|sur|von|gf|aof|au|all|tout|each|chacune?|jeweils)$/
const FIGURES = new RegExp(FIGURE, 'g')
const MADE_BY =
  /^[*_]*((created|exported|made|generated|built) (with|by|using)|(créée?|exportée?|générée?) (avec|par)|(erstellt|exportiert) mit|app ?:|https?:\/\/\S+$)/i
/** What apps say of a list with a figure that is no cost. */
const APP_DETAIL =
  /^((app|server|data) version ?:|\d+ drops?$|general['’]s handbook|show\/hide options|& .*\(on \w+\d|end of roster$|\| ?joined to|(reste|restant|remaining|left|übrig|rest) ?:? \d)|\(\d ?(detachment points?|points? de détachement|kontingentspunkte?)\)$/i
const LABELS: ['faction' | 'player' | 'name' | 'aside', RegExp][] = [
  [
    'faction',
    /^(faction( keyword| used)?|factions used|army( faction)?|armee|fraktion|race|volk)$/,
  ],
  ['player', /^(player( name)?|joueur|spieler|pseudo)$/],
  ['name', /^((list|army) name|nom de la liste|listenname)$/],
  [
    'aside',
    /^(detachment( rule| used)?|warlord|enhancements?|number of units|secondary|drops|wounds|auxiliar(ies|y units)|battle tactics?( cards)?|team( name)?|allied units|force disposition)$/,
  ],
]
const BATTLE_SIZE =
  /^(combat patrol|incursion|strike force|onslaught|patrouille|force de frappe|offensive|einsatzverband|battle size|(points? )?limite?|punktelimit)\b/i
const FRAMED =
  /^(?:#{1,6} ?(?<open>.+)|(?<mark>[+=*~-])\k<mark>*\s?(?<closed>[^+=*~-].*?)\s?\k<mark>+)$/
const GROUP =
  /^(general['’]s regiment|r[ée]giment (\d+|du général)|regiment des generals|auxiliary units|unités auxiliaires|(attached units?|unités?( \d+)? attachées?|angeschlossene einheit(en)?)( \d+)?)$/i
/** Under these headings, a line with no cost comes with the army, or with the line above it. */
export const FREE_OF_CHARGE =
  /^(faction terrain|terrain de faction|r[ée]giments? (of renown|de renom))$/i

export const IN_CAPITALS = /^\p{Lu}[\p{Lu} &'’/-]{3,}:?$/u

function amountIn(text: string): Sign | undefined {
  const figures = text.match(FIGURES) ?? []
  const words = plainWords(text.replace(FIGURES, ' ')).filter((word) => !FILLER.test(word))
  const others = words.filter((word) => ![TOTAL, SUBTOTAL, POINTS].some((kind) => kind.test(word)))
  const has = (kind: RegExp): boolean => words.some((word) => kind.test(word))
  if (figures[0] === undefined || figures.length > 2) return undefined
  const points =
    markedPrices(text).length === 1 && !text.includes('/')
      ? (markedPrices(text)[0]?.points ?? 0)
      : readFigure(figures[0])
  if (others.length > 0) {
    const isOfASection = (has(TOTAL) || has(SUBTOTAL)) && knownSection(others.join(' '))
    if (isOfASection) return { kind: 'subtotal', points }
    const opensWithTotal = TOTAL.test(words.find((word) => !POINTS.test(word)) ?? '')
    return opensWithTotal ? { kind: 'total', points } : undefined
  }
  if (has(SUBTOTAL)) return { kind: 'subtotal', points }
  // "General - 125 pts" is made of the same words as "Total général : 125 pts".
  if (!has(TOTAL) && /\bgeneral\b/.test(plainText(text))) return undefined
  return { kind: has(TOTAL) ? 'total' : 'figure', points }
}

function labelIn(text: string): Sign | undefined {
  const [, key = '', value = ''] = /^([^:]{3,25}): ?(.*)$/.exec(text) ?? []
  if (/^warlord$/i.test(key) && /^\d+$/.test(value)) return undefined
  const [kind] = LABELS.find(([, name]) => name.test(plainText(key))) ?? []
  return kind === 'aside' ? { kind } : kind && { kind, text: value }
}

function headingIn(text: string): Sign | undefined {
  const framed = FRAMED.exec(text)?.groups
  const inner = framed?.open ?? framed?.closed ?? text
  const priced = priceAfterName(withoutBullet(inner))
  const name = label((priced?.rest ?? inner).replace(/[[(].*$|[\s,:=-]+$/g, ''))
  const isBold = framed?.mark === '*'
  const isShouted = !priced && IN_CAPITALS.test(text)
  const isHeading =
    (framed !== undefined && !(isBold && priced)) || isShouted || knownSection(name ?? '')
  if (GROUP.test(text) || FREE_OF_CHARGE.test(text)) return { kind: 'heading', text }
  // "Lord - 200" is a unit, whereas "Lords - 200" heads a section.
  const isOneCharacter =
    priced !== undefined &&
    !framed &&
    /^(lord|seigneur|h[ée]ro|character|personnage)$/i.test(name ?? '')
  return name && isHeading && !isOneCharacter
    ? { kind: 'heading', text: name, points: priced?.points }
    : undefined
}

/** "Epic Hero:" opens a paragraph. */
function captionIn({ text, afterBlank }: Line): Sign | undefined {
  return afterBlank && /^\p{L}[\p{L} ]{2,30}:$/u.test(text)
    ? { kind: 'heading', text: text.replace(/ ?:$/, '') }
    : undefined
}

export function signOf(line: Line): Sign | undefined {
  const { text } = line
  if (!/[\p{L}\d]/u.test(text) || MADE_BY.test(text) || APP_DETAIL.test(text)) {
    return { kind: 'aside' }
  }
  const [size] = BATTLE_SIZE.test(withoutBullet(text)) ? markedPrices(text) : []
  if (size && (size.points % 500 === 0 || /limit/i.test(text))) {
    return { kind: 'limit', points: size.points }
  }
  const isOfTheHeader = text.startsWith('+') && !text.endsWith('+')
  const labelled = labelIn(text.replace(/^\+ ?/, ''))
  const isGear = labelled?.kind === 'aside' && !isOfTheHeader && markedPrices(text).length > 0
  return (
    amountIn(withoutBullet(text)) ??
    (isGear ? undefined : labelled) ??
    headingIn(text) ??
    captionIn(line)
  )
}
