/** Three clubs' campaigns of veterans, each built from a blank campaign and run for three rounds. */
import { trackOf } from '../../shared/campaign/model/tracks'
import { bivouacJson } from '../support/cli'
import {
  printed,
  record,
  set,
  tab,
  termOf,
  writeAction,
  writeRule,
  writeTable,
  writeTrack,
} from './club-steps'
import { expect, LANGUAGES_TRIED, test } from './organizer'

const listText = (name, spears = 20) => `Unit,Models,Points,Category
${name} Captain,1,100,Characters
${name} Spears,${spears},200,Core
${name} Knights,5,150,Special
${name} Cannon,1,50,Rare`

async function start(o, language, name, pairing) {
  test.setTimeout(240_000)
  await o.launch({ language })
  await o.createCampaign(name, () => o.field('setting.pairing').selectOption(pairing))
  for (const player of ['Ana', 'Bob']) await enlist(o, player)
  await o.go('settings')
}

function enlist(o, player, spears) {
  return o.saving(() =>
    bivouacJson('enlist', o.file, player, o.write('list.csv', listText(player, spears))),
  )
}

const unitOf = (o, name) =>
  bivouacJson('army', o.file, name.split(' ')[0]).units.find((unit) => unit.name === name)
const figuresOf = (o, name) => {
  const { tracks, marks } = unitOf(o, name)
  return [Object.values(tracks), marks]
}
const keys = (o, typed) => o.saving(() => o.page.keyboard.type(typed))
const cell = (o, column, unit) => o.field(`aftermath.${column}Of`, { unit })
const flee = (o, unit) => o.saving(() => cell(o, 'status', unit).selectOption('fled'))
const done = (o) => o.page.keyboard.press('Control+Enter')

async function openAftermath(o) {
  await o.go('rounds')
  await o.click('aftermath.open', { table: 1 })
}

async function showArmy(o, player) {
  await o.go('players')
  await o.main.getByRole('button', { name: player }).first().click()
  await o.click('army.tab.army')
}

async function showOwed(o) {
  await o.go('overview')
  await o.main.getByRole('button', { name: o.t('next.rollTablesHint') }).click()
  await expect(o.dialog.locator(':focus')).toBeVisible()
}

async function openRound(o, round) {
  await o.go('overview')
  await o.button('next.open', { round }).click()
  await o.saving(() => o.click('seating.open', { round }))
}

async function pairAndScore(o, round) {
  await o.go('overview')
  await o.button('next.pair', { round }).click()
  await o.saving(() => o.button('next.pair', { round }).click())
  await o.main.locator('input.score').first().focus()
  await keys(o, '900\n100\n')
  await openAftermath(o)
}

async function setRanks(o, track, ranks) {
  await termOf(o, 'ranks', track).click()
  for (const [name, from] of ranks) {
    await o.saving(() => o.type(o.field('track.addRank'), name))
    await o.saving(() => o.type(o.field('track.rankFrom', { name }), String(from)))
  }
  await o.saving(() => o.field('track.charactersOnly').last().check())
  await o.click('action.done')
}

const xp = (amount, menus) => ['add', amount, { to: 'XP', ...menus }]
const NO_XP = ['set', 0, { to: 'XP' }]

