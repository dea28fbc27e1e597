/** Twelve players in two teams, with territories and aftermath, all through the window. */
import { rowCell } from './club-steps'
import { expect, test } from './organizer'

const NORTH = ['Ada', 'Bea', 'Cal', 'Dov', 'Eve', 'Fox']
const SOUTH = ['Gus', 'Hal', 'Ivy', 'Jon', 'Kit', 'Lou']
const [LISTLESS, ABSENT] = [['Fox', 'Kit'], 'Lou']

const listText = (name, spears) =>
  `1 ${name} Captain 100\n${spears} ${name} Spears ${10 * spears}\n5 ${name} Riders 150\n`
const row = (o, table) => o.main.locator('tbody tr').nth(table - 1)
const playersAt = (o, table) => row(o, table).locator('.player-name').allInnerTexts()
const standingOf = (o, name) => o.main.locator('tr.standing').filter({ hasText: name })
const misfits = (o) =>
  o.main.getByRole('region', { name: o.t('misfit.title') }).getByRole('listitem')

async function importLists(o, names, spears) {
  await o.drop(...names.map((name) => o.write(`${name}.txt`, listText(name, spears))))
  await o.click('import.submit', { count: names.length })
  await expect(o.dialog).toHaveCount(0)
}

async function setting(o, tab, key, act) {
  await o.go('settings')
  await o.click(`settings.tab.${tab}`)
  await o.saving(() => act(o.field(`setting.${key}`).first()))
}

async function openRound(o, round, { absent = [], before } = {}) {
  await o.go('rounds')
  await o.click('round.number', { round })
  for (const name of absent) await o.main.getByRole('checkbox', { name }).uncheck()
  await before?.()
  await o.saving(() => o.click('next.pair', { round }))
}

async function seat(o, first, second) {
  for (const [key, names] of Object.entries({ first, second })) {
    const side = o.dialog.getByRole('group', { name: o.t(`seating.${key}`) })
    for (const name of names) await side.getByRole('checkbox', { name }).check()
  }
  await o.look('seating')
  await o.click('seating.submit')
  await expect(o.dialog).toHaveCount(0)
}

async function fromMenu(o, table, key, facts) {
  await o.click('entry.other', { table })
  await o.click(key, facts, row(o, table))
}

async function typeScores(o, table, scores) {
  await row(o, table).getByRole('textbox').first().fill(String(scores[0]))
  await o.type(row(o, table).getByRole('textbox').last(), String(scores[1]))
}

/** Ada and then Bea win whenever they play, and elsewhere the South does. */
async function play(o, tables) {
  for (const table of tables) {
    const [first, ...others] = await playersAt(o, table)
    const wins =
      ['Ada', 'Bea'].includes(first) ||
      (SOUTH.includes(first) && !others.some((it) => /Ada|Bea/.test(it)))
    const high = [first, ...others].includes('Ada') ? 900 : 600
    await o.saving(() => typeScores(o, table, wins ? [high, 100] : [100, high]))
  }
}

const stake = (o, table, territory) =>
  o.saving(async () => {
    const field = o.field('territory.stakeOf', { table })
    await field.selectOption(
      await field.getByRole('option', { name: territory }).getAttribute('value'),
    )
  })

async function showPlayer(o, name, tab) {
  await o.go('players')
  await o.main.getByRole('listitem').filter({ hasText: name }).click()
  await o.click(`army.tab.${tab}`, undefined, o.main)
}

async function setUp(o) {
  await o.launch()
  await o.createCampaign('The long year', () => o.dialog.getByRole('checkbox').check())
  const sheet = [
    'Player\tTeam',
    ...NORTH.map((it) => `${it}\tNorth`),
    ...SOUTH.map((it) => `${it}\tSouth`),
  ]
  await o.paste(sheet.join('\n'))
  await o.dialog.locator('button.primary').click()
  await expect(o.dialog).toHaveCount(0)
  await importLists(
    o,
    [...NORTH, ...SOUTH].filter((name) => !LISTLESS.includes(name)),
    20,
  )

  await expect(o.button('screen.map')).toHaveCount(0)
  await expect(o.button('army.tab.army')).toHaveCount(0)
  await setting(o, 'aftermath', 'recovery', (field) => field.selectOption('share'))
  for (const key of ['experience', 'supply', 'territories']) {
    await setting(o, 'aftermath', key, (field) => field.check())
  }
  await o.lookInBoth('settings-aftermath')

  await o.click('settings.tab.tables')
  await o.type(rowCell(o, 'from', 3), '4')
  await expect(o.alert).toContainText('Hard marchers')
  await o.saving(() => o.type(rowCell(o, 'from', 3), '5'))
  await o.lookInBoth('settings-dice-tables')

  await o.go('map')
  for (const name of ['The Mill', 'The Ford']) {
    await o.saving(() => o.type(o.field('territory.add'), name))
  }
}

