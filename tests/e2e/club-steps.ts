/** What an organizer does to set up a club's own rules, through the menus. */
import { expect } from './organizer'

export const tab = (o, name) => o.click(`settings.tab.${name}`)
export const set = (o, name, value) =>
  o.saving(() => o.type(o.field(`setting.${name}`).first(), String(value)))
export const exactly = (o, label) => o.page.getByLabel(label, { exact: true })
export const termOf = (o, column, name) =>
  exactly(o, o.t('track.cell', { column: o.t(`track.column.${column}`), name }))

export async function addPlayers(o, names) {
  await o.go('players')
  await o.field('players.pasteHint').fill(names.join('\n'))
  await o.saving(() => o.page.keyboard.press('Control+Enter'))
}

export async function addTrack(o, name, terms = {}) {
  await o.saving(() => o.type(o.field('track.add'), name))
  for (const [column, value] of Object.entries(terms)) {
    await o.saving(() => o.type(termOf(o, column, name), String(value)))
  }
}

export async function record(o, keys, more) {
  await o.click('record.open')
  await o.page.keyboard.type(keys[0])
  for (const typed of keys.slice(1)) {
    await o.page.keyboard.press('Tab')
    await o.page.keyboard.type(String(typed))
  }
  await more?.()
  await o.saving(() => (more ? o.click('record.submit') : o.page.keyboard.press('Enter')))
}

export async function printed(o, content) {
  await o.go('sheets')
  await o.field('sheets.content').selectOption(content)
  return o.savePdf(`${content}.pdf`)
}

const fieldIn = (o, line, key) => line.getByLabel(o.t(key), { exact: true })

async function typeIn(o, line, key, value) {
  if (value !== undefined) await o.type(fieldIn(o, line, key).last(), String(value))
}

/** Chooses one option, or several that are joined by "or". */
async function chooseEither(o, line, key, options) {
  for (const [at, option] of [options ?? []].flat().entries()) {
    if (at > 0) await o.click('rule.menu.addOther', undefined, line)
    await fieldIn(o, line, key).last().selectOption(option)
  }
}

const labelled = (labels) => labels && [labels].flat().map((label) => ({ label }))
const marksOf = (o, tables) =>
  labelled(tables && [tables].flat().map((name) => o.t('rule.marksOf', { name })))

async function fillCounting(o, line, { per, each, of, marks, most }) {
  if (per) await fieldIn(o, line, 'rule.menu.counted').selectOption(per)
  await typeIn(o, line, 'rule.menu.each', each)
  await chooseEither(o, line, 'rule.menu.countedTrack', labelled(of))
  await chooseEither(o, line, 'rule.menu.marks', marksOf(o, marks))
  await typeIn(o, line, 'rule.menu.most', most)
}

async function addClause(o, sense, name, value) {
  await o.click('rule.menu.addCondition')
  const line = o.dialog.locator('.clause').last()
  await fieldIn(o, line, 'rule.menu.condition').selectOption(name)
  await fieldIn(o, line, 'rule.menu.sense').selectOption(sense)
  if (name === 'mark') await fillCounting(o, line, { marks: value })
  else if (typeof value === 'number' || name === 'keyword') {
    await typeIn(o, line, 'rule.menu.value', value)
  } else if (value.of) {
    await typeIn(o, line, 'rule.menu.value', value.value)
    await fillCounting(o, line, value)
  } else if (value !== true) await chooseEither(o, line, 'rule.menu.value', value)
}

/** An effect is its verb and amount, then its other menus by their labels: `['add', 1, { to: 'XP' }]`. */
async function fillDraft(o, { if: conditions = {}, unless = {}, then = [] }) {
  const stale = o.button('rule.menu.removeCondition')
  if (await stale.count()) await stale.click()
  for (const [sense, clauses] of Object.entries({ if: conditions, unless })) {
    for (const [name, value] of Object.entries(clauses)) await addClause(o, sense, name, value)
  }
  for (const [at, [verb, amount, menus = {}]] of then.entries()) {
    const lines = o.dialog.locator('.effect')
    if ((await lines.count()) === at) await o.click('rule.menu.addEffect')
    const line = lines.nth(at)
    await fieldIn(o, line, 'rule.menu.verb').selectOption(verb)
    if (verb === 'roll') await chooseEither(o, line, 'rule.menu.table', labelled(amount))
    else if (verb === 'removeMarks') await fillCounting(o, line, { marks: amount })
    else {
      await typeIn(o, line, verb === 'giveMark' ? 'rule.menu.markName' : 'rule.menu.amount', amount)
    }
    await chooseEither(o, line, 'rule.menu.track', labelled(menus.to))
    await fillCounting(o, line, menus)
  }
}

async function saveDraft(o, draft) {
  await fillDraft(o, draft)
  if (draft.look) await o.look(draft.look)
  await o.saving(() => o.click('action.save'))
}

export async function writeRule(o, rule) {
  await o.button('rule.add').click()
  await o.field('rule.menu.when').selectOption(rule.on)
  await saveDraft(o, rule)
}

export async function writeAction(o, { name, of, cost, ...action }) {
  await o.button('deed.add').click()
  await o.type(fieldIn(o, o.dialog, 'deed.name'), name)
  await o.dialog.getByRole('combobox').first().selectOption(of)
  if (cost) {
    const line = o.dialog.locator('.cost')
    await line.getByRole('checkbox').check()
    await typeIn(o, line, 'deed.cost', cost.amount)
    await chooseEither(o, line, 'deed.paidIn', labelled(cost.track))
    await fillCounting(o, line, cost)
  }
  await saveDraft(o, action)
}

export const rowCell = (o, column, number) =>
  exactly(o, o.t('diceTable.cell', { column: o.t(`diceTable.${column}`), number }))

/** `rows` is pasted text. `effects` gives what some rows do, by their number. */
export async function writeTable(
  o,
  name,
  rows,
  { of, dice, counts, marks = true, plain = [], effects = {}, look } = {},
) {
  await o.saving(() => o.type(o.field('diceTable.addTable'), name))
  await expect(o.field('diceTable.tableName')).toHaveValue(name)
  if (of) await o.saving(() => o.main.locator('.fields select').first().selectOption(of))
  if (dice) await o.saving(() => o.type(exactly(o, o.t('diceTable.dice')), dice))
  if (counts) await o.saving(() => o.field('diceTable.counts').selectOption({ label: counts[0] }))
  if (counts && counts[1] !== 1) {
    await o.saving(() => o.type(o.main.locator('.fields input.number').last(), String(counts[1])))
  }
  await o.click('diceTable.paste.open')
  await o.field('diceTable.paste.hint').fill(rows)
  await o.field('diceTable.paste.marks').setChecked(marks)
  if (look) await o.look(look)
  await o.saving(() => o.click('diceTable.paste.submit'))
  for (const number of plain) await o.saving(() => rowCell(o, 'mark', number).uncheck())
  for (const [number, then] of Object.entries(effects)) {
    await rowCell(o, 'effects', Number(number)).click()
    await saveDraft(o, { then })
  }
}

export async function writeTrack(o, name, of, terms) {
  await addTrack(o, name, terms)
  await o.saving(() => termOf(o, 'of', name).selectOption(of))
}