async function writePhases(o) {
  await tab(o, 'scoring')
  for (const [name, value] of Object.entries({
    budget: 500,
    budgetGrowth: 250,
    winPoints: 2,
    crushingBonus: 1,
  })) {
    await set(o, name, value)
  }
  await tab(o, 'club')
  await writeTrack(o, 'XP', 'unit', { min: 0 })
  await o.click('diceTable.open')
  await writeTable(
    o,
    'Abilities',
    'D6 + XP\tResult\nUp to 5\tNothing\n6-8\tSwift\tThey march further.\n9-10\tStubborn\n11-12\tFierce\n13-14\tWary\n15+\tDreaded',
    {
      dice: 'D6 + XP',
      plain: [1],
      look: 'paste-rows',
      effects: Object.fromEntries([2, 3, 4, 5, 6].map((number) => [number, [NO_XP]])),
    },
  )
  await o.type(o.field('diceTable.oddsWith'), '4')
  await expect(o.main.locator('.odds').nth(1)).toContainText('1/2')
  await o.look('table-editor')
  const [loseAll, loseOne] = [
    ['removeMarks', 'Abilities'],
    ['removeMarks', 'Abilities', { most: 1 }],
  ]
  await writeTable(o, 'Setbacks', '1-3 Shattered\n4 Shaken\n5 Unharmed\n6 Hardened', {
    marks: false,
    effects: { 1: [loseAll, NO_XP], 2: [loseOne], 4: [xp(1)] },
  })
  await writeTable(o, 'Fallen', '1-3 Dead\n4-5 Wounded\n6 Inspired', {
    marks: false,
    effects: { 1: [['die']], 2: [loseOne], 3: [['roll', 'Abilities']] },
  })
  await writeTable(o, 'Recruits', 'D3\n1-3 Diluted', {
    marks: false,
    effects: { 1: [xp(-1, { per: 'roll' })] },
  })
  await writeAction(o, {
    name: 'Promote',
    of: 'unit',
    if: { character: true },
    then: [loseAll, NO_XP],
  })
  await tab(o, 'club')
  const earns = { status: 'fought', kind: ['infantry', 'cavalry'] }
  for (const rule of [
    { if: { ...earns, leftAtLeast: 50 }, then: [xp(1)], look: 'unit-rule' },
    { if: earns, then: [xp(1, { per: 'feat' })] },
    {
      if: { mark: 'Abilities' },
      unless: { character: true, leftAtLeast: 25 },
      then: [['roll', 'Setbacks']],
    },
    {
      if: { mark: 'Abilities', status: 'fled', leftAtLeast: 25 },
      unless: { character: true },
      then: [['roll', 'Setbacks']],
    },
    { if: { character: true, destroyed: true }, then: [['roll', 'Fallen']] },
    {
      if: { character: true, status: 'fled' },
      unless: { destroyed: true },
      then: [['roll', 'Fallen']],
    },
    { on: 'list', if: { grewBy: 5 }, then: [['roll', 'Recruits']] },
  ]) {
    await writeRule(o, { on: 'unit', ...rule })
  }
  await o.look('unit-rules')
}

async function writePool(o) {
  await tab(o, 'scoring')
  await set(o, 'budget', 350)
  await tab(o, 'aftermath')
  await set(o, 'poolLimit', 1000)
  await tab(o, 'club')
  await writeTrack(o, 'RP', 'army', { start: 5 })
  for (const name of ['XP', 'Kills', 'Worth']) await writeTrack(o, name, 'unit')
  await setRanks(o, 'XP', [
    ['Tried', 6],
    ['Seasoned', 16],
    ['Legend', 31],
  ])
  await tab(o, 'tables')
  await writeTable(o, 'Traits', '1-3 Keen\n4-6 Tough', { counts: ['Worth', 1] })
  await writeTable(o, 'Relics', '1-3 Old sword\n4-6 Old flag', { counts: ['Worth', 1] })
  await writeTable(o, 'Scars', '2-10 Lamed\n11-12 Jumpy', { counts: ['Worth', -1] })
  await writeTable(o, 'Out of action', '1 Scarred\n2-6 Safe', {
    marks: false,
    effects: { 1: [['roll', 'Scars']] },
  })
  await writeAction(o, {
    name: 'Recruit',
    of: 'army',
    cost: { amount: 1, track: 'RP' },
    then: [['add', 200, { to: trackOf({ tracks: [] }, 'pool').name[o.language] }]],
  })
  await writeAction(o, {
    ...{ name: 'Heal', of: 'unit', if: { mark: 'Scars' }, look: 'action-editor' },
    cost: { amount: 1, track: 'RP', per: 'mark', marks: ['Traits', 'Relics'], most: 5 },
    then: [['removeMarks', 'Scars', { most: 1 }]],
  })
  await o.look('tables-and-actions')
  await tab(o, 'club')
  for (const rule of [
    { on: 'game', then: [['add', 1, { to: 'RP' }]] },
    { on: 'game', if: { behind: { of: 'Worth', value: 1 } }, then: [['add', 1, { to: 'RP' }]] },
    {
      unless: { keyword: 'Cannon' },
      then: [
        xp(1),
        ['add', 1, { to: 'Kills', per: 'feat' }],
        xp(1, { per: 'gain', of: 'Kills', each: 3 }),
      ],
    },
    { if: { chosen: true }, then: [xp(3)] },
    { if: { destroyed: true }, then: [['roll', 'Out of action']] },
    {
      on: 'veteran',
      if: { atLeast: { of: 'XP', value: 6 } },
      then: [['roll', ['Traits', 'Relics']]],
    },
  ]) {
    await writeRule(o, { on: 'unit', ...rule })
  }
}

