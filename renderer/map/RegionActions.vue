<!-- What a player can do in a region: take an action for it, or raise a force there. -->
<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed, ref } from 'vue'
import { offersFor } from '../../shared/campaign/armies/offers'
import { holdingsAfter } from '../../shared/campaign/map/holdings'
import { activePlayers } from '../../shared/campaign/model/lookup'
import { useWords } from '../../shared/figures/use-words'
import OfferButton from '../aftermath/OfferButton.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import PlayerField from './PlayerField.vue'

const props = defineProps<{ regionId: string }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()

const hasActions = store.campaign.actions.some(({ of }) => of === 'region')
const ownerId = holdingsAfter(store.campaign).get(props.regionId)
/** With actions to buy, the last player to act stays chosen. Without, the region's owner comes first. */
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
    <OfferButton
      v-for="offer in offers"
      :key="offer.action.id"
      class="offer"
      :offer
      :subject
      :disabled="store.inFlight > 0"
    />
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
</style>
