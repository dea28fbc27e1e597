import { defineStore } from 'pinia'
import { ref } from 'vue'
import { LIMITS } from '../../shared/core/limits'
import type { Message } from '../../shared/core/message'
import { refuse, type Result } from '../../shared/core/result'
import { guessOwner } from '../../shared/rosters/guess-owner'
import { LIST_TOO_LARGE, type ArmyList } from '../../shared/rosters/roster'
import { ask } from '../bridge'
import { pickFiles } from '../ui/pick-files'
import { useCampaign } from './campaign'
import { useView } from './view'

export interface ReadList {
  source: string
  list: ArmyList
  /** A player's name, new or not; empty to leave the list out. */
  owner: string
}

export interface Unreadable {
  source: string
  refusal: Message
}

/** Lists that have been read, and wait for the organizer to say whose they are. */
export const useListImport = defineStore('list-import', () => {
  const store = useCampaign()
  const lists = ref<ReadList[]>([])
  const unreadable = ref<Unreadable[]>([])
  const filesLeft = ref(0)

  /** `intendedFor` is the player on whose page a single list was offered. */
  async function read(files: File[], intendedFor?: string): Promise<void> {
    filesLeft.value += files.length
    for (const file of files) {
      const found = await readFile(file).finally(() => (filesLeft.value -= 1))
      const only = files.length === 1 && found.ok && found.value.length === 1
      take(file.name, found, only ? intendedFor : undefined)
    }
  }

  function take(source: string, found: Result<ArmyList[]>, fallback: string | undefined): void {
    if (!found.ok) return void unreadable.value.push({ source, refusal: found.refusal })
    const names = store.campaign.players.map((player) => player.name)
    for (const list of found.value) {
      const stem = found.value.length === 1 ? source.replace(/(\.\w+)+$/, '') : ''
      const named = guessOwner([stem], names) ?? guessOwner([list.name ?? ''], names)
      const free = named && !lists.value.some(({ owner }) => owner === named)
      lists.value.push({ source, list, owner: fallback ?? (free ? named : '') })
    }
  }

  async function browse(intendedFor?: string): Promise<void> {
    await read(await pickFiles(), intendedFor)
  }

  async function confirm(): Promise<void> {
    const owned = lists.value.filter(({ owner }) => owner.trim() !== '')
    const chosen = owned.map(({ owner, list }) => ({ player: owner, list }))
    const saved = await store.send({ type: 'importLists', lists: chosen })
    if (!saved && !store.unsaved) return
    discard()
    useView().showPlayer(store.campaign.players.find(({ name }) => name === owned[0]?.owner)?.id)
  }

  function discard(): void {
    lists.value = []
    unreadable.value = []
  }

  return { lists, unreadable, filesLeft, read, browse, confirm, discard }
})

async function readFile(file: File): Promise<Result<ArmyList[]>> {
  if (file.size > LIMITS.listBytes) return { ok: false, refusal: LIST_TOO_LARGE }
  const bytes = await file.arrayBuffer().catch(() => undefined)
  return bytes ? ask('readLists', new Uint8Array(bytes)) : refuse('list.unreadable')
}
