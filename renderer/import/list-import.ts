import { defineStore } from 'pinia'
import { computed, markRaw, ref, watch } from 'vue'
import { armyOf, everyUnitOf, findPlayerNamed } from '../../shared/campaign/model/lookup'
import type { Player, Unit } from '../../shared/campaign/model/schema'
import { fingerprint } from '../../shared/core/hash'
import type { Message } from '../../shared/core/message'
import { nameKey } from '../../shared/core/names'
import type { Result } from '../../shared/core/result'
import { guessOwner } from '../../shared/rosters/guess-owner'
import { withChoices, type LineChoices, type ReadText } from '../../shared/rosters/line-roles'
import { matchUnits } from '../../shared/rosters/match-units'
import { listsAsGuessed, type Reading } from '../../shared/rosters/reading'
import { withDistinctNames, type ArmyList } from '../../shared/rosters/roster'
import { guessMapping, type Mapping } from '../../shared/rosters/tables/columns'
import type { Grid } from '../../shared/rosters/tables/grid'
import { readTable, type Entrant } from '../../shared/rosters/tables/read-table'
import { withQualities } from '../../shared/rules/morale/stated-qualities'
import { useResultsImport } from '../results/results-import'
import { openDropped } from '../bridge'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import { pickFiles } from '../ui/pick-files'
import { readInWorker } from './read-in-worker'

export interface PendingList {
  list: ArmyList
  /** A player's name, new or not; empty to leave the list out. */
  owner: string
  /** Set once the organizer has re-linked a unit to its history. */
  links?: (string | null)[]
  /** It is for the next game, and not for the table that awaits its result. */
  waits?: boolean
  /** For each quality that the morale tables do not know, the one that the organizer says it is. */
  qualities?: Record<string, string>
  /** The fingerprint of the list, if a player sent it from a phone. */
  accepts?: string
}

/** A file, a sheet of one, or pasted text. */
export interface Source {
  name: string
  /** The player on whose page it was offered. */
  intendedFor?: string
  text?: { read: ReadText; choices: LineChoices }
  table?: { grid: Grid; mapping: Mapping }
  lists: PendingList[]
  players: Entrant[]
  refusal?: Message
}

