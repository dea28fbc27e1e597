import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Screen } from '../../shared/api'
import type { Content } from '../../shared/sheets/pack-options'
import type { ColumnGroup } from '../roster/columns'

export type DialogName = 'new' | 'paste' | 'history' | 'about'

/** Where the organizer is looking. */
export const useView = defineStore('view', () => {
  const screen = ref<Screen>('overview')
  const dialog = ref<DialogName>()
  const playerId = ref<string>()
  /** The round on the Rounds and Sheets screens; the latest if unset. */
  const round = ref<number>()

  /** On the Desk screen: a battle's id, or the planner; the list of tables if unset. */
  const desk = ref<string>()

  const sheets = ref<Content>('round')
  /** The roster editor keeps its columns from one player to the next. */
  const columns = ref<ColumnGroup>('list')
  /** The player for whom the paste dialog was opened. */
  const pastingFor = ref<string>()

  /** Counts the times that the screen must be drawn afresh, to forget what was typed in it. */
  const refreshes = ref(0)

  function showSheets(content: Content): void {
    sheets.value = content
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

  function showRound(number: number, on: 'rounds' | 'sheets' = 'rounds'): void {
    round.value = number
    sheets.value = 'round'
    screen.value = on
  }

  function showPlayer(id: string | undefined): void {
    playerId.value = id
    screen.value = 'players'
  }

  function reset(): void {
    screen.value = 'overview'
    sheets.value = 'round'
    dialog.value = desk.value = playerId.value = round.value = undefined
  }

  return {
    screen,
    dialog,
    playerId,
    round,
    desk,
    sheets,
    columns,
    pastingFor,
    refreshes,
    showSheets,
    pasteFor,
    showBattle,
    showRound,
    showPlayer,
    reset,
  }
})