async function writeRegister(o) {
  await tab(o, 'aftermath')
  await set(o, 'poolLimit', 600)
  await tab(o, 'club')
  await writeTrack(o, 'Credits', 'army')
  await writeTrack(o, 'Goals met', 'army')
  await writeTrack(o, 'XP', 'unit')
  await tab(o, 'tables')
  await writeTable(o, 'Commendations', 'Sharp: Hits better.\nQuick: Moves first.')
  await writeTable(o, 'Setbacks', '1 Lost\n2-6 Shaken', { plain: [1], effects: { 1: [['die']] } })
  await writeTable(o, 'Wounds', '1-6 Limping')
  await writeTable(o, 'Goals', 'Take a flag\nHold a bridge\nWin outnumbered', {
    of: 'army',
    counts: ['Goals met', 1],
  })
  await writeAction(o, {
    name: 'Field kitchen',
    of: 'army',
    cost: { amount: 5, track: 'Credits' },
    then: [['giveMark', 'Kitchen']],
  })
  await tab(o, 'club')
  for (const rule of [
    { on: 'game', then: [['add', 2, { to: 'Credits' }]] },
    { then: [xp(1)] },
    {
      on: 'veteran',
      if: { atLeast: { of: 'XP', value: 3 }, character: true },
      then: [['roll', 'Commendations']],
    },
    { if: { destroyed: true }, unless: { character: true }, then: [['roll', 'Setbacks']] },
    { if: { destroyed: true, character: true }, then: [['roll', 'Wounds']] },
    {
      on: 'game',
      if: { reached: { of: 'Goals met', value: 2 } },
      then: [['giveMark', 'Special mission']],
    },
  ]) {
    await writeRule(o, { on: 'unit', ...rule })
  }
}

