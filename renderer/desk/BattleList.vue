<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { playersOn, type PlacedBattle } from '../../shared/campaign/model/lookup'
import { isAtTheDesk, isSettled } from '../../shared/campaign/model/state-of-play'
import type { Battle } from '../../shared/campaign/model/schema'
import { describeResult } from '../../shared/campaign/results/result-words'
import { battleTitle } from '../../shared/figures/battle-words'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import EmptyState from '../ui/EmptyState.vue'
import IconButton from '../ui/IconButton.vue'
import DeskButton from './DeskButton.vue'

const props = defineProps<{ battles: PlacedBattle[] }>()
const store = useCampaign()
const view = useView()
const words = useWords()
const { t, tell } = words

/** Of earlier rounds, only what is still to be fought. */
const listed = computed(() =>
  props.battles.filter(
    ({ battle, number }) => number >= store.campaign.rounds.length || !isSettled(battle),
  ),
)

function progressOf(battle: Battle): string {
  if (isAtTheDesk(battle)) return t('desk.underWay')
  return battle.result
    ? tell(describeResult(store.campaign, battle, battle.result))
    : t('desk.notBegun')
}
</script>

<template>
  <EmptyState v-if="listed.length === 0" :title="t('desk.emptyTitle')" :text="t('desk.empty')">
    <button
      type="button"
      class="primary"
      @click="view.showRound(store.campaign.rounds.length || 1)"
    >
      {{ t('round.goTo') }}
    </button>
  </EmptyState>
  <template v-else>
    <p class="soft">{{ t('desk.intro') }}</p>
    <table class="ledger">
      <tbody>
        <tr v-for="{ battle, place } in listed" :key="battle.id">
          <th scope="row">{{ tell(place) }}</th>
          <td v-for="(side, index) in battle.sides" :key="index">
            <PlayerNames :players="playersOn(store.campaign, side)" />
          </td>
          <td>{{ battleTitle(store.campaign, battle, words) }}</td>
          <td class="soft">{{ progressOf(battle) }}</td>
          <td class="figure"><DeskButton :battle /></td>
          <td class="figure">
            <IconButton
              v-if="store.campaign.quickBattles.includes(battle)"
              :label="t('desk.removeQuick')"
              :icon="Trash2"
              @click="store.send({ type: 'removeQuickBattle', battleId: battle.id })"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </template>
</template>