async function firstRound(o) {
  const before = async () => {
    await o.click('seating.arrange')
    await seat(o, ['Gus'], ['Ada'])
  }
  await openRound(o, 1, { absent: [ABSENT], before })
  await stake(o, 1, 'The Mill')
  const pack = await o.savePdf('season-1.pdf')
  expect(pack).toContain('At stake: The Mill')
  expect(pack).toContain('Gus Spears')

  // The first slip is typed the wrong way round, which is only found out in round 4.
  await o.saving(() => typeScores(o, 1, [600, 100]))
  await play(o, [2, 3, 4])
  const last = await playersAt(o, 5)
  const winner = last.includes('Bea') ? 'Bea' : last[0]
  await fromMenu(o, 5, 'result.winner', { names: [winner] })
  await expect(o.main).toContainText(o.t('round.progress', { done: 5, total: 5 }))
  await o.lookInBoth('round-with-stakes')

  await o.click('aftermath.open', { table: 1 })
  const about = { unit: 'Ada Spears' }
  await o.type(o.field('aftermath.lostOf', about), '21')
  await expect(o.alert).toContainText('Ada Spears cannot lose 21')
  await o.saving(() => o.type(o.field('aftermath.lostOf', about), '10'))
  await o.saving(() => o.type(o.field('aftermath.featsOf', about), '1'))
  await o.saving(() => o.field('aftermath.bestOf', about).check())
  await o.saving(() => o.type(o.field('aftermath.lostOf', { unit: 'Gus Riders' }), '5'))
  await o.field('aftermath.report').fill('Held the <b>mill</b> until dusk.')
  await o.saving(() => o.page.keyboard.press('Tab'))
  await o.lookInBoth('aftermath')
  await o.saving(() => o.type(o.field('dice.totalOf', { what: 'Ada Spears: Honours' }), '2'))
  await expect(o.status).toContainText('Ada Spears: Night watch (night vision)')
  await o.saving(() => o.type(o.field('dice.totalOf', { what: 'Gus Riders: Scars' }), '7'))
  await o.click('action.done')
}

async function secondRound(o) {
  await setting(o, 'scoring', 'budget', (field) => o.type(field, '2500'))
  await importLists(o, [...NORTH, ...SOUTH], 30)
  await showPlayer(o, 'Ada', 'roster')
  await expect(o.main).toContainText('25 of 30 · Experience 3')
  await o.look('roster-veterans')
  await o.click('army.tab.army')
  await o.lookInBoth('army')
  await o.saving(() => o.click('supply.buy', { count: 1, cost: 10 }))

  const before = async () => {
    for (const sides of [
      [['Gus'], ['Bea']],
      [['Ada'], ['Hal']],
    ]) {
      await o.click('seating.arrange')
      await seat(o, ...sides)
    }
    await o.look('attendance-arranged')
  }
  await openRound(o, 2, { before })
  await stake(o, 1, 'The Mill')
  await o.saving(() => o.click('ruleSet.night.name', undefined, row(o, 2)))
  const pack = await o.savePdf('season-2.pdf')
  expect(pack).toMatch(/Ada Spears \(26\/30\) 260 3 Night watch \(night vision\)/)

  await o.click('desk.referee', undefined, row(o, 2))
  await o.look('muster-veterans')
  await o.click('desk.begin')
  const spears = o.main.getByRole('listitem').filter({ hasText: 'Ada Spears' })
  await expect(spears).toContainText('26/30')
  await expect(spears.getByRole('img')).toHaveAccessibleName('Night watch (night vision)')
  await o.go('rounds')
  await play(o, [1, 2, 3, 4, 5, 6])
}

