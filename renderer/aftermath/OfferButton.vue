<!-- Takes one of the club's actions for a unit, an army or a region, and shows its price. -->
<script setup lang="ts">
import type { Offer } from '../../shared/campaign/armies/offers'
import type { Subject } from '../../shared/campaign/progress/register'
import { describePrice, isTooDear } from '../../shared/campaign/reports/purchases'
import { describeAction } from '../../shared/campaign/reports/rule-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

defineProps<{ offer: Offer; subject: Subject }>()
const store = useCampaign()
const { tell, text } = useWords()
</script>

<template>
  <button
    type="button"
    :title="tell(describeAction(store.campaign, offer.action))"
    @click="store.send({ type: 'takeAction', actionId: offer.action.id, ...subject })"
  >
    {{ text(offer.action.name) }}
    <span class="small" :class="isTooDear(offer) ? 'short' : 'soft'">{{
      tell(describePrice(store.campaign, offer))
    }}</span>
  </button>
</template>

<style scoped>
span {
  font-weight: 400;
}

.short {
  color: var(--accent);
}
</style>