/** What has been read, and waits for the organizer to confirm it. */
export const useListImport = defineStore('list-import', () => {
  const app = useApp()
  const store = useCampaign()
  const sources = ref<Source[]>([])
  const filesLeft = ref(0)
  let underWay = new AbortController()

  const lists = computed(() => sources.value.flatMap((source) => source.lists))
  const owned = computed(() => lists.value.filter(({ owner }) => owner.trim() !== ''))
  const newcomers = computed(() => {
    const byName = new Map(
      sources.value.flatMap(({ players }) => players).map((it) => [nameKey(it.name), it]),
    )
    return [...byName.values()].filter(({ name }) => !findPlayerNamed(store.campaign, name).ok)
  })

  async function read(files: (File | string)[], intendedFor?: string): Promise<void> {
    const { signal } = underWay
    filesLeft.value += files.length
    for (const file of files) {
      const { reading, plain } = await readInWorker(file, app.words.language, signal)
      const { holdsResults, sourcesIn } = await import('../../shared/campaign/reported/source')
      if (signal.aborted) return
      filesLeft.value -= 1
      const name = file instanceof File ? file.name : app.words.t('import.pasted')
      if (
        file instanceof File &&
        !reading.ok &&
        reading.refusal.key === 'list.isACampaign' &&
        files.length === 1
      ) {
        await app.open(openDropped(file))
        return
      }
      const results = plain ? sourcesIn(plain, store.campaign) : []
      if (holdsResults(results, reading, store.campaign)) useResultsImport().add(name, results)
      else take({ name, intendedFor: files.length === 1 ? intendedFor : undefined }, reading)
    }
  }

  function readPasted(text: string, intendedFor?: string): Promise<void> {
    return read([text], intendedFor)
  }

  /** Offers the list that a player has sent from a phone, as any other would be. */
  function review({ name, sentList }: Player): void {
    if (!sentList) return
    const pending = { list: markRaw(sentList), owner: name, accepts: fingerprint(sentList) }
    sources.value.push({ name: app.words.t('phones.sentByPhone'), lists: [pending], players: [] })
  }

  function take(origin: Pick<Source, 'name' | 'intendedFor'>, reading: Result<Reading>): void {
    const add = (fields: Partial<Source>): Source =>
      sources.value[
        sources.value.push({ ...origin, lists: [], players: [], ...fields }) - 1
      ] as Source
    if (!reading.ok) return void add({ refusal: reading.refusal })
    if ('lists' in reading.value) return offer(add({}), reading.value.lists)
    if ('text' in reading.value) {
      return chooseLines(add({ text: { read: markRaw(reading.value.text), choices: {} } }), {})
    }
    const { grids } = reading.value
    for (const grid of grids) {
      const sheet = grids.length > 1 && {
        name: `${origin.name} · ${grid.sheet ?? ''}`,
        intendedFor: undefined,
      }
      const mapping = guessMapping(grid)
      remap(add({ ...sheet, table: { grid: markRaw(grid), mapping } }), mapping)
    }
  }

  function remap(source: Source, mapping: Mapping): void {
    if (!source.table) return
    const content = readTable(source.table.grid, mapping)
    source.table.mapping = mapping
    source.refusal = content.ok ? undefined : content.refusal
    source.players = content.ok && 'players' in content.value ? content.value.players : []
    offer(source, content.ok && 'lists' in content.value ? content.value.lists : [])
  }

  function chooseLines(source: Source, chosen: LineChoices): void {
    if (!source.text) return
    const { read } = source.text
    const choices = (source.text.choices = { ...source.text.choices, ...chosen })
    const draft = Object.values(choices).some(Boolean) ? withChoices(read, choices) : read.draft
    const lists = listsAsGuessed({ text: { ...read, draft } })
    source.refusal = lists.ok ? undefined : lists.refusal
    offer(source, lists.ok ? lists.value : [])
  }

  function offer(source: Source, found: ArmyList[]): void {
    const former = found.length === source.lists.length ? source.lists : []
    source.lists = []
    for (const [index, list] of found.entries()) {
      const was = former[index]
      const owner = was?.owner.trim() ? was.owner : likelyOwner(source, list, found.length === 1)
      source.lists.push({
        ...was,
        list: markRaw(list),
        owner,
        links: was && linksCarriedTo(list, was, veteransOf(owner)),
      })
    }
  }

  function veteransOf(owner: string): Unit[] {
    const player = findPlayerNamed(store.campaign, owner)
    return player.ok ? everyUnitOf(armyOf(store.campaign, player.value)) : []
  }

  function likelyOwner(
    { name, intendedFor, table }: Source,
    list: ArmyList,
    isAlone: boolean,
  ): string {
    const names = store.campaign.players.map((player) => player.name)
    const clues = [
      list.player,
      isAlone ? name.replace(/(\.[a-z]+)+(?= ·|$)/i, '') : undefined,
      list.name,
    ]
    const named =
      table && list.player
        ? list.player
        : clues
            .map((clue) => guessOwner([clue ?? ''], names, { isSure: Boolean(intendedFor) }))
            .find(Boolean)
    // A list that a stranger has signed is nobody's until the organizer says whose.
    if (!table && list.player && !named && !guessOwner([list.player], names)) return ''
    if (isAlone && intendedFor && !(named && names.includes(named))) return intendedFor
    return named && !lists.value.some(({ owner }) => owner === named) ? named : ''
  }

  async function browse(intendedFor?: string): Promise<void> {
    await read(await pickFiles(), intendedFor)
  }

  /** A change that only failed to save is held by the campaign store, so it counts as sent. */
  async function confirm(): Promise<void> {
    const names = newcomers.value.map(({ name }) => name)
    const teams = newcomers.value.map(({ team }) => team ?? null)
    const chosen = owned.value.map(({ owner, list, qualities, links, waits, accepts }) => ({
      player: owner,
      list: withQualities(list, qualities),
      links,
      waits,
      accepts,
    }))
    if (
      names.length > 0 &&
      !(await store.send({ type: 'addPlayers', names, teams })) &&
      !store.unsaved
    ) {
      return
    }
    if (
      chosen.length > 0 &&
      !(await store.send({ type: 'importLists', lists: chosen })) &&
      !store.unsaved
    ) {
      return
    }
    discard()
    const first = findPlayerNamed(store.campaign, chosen[0]?.player ?? names[0] ?? '')
    useView().showPlayer(first.ok ? first.value.id : undefined)
  }

  function discard(): void {
    underWay.abort()
    underWay = new AbortController()
    filesLeft.value = 0
    sources.value = []
  }

  // Owners and veterans were matched in one campaign, and mean nothing in the next.
  watch(() => app.state.file?.path, discard)

  return {
    sources,
    filesLeft,
    lists,
    owned,
    newcomers,
    read,
    readPasted,
    review,
    remap,
    chooseLines,
    browse,
    confirm,
    discard,
  }
})

/** The organizer's answers on veterans follow their units, by name, when a list is read again. A new line is matched afresh. */
function linksCarriedTo(
  list: ArmyList,
  { list: former, links }: PendingList,
  veterans: Unit[],
): PendingList['links'] {
  if (!links) return undefined
  const byName = new Map(withDistinctNames(former.units).map(({ name }, at) => [name, links[at]]))
  const carried = withDistinctNames(list.units).map(({ name }) => byName.get(name))
  const unanswered = list.units.filter((_, at) => carried[at] === undefined)
  const matches = matchUnits(
    unanswered,
    veterans.filter(({ id }) => !carried.includes(id)),
  )
  return carried.map((link) => (link === undefined ? (matches.shift()?.id ?? null) : link))
}
