import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Screen } from '../../shared/screens'
import type { Content } from '../../shared/sheets/pack-options'
import type { RosterPage } from '../roster/columns'

export type DialogName = 'new' | 'paste' | 'history' | 'backups' | 'about' | 'owed'
export type PlayerTab = 'roster' | 'army' | 'history'
export type MapTab = 'map' | 'orders' | 'list' | 'rules'
export type StandingsTab = 'table' | 'race' | 'armies' | 'forecast' | 'podium'

/** Where the organizer is looking. */
export const useView = defineStore('view', () => {
  const screen = ref<Screen>('overview')
  const dialog = ref<DialogName>()
  const playerId = ref<string>()
  const playerTab = ref<PlayerTab>('roster')
  /** The unit whose page is open, under its player's army. */
  const unitId = ref<string>()
  const standings = ref<StandingsTab>('table')
  /** On the Rounds screen: the battle whose aftermath is open. */
  const aftermath = ref<string>()
  const scenarios = ref<'library' | 'story'>('library')
  /** The scenario in the editor. */
  const scenarioId = ref<string>()
  /** The round on the Rounds and Sheets screens; the latest if unset. */
  const round = ref<number>()

  /** If unset, the Map screen opens on the map if there is one, and otherwise on the list. */
  const mapTab = ref<MapTab>()
  /** The player who last acted on the map. */
  const actingId = ref<string>()
  /** The player whose side's report is to be printed; with none, every side's. */
  const reportFor = ref<string>()

  /** On the Desk screen: a battle's id, or the planner; the list of tables if unset. */
  const desk = ref<string>()

  /** On the Board screen: a battle's or a scenario's id; the free board if empty. */
  const board = ref('')

  const sheets = ref<Content>('round')
  const sheetsTab = ref<'print' | 'share'>('print')
  /** The one table to print; with 0, all. */
  const table = ref(0)
  /** The roster editor keeps its columns from one player to the next. */
  const columns = ref<RosterPage>('list')
  /** The player for whom the paste dialog was opened. */
  const pastingFor = ref<string>()

  /** Counts the times that the screen must be drawn afresh, to forget what was typed in it. */
  const refreshes = ref(0)

  function showSheets(content: Content): void {
    sheets.value = content
    sheetsTab.value = 'print'
    screen.value = 'sheets'
  }

  function showSharing(): void {
    sheetsTab.value = 'share'
    screen.value = 'sheets'
  }

  function pasteFor(name: string | undefined): void {
    pastingFor.value = name
    dialog.value = 'paste'
  }

  function showBattle(id: string): void {
    desk.value = id
    screen.value = 'desk'
  }

  function showBoard(id: string): void {
    board.value = id
    screen.value = 'board'
  }

  function showRound(number: number, on: 'rounds' | 'sheets' = 'rounds'): void {
    round.value = number
    aftermath.value = undefined
    sheetsTab.value = 'print'
    table.value = 0
    sheets.value = 'round'
    screen.value = on
  }

  function showPlayer(id: string | undefined, tab: PlayerTab = 'roster'): void {
    playerTab.value = tab
    playerId.value = id
    screen.value = 'players'
  }

  function showAftermath(number: number, battleId: string): void {
    showRound(number)
    aftermath.value = battleId
  }

  function showMap(tab: MapTab): void {
    mapTab.value = tab
    screen.value = 'map'
  }

  function showStandings(tab: StandingsTab): void {
    standings.value = tab
    screen.value = 'standings'
  }

  function reset(): void {
    screen.value = 'overview'
    sheets.value = 'round'
    board.value = ''
    playerTab.value = 'roster'
    standings.value = 'table'
    scenarios.value = 'library'
    sheetsTab.value = 'print'
    table.value = 0
    mapTab.value = reportFor.value = actingId.value = undefined
    unitId.value = scenarioId.value = aftermath.value = undefined
    dialog.value = desk.value = playerId.value = round.value = undefined
  }

  return {
    screen,
    dialog,
    playerId,
    playerTab,
    unitId,
    standings,
    scenarios,
    scenarioId,
    aftermath,
    round,
    desk,
    board,
    sheets,
    sheetsTab,
    table,
    showSharing,
    columns,
    pastingFor,
    refreshes,
    showSheets,
    pasteFor,
    showBattle,
    showBoard,
    showRound,
    showPlayer,
    showAftermath,
    showStandings,
    mapTab,
    reportFor,
    actingId,
    showMap,
    reset,
  }
})
