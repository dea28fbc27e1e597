import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { readLedger, writeLedger } from '../../shared/campaign/file/format'
import { bivouacJson } from '../support/cli'
import { Club } from '../support/club'
import { general, listOf, unit } from '../support/desk'
import { readPdf } from '../support/pdf'
import { valueOf } from '../support/results'
import { test } from './hall'
import { expect, LANGUAGES_TRIED } from './organizer'

const NAMES = ['Ann', 'Bob', 'Cy', 'Di']
const stored = (o) => JSON.parse(readFileSync(o.file, 'utf8'))

function launchWith(o, club, language) {
  o.file = o.folder.at('club.bivouac.json')
  writeFileSync(o.file, writeLedger(club.ledger))
  return o.launch({ language, file: o.file })
}

/** Ann raids Bob's camp, while Cy and Di fight with morale tracks, at night, among woods. */
function twoTables() {
  const club = new Club([], {
    scenario: 'encounter',
    recovery: 'die',
    supply: true,
    experience: true,
  })
  const armyOf = (name) =>
    listOf([general(`Captain ${name}`), unit(`Spears of ${name}`), unit(`Bows of ${name}`)])
  club.do({ type: 'importLists', lists: NAMES.map((player) => ({ player, list: armyOf(player) })) })
  club.do({ type: 'addTrack', name: 'Painting' })
  club.seat(['Ann', 'Bob'], ['Cy', 'Di'])
  const [raid, battle] = club.round.battles.map(({ id }) => id)
  club.do({ type: 'chooseScenario', battleId: raid, scenario: 'night-raid' })
  club.do({ type: 'chooseAttacker', battleId: raid, attacker: 0 })
  club.do({ type: 'chooseConditions', battleId: battle, conditions: ['morale', 'cover', 'night'] })
  return club
}

/** One player taps, and the step shows on both phones. */
async function step(table, tap) {
  const before = await table[0].steps.count()
  await tap()
  for (const phone of table) await expect(phone.steps).toHaveCount(before + 1)
}

async function begin(table) {
  for (const phone of table) await phone.click('phone.referee')
  await table[0].look('begin')
  await table[0].click('desk.begin')
  for (const phone of table) await expect(phone.main.locator('.step')).toBeVisible()
}

async function setUpBothTables([ann, bob], [cy, di]) {
  await step([ann, bob], () => ann.click('desk.done'))
  await cy.look('encounter-roles')
  await step([cy, di], () => cy.click('dice.roll'))
  await bob.look('raid-guard')
  await step([ann, bob], () => bob.click('desk.done'))
  await di.choose('choice.encounterTerrain.random')
  await di.look('encounter-terrain')
  await step([cy, di], () => di.click('desk.done'))
  await step([ann, bob], () => ann.type(ann.field('dice.type'), '61'))
  const ones = '1'.repeat(await cy.main.locator('.step .die').count())
  await step([cy, di], () => cy.type(cy.field('dice.type'), ones))
  await step([ann, bob], () => bob.click('desk.deployed'))
  for (const key of ['desk.deployed', 'desk.done', 'encounter.beginPlay']) {
    await step([cy, di], () => di.click(key))
  }
}

/** Ann's phone loses the network with a step half typed, and sends it once it is back. */
async function dropOutInMidStep(ann, bob) {
  await ann.page.getByRole('radio', { name: 'Spears of Ann' }).check()
  await ann.field('raid.distance').fill('40')
  await ann.setOffline(true)
  await expect(ann.status).toContainText(ann.t('phone.lost'))
  await ann.tab('army')
  await ann.tab('referee')
  await expect(ann.field('raid.distance')).toHaveValue('40')
  await ann.field('dice.type').fill('1')
  await step([bob, ann], async () => {
    for (let taps = 0; taps < 2; taps++) await ann.click('dice.confirm')
    await expect(ann.status).toContainText(ann.t('phone.waiting', { count: 1 }))
    await ann.look('offline')
    await ann.setOffline(false)
  })
  await expect(ann.status).toBeEmpty()
}

