<script setup lang="ts">
import { range } from '../../core/lists'
import { useWords } from '../../figures/use-words'

defineOptions({ inheritAttrs: false })
const { t } = useWords()

const ROW = 8
const markers = (['D1', 'D2', 'rout'] as const).flatMap((kind) => range(ROW).map(() => kind))
</script>

<template>
  <h2>{{ t('morale.sheet.markers') }}</h2>
  <p class="detail">{{ t('morale.sheet.markersHint') }}</p>
  <div class="cut-outs markers">
    <div v-for="(kind, index) in markers" :key="index" class="cut-out">
      <b :class="['disorder', kind]">{{ t(`morale.mark.${kind}`) }}</b>
      {{ t(`morale.sheet.lasts.${kind}`) }}
    </div>
  </div>
</template>
