<script setup lang="ts">
import { Handshake, Swords, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { checkList } from '../../shared/campaign/armies/list-state'
import { planOf } from '../../shared/campaign/model/calendar'
import { activePlayers, playerOf, teamOf } from '../../shared/campaign/model/lookup'
import { takesOrders } from '../../shared/campaign/model/parts-in-use'
import type { Player } from '../../shared/campaign/model/schema'
import { plannedBudget, settingsAt } from '../../shared/campaign/model/settings'
import { waitingResults } from '../../shared/campaign/reports/next-steps'
import { attendanceOf } from '../../shared/campaign/rounds/attendance'
import { endingOf } from '../../shared/campaign/standings/ending'
import type { Pair } from '../../shared/core/pair'
import ListStateTag from '../../shared/figures/ListStateTag.vue'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import RoundNotice from '../../shared/figures/RoundNotice.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import EmptyState from '../ui/EmptyState.vue'
import IconButton from '../ui/IconButton.vue'
import { today } from '../ui/today'
import WarningLine from '../ui/WarningLine.vue'
import SeatingDialog from './SeatingDialog.vue'

const props = defineProps<{ number: number }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()

const players = computed(() => activePlayers(store.campaign))
const arrived = computed(() => players.value.filter(({ hereOn }) => hereOn === today()))
const noted = computed(() => attendanceOf(store.campaign))
const absent = computed(() => noted.value.absent)
const arranged = computed(() => noted.value.arranged)
const attending = computed(() => players.value.length - absent.value.length)
const ending = computed(() => endingOf(store.campaign))
const arranging = ref(false)
const isPairedAnyway = ref(false)
const unseated = computed(() =>
  players.value.filter(
    ({ id }) => !absent.value.includes(id) && !arranged.value.flat(2).includes(id),
  ),
)
const system = computed(() => settingsAt(store.campaign, props.number).pairing)

function setArranged(games: Pair<string[]>[]): void {
  void store.send({ type: 'arrangeGames', arranged: games }, { quiet: true })
}

function toggleAbsence(playerId: string, { target }: Event): void {
  const isAway = target instanceof HTMLInputElement && !target.checked
  void store.send({ type: 'markAbsent', playerId, absent: isAway }, { quiet: true })
}

function arrange(sides: Pair<string[]>): void {
  setArranged([...arranged.value, sides])
  arranging.value = false
}

const playersOf = (ids: string[]): Player[] => ids.map((id) => playerOf(store.campaign, id))

async function pair(): Promise<void> {
  const round = props.number
  // The last tick may still be on its way.
  await store.settle()
  view.round = round
  void store.send({
    type: 'pairRound',
    round,
    absent: absent.value,
    arranged: arranged.value,
  })
}
</script>

<template>
  <EmptyState
    v-if="players.length < 2"
    :title="t('next.addPlayers')"
    :text="t('round.needsPlayers')"
  >
    <button type="button" class="primary" @click="view.showPlayer(undefined)">
      {{ t('players.add') }}
    </button>
  </EmptyState>

  <EmptyState
    v-else-if="takesOrders(store.campaign) && !isPairedAnyway"
    :title="t('next.orders', { round: number })"
    :text="t('next.ordersHint')"
  >
    <button type="button" class="primary" @click="view.showMap('orders')">
      {{ t('orders.open') }}
    </button>
    <button type="button" @click="isPairedAnyway = true">{{ t('orders.pairAnyway') }}</button>
  </EmptyState>

  <form v-else class="stack" @submit.prevent="pair">
    <div class="row">
      <div class="grow">
        <h2>{{ t('round.attendance') }}</h2>
        <p class="soft">
          {{ t(`system.${system}`) }} – {{ t(`system.${system}Hint`) }}
          {{ t('round.plannedBudget', { budget: plannedBudget(store.campaign, number) }) }}
        </p>
      </div>
      <button
        v-if="arrived.length"
        type="button"
        @click="store.send({ type: 'markOthersAbsent', round: number })"
      >
        {{ t('phones.onlyThoseHere', { count: arrived.length }) }}
      </button>
      <button type="button" :disabled="unseated.length < 2" @click="arranging = true">
        <Handshake /> {{ t('seating.arrange') }}
      </button>
      <button class="primary" :disabled="attending < 2 || store.inFlight > 0">
        <Swords /> {{ t(system === 'free' ? 'seating.open' : 'next.pair', { round: number }) }}
      </button>
    </div>
    <WarningLine v-for="waiting in waitingResults(store.campaign)" :key="waiting.round">
      {{ t('round.resultsMissing', waiting) }}
    </WarningLine>
    <WarningLine v-if="ending">{{ t('round.afterTheEnd', { ending: ending.told }) }}</WarningLine>
    <WarningLine v-else-if="number > store.campaign.plannedRounds">
      {{ t('round.pastThePlan', { count: store.campaign.plannedRounds }) }}
    </WarningLine>

    <RoundNotice :plan="planOf(store.campaign, number)" />
    <div class="card attendance">
      <label v-for="player in players" :key="player.id" class="check">
        <input
          type="checkbox"
          :checked="!absent.includes(player.id)"
          :disabled="arranged.flat(2).includes(player.id)"
          @change="toggleAbsence(player.id, $event)" />
        <PlayerNames :players="[player]" />
        <span v-if="arrived.includes(player)" class="tag">{{ t('phones.here') }}</span>
        <span v-if="system === 'teams'" class="tag">{{
          teamOf(store.campaign, player.teamId)?.name ?? t('players.noTeam')
        }}</span>
        <ListStateTag :check="checkList(store.campaign, player, number)"
      /></label>
    </div>
    <p v-for="([first, second], at) in arranged" :key="at" class="row">
      <span class="tag">{{ t('seating.arranged') }}</span>
      <PlayerNames :players="playersOf(first)" /> {{ t('round.versus') }}
      <PlayerNames :players="playersOf(second)" />
      <IconButton
        :icon="X"
        :label="t('seating.forget')"
        @click="setArranged(arranged.toSpliced(at, 1))"
      />
    </p>
    <p class="soft">
      {{ t('count.players', { count: attending }) }}
      <template v-if="system === 'swiss' || system === 'league'">
        · {{ t('count.tables', { count: arranged.length + Math.floor(unseated.length / 2) }) }}
        <template v-if="unseated.length % 2"> · {{ t('round.oneBye') }}</template>
      </template>
    </p>
  </form>
  <SeatingDialog v-if="arranging" :players="unseated" @seat="arrange" @close="arranging = false" />
</template>

<style scoped>
.attendance {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: 0.7rem 1rem;
}
</style>