/** Both type their own units' sight at once, and neither loses a figure to the other's step. */
async function rollSight(cy, di) {
  const total = (phone, what) => phone.field('dice.totalOf', { what })
  await total(di, 'Bows of Di').fill('1')
  await total(cy, 'Spears of Cy').fill('7')
  await step([cy, di], () => cy.click('dice.confirmFor', { what: 'Spears of Cy' }))
  await di.page.keyboard.type('1')
  await expect(total(di, 'Bows of Di')).toHaveValue('11')
  await di.look('sight')
  await step([cy, di], () => di.page.keyboard.press('Enter'))
  await step([cy, di], () => di.click('night.rollTheRest'))
}

async function testMorale(cy, di) {
  const row = (phone) => phone.main.locator('.unit').filter({ hasText: 'Spears of Cy' })
  await cy.look('morale')
  await step([cy, di], () => row(cy).locator('[data-box="2"]').click())
  await expect(di.main).toContainText(di.t('morale.desk.testOf', { unit: 'Spears of Cy' }))
  await di.look('morale-test', { asItIs: true })
  await step([cy, di], () => di.type(di.field('dice.type'), '6'))
  await cy.choose('ruleSet.cover.name')
  await cy.page
    .getByRole('radio', { name: cy.t('cover.yes') })
    .first()
    .check()
  await cy.look('cover')
  await cy.choose('ruleSet.morale.name')
}

async function report(phone, scores) {
  for (const [name, score] of Object.entries(scores)) {
    await phone.field('entry.scoreOf', { names: [name] }).fill(score)
  }
  await phone.click('claim.send')
}

