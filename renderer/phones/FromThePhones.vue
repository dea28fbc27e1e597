<!-- All that players have sent in and that waits for the organizer. Disagreements come first. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { allBattles, placeOf } from '../../shared/campaign/model/lookup'
import { useWords } from '../../shared/figures/use-words'
import { useListImport } from '../import/list-import'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import WarningLine from '../ui/WarningLine.vue'
import ClaimLines from './ClaimLines.vue'

/** With `round`, only the results of that round. */
const props = defineProps<{ round?: number }>()
const store = useCampaign()
const { t } = useWords()

const reported = computed(() =>
  allBattles(store.campaign)
    .filter(({ battle, number }) => battle.claims && number === (props.round ?? number))
    .map((it) => ({ ...it, isDisputed: it.battle.claims?.length === 2 }))
    .sort((a, b) => Number(b.isDisputed) - Number(a.isDisputed)),
)
const senders = computed(() =>
  props.round ? [] : store.campaign.players.filter(({ sentList }) => sentList),
)
</script>

<template>
  <section
    v-if="reported.length + senders.length"
    class="card stack waiting"
    :aria-label="t('phones.waiting')"
  >
    <h2>{{ t('phones.waiting') }}</h2>
    <div v-for="{ battle, number, isDisputed } in reported" :key="battle.id" class="entry">
      <WarningLine v-if="isDisputed">{{
        t('claim.inDispute', { place: placeOf(battle, number) })
      }}</WarningLine>
      <p v-else class="small soft">
        {{ t('claim.unconfirmed', { place: placeOf(battle, number) }) }}
      </p>
      <div><ClaimLines :battle /></div>
    </div>
    <div v-for="player in senders" :key="player.id" class="row">
      <span class="grow">{{ t('phones.listFrom', { name: player.name }) }}</span>
      <button type="button" @click="useListImport().review(player)">
        {{ t('phones.review') }}
      </button>
      <IconButton
        :icon="X"
        :label="t('phones.dropList', { name: player.name })"
        @click="store.send({ type: 'sendList', playerId: player.id, list: null })"
      />
    </div>
  </section>
</template>

<style scoped>
.waiting {
  gap: 0.4rem;
  border-color: var(--accent);
}
.waiting > div {
  padding-top: 0.4rem;
  border-top: 1px solid var(--line);
}
.entry {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  align-items: center;
  gap: 1rem;
}
.entry > div {
  display: grid;
  gap: 0.25rem;
}
</style>
