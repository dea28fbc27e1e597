import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Screen } from '../../shared/api'

export type DialogName = 'new' | 'history' | 'about'

/** Where the organizer is looking. */
export const useView = defineStore('view', () => {
  const screen = ref<Screen>('overview')
  const dialog = ref<DialogName>()
  const playerId = ref<string>()
  /** The round on the Rounds and Sheets screens; the latest if unset. */
  const round = ref<number>()

  /** On the Desk screen: a battle's id, or the planner; the list of tables if unset. */
  const desk = ref<string>()

  function showBattle(id: string): void {
    desk.value = id
    screen.value = 'desk'
  }

  function showRound(number: number, on: 'rounds' | 'sheets' = 'rounds'): void {
    round.value = number
    screen.value = on
  }

  function showPlayer(id: string | undefined): void {
    playerId.value = id
    screen.value = 'players'
  }

  function reset(): void {
    screen.value = 'overview'
    dialog.value = desk.value = playerId.value = round.value = undefined
  }

  return { screen, dialog, playerId, round, desk, showBattle, showRound, showPlayer, reset }
})