async function thirdAndFourthRounds(o) {
  await openRound(o, 3)
  const postponed = await playersAt(o, 6)
  await play(o, [1, 2, 3, 4, 5])
  await o.saving(() => fromMenu(o, 6, 'result.postponed'))

  await o.go('players')
  await o.click('players.add')
  await o.page.keyboard.insertText('Max')
  await o.saving(() => o.click('players.addCount', { count: 1 }))
  await openRound(o, 4)
  const bye = await o.main
    .locator('p', { hasText: o.t('outcome.bye') })
    .locator('.player-name')
    .innerText()
  await fromMenu(o, 6, 'seating.change')
  await seat(o, [], [bye])
  await expect(row(o, 6).locator('.player-name')).toHaveCount(3)
  await play(o, [1, 2, 3, 4, 5, 6])
  return postponed
}

async function correctFirstRound(o, postponed) {
  await o.click('round.number', { round: 1 })
  await typeScores(o, 1, [100, 600])
  await expect(o.dialog).toBeVisible()
  await o.page.keyboard.press('Escape')
  await expect(row(o, 1).getByRole('textbox').first()).toHaveValue('600')
  await typeScores(o, 1, [100, 600])
  await expect(o.dialog).toContainText('The Mill belonged to Ada instead of Gus until round 2')
  await expect(o.dialog).toContainText('Ada Spears rolled the honour “Night watch”')
  await expect(o.dialog).toContainText(/Ada: \d+ points instead of \d+/)
  await o.lookInBoth('correction')
  await o.saving(() => o.click('impact.submit'))

  await o.click('round.number', { round: 3 })
  expect(await playersAt(o, 6)).toEqual(postponed)
  await play(o, [6])

  await o.go('overview')
  await expect(misfits(o)).toHaveCount(2)
  await o.lookInBoth('misfits')
  await o.saving(() => o.click('misfit.unmark'))
  await o.saving(() => o.click('misfit.letStand', undefined, misfits(o).first()))
  await expect(misfits(o)).toHaveCount(0)
  await o.go('map')
  const owner = o.field('territory.of', { column: 'Owner', name: 'The Mill' })
  await expect(owner.locator('option:checked')).toHaveText('Bea')
  await o.lookInBoth('territories')
}

async function handOverAndFinale(o) {
  await showPlayer(o, 'Gus', 'history')
  await expect(o.main).toContainText('Held the <b>mill</b> until dusk.')
  await o.lookInBoth('player-history')
  await o.click('army.more')
  await o.click('army.handOver')
  await o.saving(() => o.type(o.field('army.heir'), 'Ned'))
  await expect(o.field('players.name')).toHaveValue('Ned')
  await o.click('army.tab.army')
  await o.main.getByRole('button', { name: 'Gus Riders' }).click()
  await expect(o.main).toContainText('Scars: Bloodied')
  await o.lookInBoth('unit')

  await setting(o, 'aftermath', 'underdog', (field) => field.check())
  await setting(o, 'scoring', 'pairing', (field) => field.selectOption('free'))
  await o.go('rounds')
  await o.click('round.number', { round: 5 })
  await o.saving(() => o.click('seating.open', { round: 5 }))
  await o.click('seating.add')
  await seat(o, ['Ada', 'Bea', 'Cal'], ['Ned', 'Hal', 'Max'])
  await expect(row(o, 1)).toContainText(/7500 pts.*\(underdog \+\d+\s%\)/)
  await o.look('finale')
  await play(o, [1])
  await o.click('round.number', { round: 4 })
  await expect(o.main).not.toContainText('underdog')
}

test('a whole season', async ({ organizer: o }) => {
  await setUp(o)
  await firstRound(o)
  await secondRound(o)
  await correctFirstRound(o, await thirdAndFourthRounds(o))
  await handOverAndFinale(o)

  await o.restart()
  await o.saving(() => o.button('next.close', { round: 5 }).click())
  await o.main.getByRole('button', { name: /The campaign is over/ }).click()
  await expect(o.main).toContainText(
    /(Ada and Bea|Bea and Ada) have 15 points each\. \w+ is ahead on “/,
  )
  await expect(o.main).toContainText(o.t('award.veteran.name'))
  await o.lookInBoth('podium')
  await o.click('standings.tab.race')
  await o.lookInBoth('race')
  await o.click('standings.tab.armies')
  await o.field('standings.asOf').selectOption('1')
  await expect(o.main.getByRole('row').filter({ hasText: 'Ada Spears' })).toContainText(
    '430 of 450',
  )
  await o.lookInBoth('armies')
  await o.click('standings.tab.table')
  await expect(standingOf(o, 'Ada').locator('.points')).toHaveText('3')
  await o.lookInBoth('standings-teams')
})
