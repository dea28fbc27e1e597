<!-- Buys lost strength back: one, and as many as the army can afford. -->
<script setup lang="ts">
import { computed } from 'vue'
import { buyBackOffers, type Veteran } from '../../shared/campaign/armies/veterans'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ playerId: string; veteran: Veteran; balance: number }>()
const store = useCampaign()
const { t } = useWords()

const offers = computed(() => buyBackOffers(props.veteran, props.balance))
</script>

<template>
  <button
    v-for="offer in offers"
    :key="offer.count"
    type="button"
    class="small buy"
    :class="{ short: offer.cost > balance }"
    :title="
      offer.cost > balance ? t('deed.overspends', { cost: offer.cost, funds: balance }) : undefined
    "
    @click="
      store.send({ type: 'reinforce', playerId, unitId: veteran.unit.id, amount: offer.count })
    "
  >
    {{ t('supply.buy', offer) }}
  </button>
</template>

<style scoped>
.buy {
  min-height: 1.5rem;
  margin-left: 0.3rem;
  padding: 0 0.4rem;
}
.short {
  border-style: dashed;
  color: var(--accent);
}
</style>
