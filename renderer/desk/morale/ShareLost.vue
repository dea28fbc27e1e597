<script setup lang="ts">
import { computed } from 'vue'
import { useWords } from '../../../shared/figures/use-words'
import { troopsUnder, type Branch } from '../../../shared/rosters/order-of-battle'
import { boxesLost, type MoraleUnit } from '../../../shared/rules/morale/state'
import { useMorale } from './use-morale'

const props = defineProps<{ branch: Branch<MoraleUnit> }>()
const { morale } = useMorale()
const { t, percent } = useWords()

const count = computed(() => boxesLost(morale.value.field, troopsUnder(props.branch)))
</script>

<template>
  <span v-if="count.boxes" class="small share" :title="t('morale.boxesLost', count)">
    {{ t('morale.shareLost', { share: percent(count.lost / count.boxes) }) }}
  </span>
</template>

<style scoped>
.share {
  flex: none;
}
</style>
