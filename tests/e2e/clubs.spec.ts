/** Two clubs' published leagues, each built from a blank campaign and run for three rounds. */

import { bivouacJson } from '../support/cli'
import { addPlayers, addTrack, exactly, printed, record, set, tab } from './club-steps'
import { expect, LANGUAGES_TRIED, test } from './organizer'

const cellOf = (o, column, name) => exactly(o, o.t('track.cell', { column, name }))

async function addRule(o, condition) {
  await o.button('rule.add').click()
  await exactly(o, o.t('rule.menu.condition')).selectOption(condition)
  await o.saving(() => o.click('action.save'))
}

async function pasteCells(o, cell, text) {
  await o.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  await cell.focus()
  await o.saving(() => o.page.keyboard.press('ControlOrMeta+v'))
}

const pointsIn = (o) =>
  Object.fromEntries(
    bivouacJson('standings', o.file).standings.map(({ player, points }) => [player, points]),
  )

for (const language of LANGUAGES_TRIED) {
  test(`a league of clubs plays team against team, on a scale of 20 (${language})`, async ({
    organizer: o,
  }) => {
    test.slow()
    await o.launch({ language })
    await o.createCampaign('Interclubs', () => o.look('wizard'))
    const teams = { Tours: ['Ana', 'Abel'], Blois: ['Bea', 'Ben'] }
    await addPlayers(o, Object.values(teams).flat())
    for (const [team, names] of Object.entries(teams)) {
      for (const name of names) {
        await o.main.getByRole('button', { name }).first().click()
        await o.saving(() => o.type(exactly(o, o.t('players.team')), team))
      }
    }

    await o.go('settings')
    await tab(o, 'scoring')
    await o.saving(() => o.field('setting.pairing').selectOption('teams'))
    await o.saving(() => o.field('setting.collectLists').selectOption('everyRound'))
    await o.click('scale.use')
    await o.saving(() => o.click('scale.useTwenty'))
    await o.saving(() =>
      o.type(
        exactly(o, o.t('scale.cell', { column: o.t('scale.column.name'), number: 6 })),
        'Carnage',
      ),
    )
    await o.look('scale')
    await tab(o, 'club')
    await addTrack(o, 'Retard', { weight: -1 })
    await addTrack(o, 'Peinture', { weight: 1 })
    await tab(o, 'calendar')
    const planned = (field, round) =>
      exactly(o, o.t('calendar.cell', { column: o.t(`calendar.${field}`), round }))
    await o.saving(() => o.type(planned('date', 1), '2027-01-09'))
    await o.saving(() => o.type(planned('listsDue', 1), '2027-01-02'))
    await o.saving(() => o.type(planned('host', 1), 'La Tour de bois'))
    await o.look('calendar')
    expect(await printed(o, 'calendar')).toMatch(/Tours – Blois.*La Tour de bois/)

    for (const round of [1, 2, 3]) {
      await o.go('overview')
      await o.button('next.pair', { round }).click()
      await o.saving(() => o.button('next.pair', { round }).click())
      const rows = o.main.locator('tbody tr')
      await expect(rows).toHaveCount(4)
      if (round === 1) {
        expect(await printed(o, 'round')).toContain('La Tour de bois')
        await o.go('rounds')
      }
      await o.main.locator('input.score').first().focus()
      for (const scores of ['1500\n100\n', '700\n549\n', '600\n450\n', '0\n451\n']) {
        await o.saving(() => o.page.keyboard.type(scores))
      }
    }
    await expect(o.main.locator('.team-scores')).toHaveText('Tours 48 – 32 Blois')
    await o.look('team-round')
    await o.choose('track.title')
    await pasteCells(
      o,
      cellOf(o, 'Retard', 'Ana'),
      'Joueur\tPeinture\tRetard\nBen\t5\t\nAna\t3\t2\n',
    )

    await o.restart()
    await o.go('standings')
    await expect(o.main.locator('.team .total')).toHaveText(
      [145, 101].map((count) => o.t('count.points', { count })),
    )
    await o.look('team-standings')
    const rules = await printed(o, 'rules')
    for (const line of [
      o.t('house.teamGames.all'),
      'Carnage, 20–0',
      o.t('track.told.worthLess', { count: 1 }),
    ]) {
      expect(rules).toContain(line)
    }
  })

  test(`an escalation counts three games a round, and hobby points (${language})`, async ({
    organizer: o,
  }) => {
    test.slow()
    await o.launch({ language })
    await o.createCampaign('Escalation', () => o.field('setting.pairing').selectOption('free'))
    await addPlayers(o, ['Ana', 'Bob', 'Chloé', 'Dan'])
    await o.go('settings')
    await tab(o, 'scoring')
    for (const [name, value] of Object.entries({
      budgetGrowth: 250,
      winPoints: 2,
      lossPoints: 1,
      gamesPerRound: 3,
    })) {
      await set(o, name, value)
    }
    await tab(o, 'club')
    await addTrack(o, 'Built', { weight: 1, mostPerRound: 1 })
    await addTrack(o, 'Painted', { weight: 1, weightPer: 5 })
    await addTrack(o, 'Recruits', { weight: 3 })
    await addTrack(o, 'Raffle')
    for (const condition of ['newOpponent', 'guest', 'allied']) await addRule(o, condition)
    await o.field('house.title.own').fill('Bring your own dice.')
    await o.saving(() => o.page.keyboard.press('Tab'))
    await o.look('club-rules')
    await o.click('rule.edit', { number: 1 })
    await o.click('rule.menu.addEffect')
    await o.field('rule.menu.counted').last().selectOption('gap')
    await o.look('rule-editor')
    await o.click('action.cancel')

    await o.go('overview')
    await record(o, ['an', 900, 'b', 100])
    await record(o, ['an', 900, 'b', 100])
    await record(o, ['an', 100, 'Zoé', 900], async () => {
      await o.field('record.asGuest', { name: 'Zoé' }).check()
      await o.look('record-game')
    })
    await record(o, ['an', 900, 'chloe', 100])
    expect(pointsIn(o)).toEqual({ Ana: 8, Bob: 3, Chloé: 2, Dan: 0 })
    await expect(o.button('next.missingLists', { count: 4 })).toHaveCount(0)
    await o.look('open-overview')
    await o.go('rounds')
    await expect(o.main).toContainText(o.t('record.skipped.round'))
    await o.look('open-round')
    await o.choose('track.title')
    await o.saving(() => o.type(cellOf(o, 'Built', 'Ana'), '3'))
    await expect(cellOf(o, 'Built', 'Bob')).toBeFocused()
    await expect(o.main).toContainText(o.t('track.counts', { amount: 1 }))
    await pasteCells(o, cellOf(o, 'Painted', 'Chloé'), '8\t1\t4\n2\t\t1')
    await o.look('track-grid')

    for (const round of [2, 3]) {
      await o.go('overview')
      await o.button('next.open', { round }).click()
      await o.saving(() => o.click('seating.open', { round }))
      await record(o, ['d', 900, 'b', 100], async () => {
        await o.click('record.addAlly', { side: 1 })
        await o.field('record.ally', { side: 1, number: 1 }).fill('an')
      })
    }
    await o.choose('track.title')
    await o.saving(() => o.type(cellOf(o, 'Painted', 'Chloé'), '2'))
    expect(pointsIn(o)).toEqual({ Ana: 17, Bob: 7, Chloé: 7, Dan: 8 })
    await o.saving(() => o.click('menu.undo', undefined, o.status))
    expect(pointsIn(o).Chloé).toBe(6)

    await o.go('standings')
    await o.main.getByRole('button', { name: 'Ana' }).click()
    await o.look('hobby-standings')
    const rules = await printed(o, 'rules')
    for (const line of [
      o.t('house.gamesPerRound', { count: 3 }),
      o.t('rule.is.guest'),
      'Bring your own dice.',
    ]) {
      expect(rules).toContain(line)
    }

    await o.go('settings')
    await tab(o, 'club')
    await o.willChoose(o.folder.at('ours.json'))
    await o.button('preset.export').click()
    await expect(o.status).toContainText('ours.json')
    await o.menu('new')
    await o.pickFile(() => o.click('preset.open'), o.folder.at('ours.json'))
    await expect(o.dialog).toContainText('Bring your own dice.')
    await o.look('wizard-preset')
  })
}