for (const language of LANGUAGES_TRIED) {
  test(`two tables are refereed on four phones, through a lost network and a crash (${language})`, async ({
    organizer: o,
    hall,
  }) => {
    await launchWith(o, twoTables(), language)
    await o.go('phones')
    await o.look('phones-off')
    await hall.switchOn()
    const [ann, bob, cy, di] = await hall.seat(...NAMES)
    await expect(o.main).toContainText(o.t('phones.connected', { count: 4, all: 4 }))
    expect(await ann.page.evaluate(() => [crypto.randomUUID, navigator.clipboard])).toEqual([
      undefined,
      undefined,
    ])
    await o.saving(() => o.click('phones.startClock'))
    await ann.click('phone.iAmHere')
    await expect(ann.page.getByRole('timer')).toContainText('2:29')
    await ann.look('tonight')

    await begin([ann, bob])
    await begin([cy, di])
    await setUpBothTables([ann, bob], [cy, di])
    await dropOutInMidStep(ann, bob)
    await rollSight(cy, di)
    await testMorale(cy, di)
    await o.look('phones-on')

    // The organizer's undo stops the clock, and leaves every step that was played since.
    const steps = await ann.steps.count()
    await o.menu('undo')
    await expect(ann.page.getByRole('timer')).toHaveCount(0)
    await o.go('desk')
    await o.button('desk.resume').first().click()
    await expect(o.page.getByRole('log').locator('.passage')).toHaveCount(steps)
    await step([ann, bob], () => o.click('raid.endTurn'))

    await o.kill()
    await expect(di.status).toContainText(di.t('phone.lost'))
    await step([cy, di], async () => {
      await di.click('morale.desk.endTurn')
      // The phone throws its tab away, with the step still waiting in it.
      await di.page.goto('about:blank')
      await o.launch({ file: o.file })
      await o.go('phones')
      await expect(o.button('phones.switchOn')).toBeVisible()
      await hall.switchOn()
      await di.page.goto(await hall.linkOf('Di'))
    })
    await expect(ann.status).toBeEmpty()
    await expect(ann.steps).toHaveCount(steps + 1)

    await step([cy, di], () =>
      cy.page
        .getByRole('radio')
        .first()
        .check()
        .then(() => cy.click('desk.stop')),
    )
    await cy.look('closing')
    await cy.click('desk.sign')
    await di.click('claim.confirm')
    await expect(cy.main).toContainText(cy.t('aftermath.title'))

    for (const phone of [ann, bob]) await phone.tab('tonight')
    await report(ann, { Ann: '30', Bob: '5' })
    await bob.look('confirm')
    await bob.click('claim.contest')
    await report(bob, { Ann: '3', Bob: '5' })
    await expect(ann.main).toContainText(ann.t('claim.youDisagree'))
    await ann.look('dispute')
    await o.go('overview')
    await expect(o.main).toContainText(
      o.t('claim.inDispute', { place: { key: 'round.andTable', facts: { round: 1, table: 1 } } }),
    )
    await o.look('overview-dispute')
    await o.saving(() => o.button('claim.accept').first().click())
    expect(stored(o).rounds[0].battles.map(({ result }) => result.scores[0])).toEqual([30, 0])

    await bob.saving(() => bob.type(bob.field('aftermath.lostOf', { unit: 'Bows of Bob' }), '6'))
    await bob.look('aftermath')
    await bob.saving(() => bob.click('aftermath.rollRecovery'))
    await bob.saving(() => bob.type(bob.page.getByLabel('Painting'), '2'))
    await bob.tab('army')
    await bob.look('army')
    await bob.tab('standings')
    await bob.look('standings')
    await o.go('phones')
    await o.button('phones.takeBack', { change: '' }, o.main).first().click()
    await expect.poll(() => stored(o).adjustments).toEqual([])
    await hall.keepSideBySide('tonight', 'encounter-roles', 'aftermath')
  })

  test(`lists and orders come from a phone, and the wall follows (${language})`, async ({
    organizer: o,
    hall,
  }) => {
    const sample = o.folder.at('sample.bivouac.json')
    bivouacJson(
      'sample',
      sample,
      '--preset',
      'banners',
      '--players',
      8,
      '--rounds',
      2,
      '--lang',
      language,
    )
    const club = Object.assign(new Club(), { ledger: valueOf(readLedger(readFileSync(sample))) })
    club.pair()
    const ids = club.campaign.players.map(({ id }) => [id])
    for (const at of [0, 2, 4, 6]) {
      club.do({ type: 'seatBattle', round: 3, sides: ids.slice(at, at + 2) })
    }
    await launchWith(o, club, language)
    await hall.switchOn()
    const [alice] = await hall.seat('Alice')
    const wall = await hall.open(await hall.linkOf(), { width: 1280, height: 720 })

    await alice.tab('army')
    await alice
      .field('phone.orPaste')
      .fill('The relief column\n\n20 Fresh Spears [200 pts]\n5 Fresh Riders [150 pts]')
    await alice.page.reload()
    await alice.click('phone.sendPasted')
    await expect(alice.main).toContainText(alice.t('phone.listWaits', { count: 2, points: 350 }))
    await alice.look('list')
    await o.click('phones.review')
    await o.click('import.submit', { count: 1 })
    await expect(alice.main.getByRole('listitem').filter({ hasText: 'Fresh Riders' })).toBeVisible()
    await expect(alice.button('phone.withdrawList')).toHaveCount(0)

    await alice.tab('map')
    await expect(alice.main.getByRole('img').first()).toHaveJSProperty('complete', true)
    expect(await alice.main.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(
      0,
    )
    await alice.saving(() => alice.main.locator('.order button').first().click())
    await alice.look('map')
    expect(Object.values(stored(o).orders).map(({ path }) => path.length)).toContain(1)
    await expect(wall.main).toContainText(wall.t('round.number', { round: 3 }))
    await o.go('phones')
    await o.saving(() => o.click('phones.startClock'))
    bivouacJson('result', o.file, 3, 1, 1750, 420)
    await expect(wall.main).toContainText('1750')
    const midRound = o.t('pack.standingsDuring', { round: 3, done: 1, total: 4 })
    await expect(wall.main).toContainText(midRound)
    await wall.look('wall')
    await expect(wall.main.locator('img')).toBeVisible({ timeout: 30_000 })
    await wall.look('wall-map')
    await alice.tab('standings')
    await expect(alice.main).toContainText(midRound)

    await o.willChoose(o.folder.at('cards.pdf'))
    await o.click('phones.saveCards')
    await expect(o.status).toContainText('cards.pdf')
    const link = await hall.linkOf('Alice')
    expect((await readPdf(o.folder.at('cards.pdf'))).map(({ text }) => text)).toEqual([
      expect.stringContaining(link),
    ])
    if (process.env.BIVOUAC_SCREENSHOTS) {
      cpSync(o.folder.at('cards.pdf'), `${process.env.BIVOUAC_SCREENSHOTS}/${language}.cards.pdf`)
    }

    await o.click('phones.linkOf', { name: 'Alice' })
    await o.look('phones-link')
    await o.click('phones.renew')
    await expect(alice.main).toContainText(alice.t('phone.unknownLink'))
    await alice.page.reload()
    await expect(alice.main).toContainText(alice.t('phone.unknownLink'))
    await alice.look('renewed')
  })
}
