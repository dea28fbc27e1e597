/** Results that others have typed, and copies that others have kept. */
import { copyFileSync, readFileSync } from 'node:fs'
import { bivouacJson } from '../support/cli'
import { expect, LANGUAGES_TRIED, test } from './organizer'

const points = (file) =>
  Object.fromEntries(bivouacJson('standings', file).standings.map((it) => [it.player, it.points]))

/** Gives the players of each table of round 1. */
function startClub(o, names = ['Eve', 'Bob', 'Ann Lee', 'Ann Roy']) {
  o.file = o.folder.at('club.bivouac.json')
  bivouacJson('new', o.file, '--name', 'Winter', '--game', 'other', '--seed', 3)
  for (const name of names) bivouacJson('enlist', o.file, name)
  return bivouacJson('pair', o.file).battles.map(({ sides }) => sides.flat())
}

for (const language of LANGUAGES_TRIED) {
  test(`a chat and a season's table are pasted, questioned and undone (${language})`, async ({
    organizer: o,
  }) => {
    const [[first, second]] = startClub(o)
    await o.launch({ language, file: o.file })
    const chat = [
      `[12/03/2026, 21:04] Bob: ${second} 300 - 650 ${first}`,
      '[12/03/2026, 21:05] Eve: well played!',
      '[12/03/2026, 21:30] Eve: Ann beat Zoe 5-12',
      '[12/03/2026, 21:31] Bob: Eve 4 Bob',
    ].join('\n')
    await o.paste(chat)
    await expect(o.dialog).toContainText(o.t('reported.leftInDoubt', { count: 2 }))
    await o.look('results-doubts')
    const questions = o.dialog.getByRole('combobox')
    for (const [at, label] of ['Ann Roy', o.t('reported.answer.guest')].entries()) {
      await questions.nth(at).selectOption({ label })
    }
    await questions.nth(2).selectOption('turned')
    await o.look('results-settled')
    await o.saving(() => o.click('reported.submit', { count: 2 }))
    expect(Object.values(points(o.file)).reduce((a, b) => a + b)).toBe(6)

    await o.paste(chat.split('\n')[0])
    await expect(o.dialog).toContainText(o.t('reported.status.known'))
    await expect(o.button('reported.submit', { count: 0 })).toBeDisabled()
    await o.click('action.cancel')
    await o.restart()
    await o.saving(() => o.menu('undo'))
    expect(Object.values(points(o.file))).toEqual([0, 0, 0, 0])

    await o.drop(
      o.write('season.csv', 'Ronde;Date;Joueur 1;Score;Joueur 2;Score\n2;03/04/2026;Xia;12;Yann;8'),
    )
    await o.field('reported.dates.ask').selectOption('dmy')
    await o.look('results-table')
    await o.click('reported.addAll', { count: 2 })
    await o.saving(() => o.click('reported.submit', { count: 1 }))
    expect(points(o.file)).toMatchObject({ Xia: 3, Yann: 0 })
  })

  test(`a deputy's copy is dropped, merged and undone (${language})`, async ({ organizer: o }) => {
    const [[first, second], [third]] = startClub(o)
    const copy = o.folder.at('deputy.bivouac.json')
    copyFileSync(o.file, copy)
    for (const command of [
      ['result', 1, 1, 9, 0],
      ['enlist', 'Zoe'],
    ]) {
      bivouacJson(command[0], o.file, ...command.slice(1))
    }
    for (const command of [
      ['result', 1, 1, 0, 9],
      ['result', 1, 2, 4, 1],
      ['enlist', 'Zoe'],
    ]) {
      bivouacJson(command[0], copy, ...command.slice(1))
    }
    const theirs = readFileSync(copy)
    await o.launch({ language, file: o.file })
    await o.drop(copy)
    await expect(o.dialog).toContainText(o.t('merge.toPick', { count: 1 }))
    await expect(o.button('merge.submit')).toBeDisabled()
    await o.field('merge.join', { name: 'Zoe' }).check()
    await o.dialog.getByRole('radio').last().check()
    await expect(o.dialog).toContainText(o.t('impact.of.standings'))
    await o.look('merge')
    await o.saving(() => o.click('merge.submit'))
    expect(points(o.file)).toMatchObject({ [first]: 0, [second]: 3, [third]: 3, Zoe: 0 })
    expect([Object.keys(points(o.file)).length, readFileSync(copy)]).toEqual([5, theirs])

    await o.willChoose(copy)
    await o.menu('merge')
    await expect(o.dialog).toContainText(o.t('merge.nothingNew'))
    await o.click('action.cancel')
    await expect(o.dialog).toBeHidden()
    await o.saving(() => o.menu('undo'))
    expect(points(o.file)).toMatchObject({ [first]: 3, [second]: 0, [third]: 0 })
  })
}

test('a conflicted copy beside the file, and a copy put over it, are offered for merging', async ({
  organizer: o,
}) => {
  const [[first], [third]] = startClub(o)
  const [conflicted, stale] = [
    'club.bivouac (Dan’s conflicted copy 2026-03-14).json',
    'stale.json',
  ].map((name) => o.folder.at(name))
  for (const path of [conflicted, stale]) copyFileSync(o.file, path)
  bivouacJson('result', conflicted, 1, 1, 9, 0)
  bivouacJson('result', stale, 1, 2, 9, 0)
  await o.launch({ file: o.file })
  await expect(o.dialog).toContainText('conflicted copy')
  await o.saving(() => o.click('merge.submit'))
  await o.restart()
  await expect(o.dialog).toBeHidden()

  copyFileSync(stale, o.file)
  await o.click('merge.offer')
  await o.click('merge.submit')
  await expect(o.dialog).toBeHidden()
  expect(points(o.file)).toMatchObject({ [first]: 3, [third]: 3 })
})
