import { readFileSync } from 'node:fs'
import { afterEach, beforeEach } from 'vitest'
import { ORGANIZER, Session } from '../../electron/session/session'
import { Club } from './club'
import { makeFolder } from './folders'
import { valueOf } from './results'

/** Gives each test of the file a campaign of these players on disk, open in a session. */
export function useCampaignOnDisk(names = []) {
  const disk = {
    try: (command, session = disk.session) => session.perform(command, ORGANIZER),
    do: async (command, session) => valueOf(await disk.try(command, session)),
    add: (name, session) => disk.try({ type: 'addPlayers', names: [name] }, session),
    stored: () => JSON.parse(readFileSync(disk.path, 'utf8')),
    storedNames: () => disk.stored().players.map(({ name }) => name),
    reopen: async () => (disk.session = valueOf(await Session.open(disk.path))),
  }
  beforeEach(async () => {
    disk.folder = makeFolder()
    disk.path = disk.folder.at('club.bivouac.json')
    disk.session = valueOf(await Session.create(disk.path, new Club(names).ledger))
  })
  afterEach(() => disk.folder.remove())
  return disk
}
