/** Scripts rely on what a release answered. A later one may add fields and reword sentences. */
import { cpSync, existsSync, readFileSync, statSync } from 'node:fs'
import Papa from 'papaparse'
import { expect, onTestFinished, test } from 'vitest'
import { bivouac } from '../../support/cli'
import { makeFolder } from '../../support/folders'
import { frozenJson, frozenPath } from '../../support/frozen'

const SENTENCES = [
  'message',
  'reason',
  'error',
  'warning',
  'warnings',
  'about',
  'game',
  'report',
  'moves',
  'conflicts',
]
const ANY_SENTENCE = expect.stringMatching(/\S/)

/** Turns a released answer into a pattern that accepts any wording of its sentences. */
function inAnyWords(value, field = '') {
  if (Array.isArray(value)) return value.map((each) => inAnyWords(each, field))
  if (typeof value === 'string' && SENTENCES.includes(field)) return ANY_SENTENCE
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, inAnyWords(it, name)]))
}

function expectAnswer(answer, released, label) {
  if (released.procedures) {
    // The list may gain procedures, and each of them may gain inputs.
    for (const { name, input } of released.procedures) {
      const listed = answer.procedures.find((each) => each.name === name)
      expect(listed, name).toMatchObject({
        about: ANY_SENTENCE,
        input: expect.arrayContaining(input),
      })
    }
    return
  }
  expect(answer, label).toMatchObject(inAnyWords(released))
}

/** A table may gain columns on its right. */
function expectTable(text, released) {
  const [rows, releasedRows] = [text, released].map((each) => Papa.parse(each).data)
  expect(rows.map((row) => row.slice(0, releasedRows[0].length))).toEqual(releasedRows)
}

const contentOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined)

const SCRIPTS = ['format-1', 'format-2'].flatMap((format) =>
  frozenJson(`${format}/commands.json`).map(({ name, runs }) => [name, format, runs]),
)

test.each(SCRIPTS)('the command line answers as it did: %s', (_, format, runs) => {
  const folder = makeFolder()
  onTestFinished(folder.remove)
  cpSync(frozenPath(format), folder.path, { recursive: true })

  for (const { args, status, json, warns, csv } of runs) {
    const [command, file] = args
    const label = `bivouac ${args.join(' ')}`
    const before = contentOf(folder.at(file))
    const run = bivouac(args, { cwd: folder.path })
    expect(run.status, `${label}: ${run.stderr}`).toBe(status)
    // A file that this release has written is of its own format.
    const stored = json && command === 'check' && { version: JSON.parse(before).version }
    if (json) expectAnswer(JSON.parse(run.stdout), { ...json, ...stored }, label)
    else expect(run.stdout, label).toBe('')
    if (warns) expect(run.stderr, label).toEqual(ANY_SENTENCE)
    if (status !== 0) expect(contentOf(folder.at(file)), label).toBe(before)
    if (json?.file) expect(statSync(folder.at(json.file)).size, label).toBeGreaterThan(0)
    if (csv) expectTable(contentOf(folder.at(json.file)), csv)
  }
})

test('every procedure answers as it did, with dice, from a seed and as odds', () => {
  const lines = frozenJson('format-1/procedures.json')
  const input = lines.map(({ question }) => `${JSON.stringify(question)}\n`).join('')
  const { status, stdout } = bivouac(['rules', '--batch'], { input })
  const answers = stdout.trim().split('\n')
  expect(status).toBe(0)
  expect(answers).toHaveLength(lines.length)
  for (const [at, { question, answer }] of lines.entries()) {
    expect(JSON.parse(answers[at]), JSON.stringify(question)).toMatchObject(inAnyWords(answer))
  }
})
