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
    dialog.value = playerId.value = round.value = undefined
  }

  return { screen, dialog, playerId, round, showRound, showPlayer, reset }
})