for (const language of LANGUAGES_TRIED) {
  test(`veterans in phases stake their experience on a roll (${language})`, async ({
    organizer: o,
  }) => {
    await start(o, language, 'Phases', 'swiss')
    await writePhases(o)

    await pairAndScore(o, 1)
    await o.saving(() => o.type(cell(o, 'feats', 'Ana Spears'), '2'))
    await expect(cell(o, 'feats', 'Ana Knights')).toBeFocused()
    await o.saving(() => o.type(cell(o, 'lost', 'Bob Captain'), '1'))
    await flee(o, 'Bob Knights')
    await o.click('owed.atWillFor', { unit: 'Ana Spears' })
    await expect(o.dialog.locator('input')).toBeFocused()
    await o.look('roll-at-will')
    await keys(o, '3\n')
    await o.look('fates')
    await done(o)
    await showOwed(o)
    await keys(o, '2\n')
    expect(['Ana Spears', 'Ana Cannon', 'Bob Knights'].map((name) => figuresOf(o, name))).toEqual([
      [[0], ['Swift']],
      [[0], []],
      [[0], []],
    ])
    expect(unitOf(o, 'Bob Captain').absence).toBe('dead')
    await o.page.keyboard.press('Enter')

    await pairAndScore(o, 2)
    await o.saving(() => done(o))
    await showArmy(o, 'Ana')
    await o.saving(() => o.type(o.field('army.addMarkTo', { name: 'Ana Spears' }), 'Wary'))
    await enlist(o, 'Ana', 25)
    await o.main.locator('.face').focus()
    await keys(o, '1\n')
    expect(figuresOf(o, 'Ana Spears')).toEqual([[0], ['Swift', 'Wary']])

    await pairAndScore(o, 3)
    await flee(o, 'Ana Spears')
    await o.main.locator('.face').focus()
    await keys(o, '4\n')
    await expect(o.main.locator('.owed').getByRole('button', { name: 'Swift' })).toBeFocused()
    await o.look('owed-choice')
    await keys(o, '\n')
    await o.restart()
    expect(figuresOf(o, 'Ana Spears')).toEqual([[0], ['Wary']])
    expect(await printed(o, 'round')).toContain(o.t('aftermath.fled'))
    expect(await printed(o, 'rules')).toMatch(/Abilities \(D6 \+ XP\).*15\+ ?Dreaded/)
  })

  test(`a pool of ranked units fields a part of itself (${language})`, async ({ organizer: o }) => {
    await start(o, language, 'Pool', 'free')
    await writePool(o)
    for (const round of [1, 2, 3]) {
      if (round === 1) await o.go('overview')
      else await openRound(o, round)
      await record(o, ['an', 900, 'b', 100])
      await openAftermath(o)
      await o.click('force.open')
      const ana = o.dialog.getByRole('region', { name: 'Ana' })
      await o.app.evaluate(({ clipboard }) =>
        clipboard.writeText('Unit\tPoints\nAna Captain\t100\nAna Spears\t200\nAna Cannon\t50'),
      )
      await ana.getByRole('textbox').focus()
      await o.saving(() => o.page.keyboard.press('ControlOrMeta+v'))
      await expect(ana).toContainText(o.t('force.total', { points: 350, budget: 350 }))
      if (round === 2) await o.look('force')
      await o.click('action.done', undefined, o.dialog)
      await o.saving(() => o.type(cell(o, 'feats', 'Ana Spears'), '2'))
      await o.saving(() => cell(o, 'best', 'Ana Spears').check())
      if (round === 2) await o.saving(() => cell(o, 'destroyed', 'Ana Spears').check())
      if (round === 2) await o.look('pool-fates')
      await done(o)
      if (round !== 2) continue
      await showOwed(o)
      await o.look('owed')
      await keys(o, '1\n')
      const line = o.dialog
        .locator('.roll-line')
        .filter({ has: o.field('owed.which', { unit: 'Ana Spears' }) })
      await line.getByRole('combobox').first().selectOption({ label: 'Relics' })
      await line.getByRole('combobox').last().selectOption({ label: 'Old flag' })
      await o.saving(() => o.click('owed.take'))
      await o.dialog.locator('.face').first().focus()
      await keys(o, '11\n')
      await o.look('owed-done')
      await o.click('action.done', undefined, o.dialog)
    }
    expect(unitOf(o, 'Ana Spears')).toMatchObject({ rank: 'Tried', marks: ['Old flag', 'Jumpy'] })
    expect(
      ['Ana Spears', 'Ana Knights', 'Ana Cannon'].map((name) => figuresOf(o, name)[0]),
    ).toEqual([
      [14, 6, 0],
      [0, 0, 0],
      [0, 0, 0],
    ])

    await showArmy(o, 'Ana')
    await o.saving(() => o.main.getByRole('button', { name: 'Recruit' }).click())
    await expect(o.main).toContainText(o.t('army.pool', { points: 500, limit: 1200 }))
    await o.look('pool-army')
    expect(await printed(o, 'cards')).toContain(o.t('deed.price', { cost: 2, track: 'RP' }))
    await showArmy(o, 'Ana')
    await o.main.getByRole('button', { name: 'Ana Spears' }).click()
    await o.look('pool-unit')
    await o.saving(() => o.main.getByRole('button', { name: 'Heal' }).click())
    await expect(o.main).toContainText(o.t('track.value', { name: 'RP', value: 5 }))
    await o.saving(() => o.click('menu.undo', undefined, o.status))
    expect(unitOf(o, 'Ana Spears').marks).toContain('Jumpy')
  })

  test(`a register has a hero, assets and goals (${language})`, async ({ organizer: o }) => {
    await start(o, language, 'Register', 'free')
    await writeRegister(o)
    for (const [at, goal] of [
      'Take a flag',
      'Hold a bridge',
      'A banner: Blue and gold',
    ].entries()) {
      if (at === 0) await o.go('overview')
      else await openRound(o, at + 1)
      await record(o, ['an', 900, 'b', 100])
      await openAftermath(o)
      await o.saving(() => (at === 0 ? cell(o, 'destroyed', 'Ana Knights').check() : done(o)))
      if (at === 0) {
        await o.main.locator('.face').focus()
        await keys(o, '1\n')
        await done(o)
        await expect(o.main.locator('.grids')).toHaveCount(0)
      }
      await showArmy(o, 'Ana')
      await o.saving(() => o.type(o.field('army.addMarkTo', { name: o.t('army.itself') }), goal))
    }
    await o.main.locator('.pick').selectOption({ label: 'Quick' })
    await o.saving(() => o.click('owed.take'))
    for (const warns of [false, true]) {
      await o.saving(() => o.main.getByRole('button', { name: 'Field kitchen' }).click())
      if (warns) await expect(o.status).toContainText(o.t('deed.overspends', { cost: 5, funds: 1 }))
    }
    await o.look('register-army')
    await o.go('overview')
    await o.saving(() => o.click('misfit.cancelAction'))
    const { marks, units } = bivouacJson('army', o.file, 'Ana')
    expect(marks).toEqual([
      'Take a flag',
      'Hold a bridge',
      'Special mission',
      'A banner',
      'Kitchen',
    ])
    expect(units).toMatchObject([{ marks: ['Quick'] }, {}, { absence: 'dead' }, {}])
  })
}
