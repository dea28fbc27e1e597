<script setup lang="ts">
import type { Veteran } from '../../shared/campaign/armies/veterans'
import { useWords } from '../../shared/figures/use-words'

defineProps<{ veteran: Veteran }>()
const { t } = useWords()
</script>

<template>
  <span class="check strength" :class="{ short: veteran.strength < veteran.full }">
    {{ t('army.ofFull', { strength: veteran.strength, full: veteran.full }) }}
    <span class="gauge"
      ><span :style="{ width: `${(100 * veteran.strength) / veteran.full}%` }"
    /></span>
  </span>
</template>

<style scoped>
.short {
  color: var(--accent);
}
.gauge {
  width: 4rem;
}
</style>
