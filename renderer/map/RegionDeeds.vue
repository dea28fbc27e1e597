<!-- What a player can do in a region: take an action for it, or raise a force there. -->
<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed, ref } from 'vue'
import { offersFor } from '../../shared/campaign/armies/offers'
import { holdingsAfter } from '../../shared/campaign/map/holdings'
import { activePlayers } from '../../shared/campaign/model/lookup'
import { describePrice, isTooDear } from '../../shared/campaign/reports/purchases'
import { describeAction } from '../../shared/campaign/reports/rule-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import PlayerField from './PlayerField.vue'

const props = defineProps<{ regionId: string }>()
const store = useCampaign()
const view = useView()
const { t, tell, text } = useWords()

/** A player who buys several regions is only picked once. Raising a force starts from the region's owner. */
const hasActions = store.campaign.actions.some(({ of }) => of === 'region')
const ownerId = holdingsAfter(store.campaign).get(props.regionId)
const chosenId = ref(hasActions ? (view.actingId ?? ownerId) : (ownerId ?? view.actingId))
const player = computed(() => {
  const players = activePlayers(store.campaign)
  return players.find(({ id }) => id === chosenId.value) ?? players[0]
})
const subject = computed(() => ({ armyId: player.value?.armyId ?? '', regionId: props.regionId }))
const offers = computed(() =>
  player.value ? offersFor(store.campaign, subject.value).filter(({ isOpen }) => isOpen) : [],
)
</script>

<template>
  <template v-if="player">
    <label class="check">
      <span class="grow">{{ t('forces.actingFor') }}</span>
      <PlayerField :value="player.id" @choose="chosenId = view.actingId = $event" />
    </label>
    <button
      v-for="offer in offers"
      :key="offer.action.id"
      type="button"
      class="offer"
      :title="tell(describeAction(store.campaign, offer.action))"
      :disabled="store.inFlight > 0"
      @click="store.send({ type: 'takeAction', actionId: offer.action.id, ...subject })"
    >
      {{ text(offer.action.name) }}
      <span class="small" :class="isTooDear(offer) ? 'short' : 'soft'">{{
        tell(describePrice(store.campaign, offer))
      }}</span>
    </button>
    <p v-if="hasActions && !offers.length" class="small soft">
      {{ t('forces.noOffer', { name: player.name }) }}
    </p>
    <button
      type="button"
      :disabled="store.inFlight > 0"
      @click="store.send({ type: 'raiseForce', ownerId: player.id, regionId })"
    >
      <Flag /> {{ t('forces.raise') }}
    </button>
  </template>
</template>

<style scoped>
.offer {
  flex-wrap: wrap;
  gap: 0 0.5rem;
  white-space: normal;
}
.offer span {
  font-weight: 400;
}
.short {
  color: var(--accent);
}
</style>
