/** What a release left on a computer, other than its campaigns, must still be read. */
import { copyFileSync, mkdirSync } from 'node:fs'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { Links } from '../../../electron/server/links'
import { BackupFolder } from '../../../electron/storage/backup-folder'
import { PreferencesFile } from '../../../electron/storage/preferences-file'
import { readLedger } from '../../../shared/campaign/file/format'
import { makeFolder } from '../../support/folders'
import { frozenBytes, frozenJson, frozenPath } from '../../support/frozen'
import { meaningOf } from '../../support/meaning'
import { valueOf } from '../../support/results'

let folder
beforeEach(() => {
  folder = makeFolder()
})
afterEach(() => folder.remove())

test.each(['format-1', 'format-2'])('the preferences of %s are read whole', async (format) => {
  copyFileSync(frozenPath(`${format}/preferences.json`), folder.at('preferences.json'))
  // Every frozen value differs from this locale's default, so a field that is dropped shows.
  const { data } = await PreferencesFile.open(folder.at('preferences.json'), 'en-GB')
  expect(data).toMatchObject(frozenJson(`${format}/preferences.json`))
})

test('backups under their released names are listed and read', async () => {
  const { campaign, folder: name, backups } = frozenJson('format-1/backups.json')
  const story = frozenPath('format-1/story.bivouac.json')
  copyFileSync(story, folder.at(campaign))
  mkdirSync(folder.at(name))
  for (const { file } of backups) copyFileSync(story, folder.at(name, file))

  const kept = new BackupFolder(folder.at(campaign))
  const contents = {
    name: 'La Guerre de la vallée',
    players: 4,
    rounds: 2,
    results: 4,
    revision: 23,
  }
  expect(await kept.list()).toMatchObject(backups.map((backup) => ({ ...backup, contents })))
  const { meaning } = frozenJson('format-1/story.meaning.json')
  for (const { file } of backups) {
    expect(meaningOf(valueOf(await kept.read(file)).ledger)).toEqual(meaning)
  }
})

test('the links on cards that are already printed still lead to their players', async () => {
  const { wall, players } = frozenJson('format-2/phones.bivouac.links')
  copyFileSync(frozenPath('format-2/phones.bivouac.links'), folder.at('club.bivouac.links'))
  const ledger = valueOf(readLedger(frozenBytes('format-2/phones.bivouac')))
  const links = valueOf(await Links.open(folder.at('club.bivouac'), ledger))
  expect(links.wall).toBe(wall)
  expect(links.ofPlayers.map(({ player, token }) => ({ name: player.name, token }))).toEqual(
    players,
  )
})
