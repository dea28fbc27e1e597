/** Cuts a message into the names, figures and few words of which a result is made. */
import { plainText } from '../../core/names'
import type { Player } from '../model/schema'
import { playersCalled } from './player-names'

/** The patterns match English and French text once its case and accents are taken off. */
const PHRASES = [
  [
    'loss',
    /^((was |got )?(beaten|defeated) by|(a ete |est )?(battu|vaincu|defait)e? par|s est faite? battre par|lo(st|ses?)|(ai |a )?perdu|perds?|s incline|defaite)$/,
  ],
  [
    'win',
    /^(beats?|defeat(s|ed)|def|w[io]ns?|winner|victory|(ai |a )?(battu|gagne|vaincu)|bats?|l emporte|victoire|vainqueur)$/,
  ],
  [
    'draw',
    /^(draws?|drawn|drew|tied?|(ont fait |font |fait )?(match )?nul(le)?|egalite|ex aequo)$/,
  ],
  ['forfeit', /^(forfeit(s|ed)?|forfait|conceded?s?|abandon(ne)?|bye|no show)$/],
  [
    'hedge',
    /^(not|never|didn t|isn t|wasn t|pas|jamais|will|ll|va|vais|would|if|si|bet|parie|maybe|peut etre|tomorrow|demain|next|prochaine?|last (week|month|year|season)|so far|pour l instant|half ?time|mi temps|turn|wrong|faux)$/,
  ],
  ['table', /^(table|tbl)$/],
  ['round', /^(round|ronde|rd|manche)$/],
  ['self', /^(i|me|je|j|moi)$/],
  ['and', /^(and|et)$/],
  [
    'link',
    /^(vs?|versus|against|contre|between|entre|face a|to|a|with|avec|over|sur|by|par|de|d|for|pour|of|pts?|points?|vps?|pv|scores?d?|final|results?|resultats?|correction|game|partie|match|has|have|ve|just|played|joue|gg|today|tonight|yesterday|hier|ce soir|aujourd hui|ok|so|sorry|actually|great|good|nice|close|well played|thanks|merci|bravo|belle|bien joue|it was|c etait|en fait)$/,
  ],
] as const

export interface Token {
  /** A `word` is one that Bivouac does not know, and a `stop` is punctuation. */
  kind: (typeof PHRASES)[number][0] | 'name' | 'number' | 'word' | 'stop'
  text: string
}

const PIECES = /\d+(?:[.,]\d+)*|\p{L}[\p{L}\p{M}\d]*|[^\s\p{L}\d@#"“”«»_]/gu
const LONGEST_NAME = 9
const SIGNS: Record<string, Token['kind']> = {
  '&': 'and',
  '+': 'and',
  '?': 'hedge',
  '-': 'link',
  '–': 'link',
  '—': 'link',
  '−': 'link',
  '/': 'link',
  "'": 'link',
  '’': 'link',
}

export function tokensOf(message: string, players: Player[]): Token[] {
  // "T3" and "R2" are short for a table and a round, unless a player is called so.
  const spelt = message.replace(/\b([tr])(\d{1,3})\b/gi, (whole, letter: string, number: string) =>
    playersCalled(players, whole).length > 0
      ? whole
      : `${letter.toLowerCase() === 't' ? 'table' : 'round'} ${number}`,
  )
  const pieces = [...spelt.matchAll(PIECES)]
  const tokens: Token[] = []
  for (let at = 0; at < pieces.length;) {
    const ahead = pieces.slice(at, at + LONGEST_NAME)
    const stop = ahead.findIndex(([piece]) => /^[:,/]$/.test(piece))
    const runs = ahead
      .slice(0, stop < 0 ? undefined : Math.max(stop, 1))
      .map((last) => spelt.slice(pieces[at]?.index, last.index + last[0].length))
    const kinds = runs.map((run) => kindOf(run, players))
    const length = Math.max(kinds.findLastIndex(Boolean), 0)
    const text = runs[length] ?? ''
    tokens.push({ kind: kinds[length] ?? kindOfPiece(text), text })
    at += length + 1
  }
  return tokens
}

function kindOf(run: string, players: Player[]): Token['kind'] | undefined {
  if (!/^[\p{L}\d](.*[\p{L}\p{M}\d])?$/u.test(run) || !/\p{L}/u.test(run) || / [-–—]/.test(run)) {
    return undefined
  }
  const words = plainText(run)
  const phrase = PHRASES.find(([, pattern]) => pattern.test(words))?.[0]
  const isName = playersCalled(players, run).length > 0 && (!phrase || /^\p{Lu}/u.test(run))
  return isName ? 'name' : phrase
}

function kindOfPiece(piece: string): Token['kind'] {
  if (/^\d/.test(piece)) return 'number'
  return /^\p{L}/u.test(piece) ? 'word' : (SIGNS[piece] ?? 'stop')
}

/** A word with a capital is a name that no player has, or the rest of one, as in "Ann Smith". */
export function withStrangers(tokens: Token[]): Token[] {
  const joined: Token[] = []
  for (const token of tokens) {
    const isStranger = token.kind === 'word' && /^\p{Lu}/u.test(token.text)
    const last = joined.at(-1)
    const followsAStranger =
      token.kind === 'name' && last?.kind === 'name' && !tokens.includes(last)
    if (last?.kind === 'name' && (isStranger || followsAStranger)) {
      joined[joined.length - 1] = { kind: 'name', text: `${last.text} ${token.text}` }
    } else joined.push(isStranger ? { kind: 'name', text: token.text } : token)
  }
  return joined
}
