import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as en from '../../../shared/locales/en'
import * as fr from '../../../shared/locales/fr'
import { ROOT } from '../../support/cli'
import { english, french } from '../../support/results'

function flatten(tree, prefix = '') {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  )
}

const slotsByKey = (catalogue) =>
  Object.fromEntries(
    flatten(catalogue).map(([key, text]) => [
      key,
      [...new Set(text.replace(/(?<=\{\{\w+), [^|}]+\|[^}]+/g, '').match(/\{\{[^}]+\}\}/g))].sort(),
    ]),
  )

test('both languages have the same texts, with the same facts', () => {
  expect(slotsByKey(fr)).toEqual(slotsByKey(en))
})

// The type checker holds `t()` to the catalogue; the layers below the locales cannot see it.
test('every message that the source makes has its text', () => {
  const known = new Set(flatten(en).map(([key]) => key.replace(/_(one|other)$/, '')))
  const used = ['shared', 'electron', 'renderer']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)),
    )
    .filter((path) => /\.(ts|vue)$/.test(path))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(/\b(?:say|refuse)\(\s*'([^']+)'/g)])
    .map(([, key]) => key)
  expect(used.length).toBeGreaterThan(100)
  expect(used.filter((key) => !known.has(key))).toEqual([])
})

test('each language has its own plurals, numbers and spacing', () => {
  expect(english.t('count.players', { count: 0 })).toBe('0 players')
  expect(french.t('count.players', { count: 0 })).toBe('0 joueur')
  expect(french.t('count.points', { count: 1_000_000 })).toMatch(/^1\s000\s000 pts$/)
  expect(french.t('player.unknown', { name: 'Qui ?' })).toContain('«\u00a0Qui ?\u00a0»')
  expect(french.t('round.byeFor', { names: ['A', 'B', 'C'] })).toBe('Exempt\u00a0: A, B et C')
})

test('a user’s text is never read as a template', () => {
  const former = '{{name}} $t(app.tagline) $&'
  expect(english.t('change.playerRenamed', { former, name: 'B' })).toBe(`Renamed ${former} to B`)
})

test('a noun agrees with the figure before it, wherever that stands in the sentence', () => {
  expect(english.t('force.total', { points: 0, budget: 1 })).toBe('0 of 1 point')
  expect(french.t('force.total', { points: 2, budget: 1 })).toMatch(/^2 points sur 1$/)
  const fixed = [en, fr]
    .flatMap((catalogue) => flatten(catalogue))
    .filter(
      ([key, text]) =>
        /\{\{(?!count)\w+\}\}\s(points|pts)\b/.test(text) ||
        (!/_(one|other)$/.test(key) && /\{\{count\}\}\s(points|pts)\b/.test(text)),
    )
  expect(fixed).toEqual([])
})
