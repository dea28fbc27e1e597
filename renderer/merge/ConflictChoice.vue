<!-- One thing that both copies changed, with what each would keep. -->
<script setup lang="ts">
import { useId } from 'vue'
import { MERGE_SIDES, type MergePick } from '../../shared/campaign/merge/choices'
import type { MergeConflict } from '../../shared/campaign/merge/settle'
import { useWords } from '../../shared/figures/use-words'

const pick = defineModel<MergePick>()
defineProps<{ conflict: MergeConflict }>()
const { t, tell } = useWords()
const name = useId()
</script>

<template>
  <fieldset class="card halves close">
    <legend>{{ tell(conflict.subject) }}</legend>
    <label v-for="(side, at) in MERGE_SIDES" :key="side" class="check">
      <input v-model="pick" type="radio" :name :value="side" />
      <span>
        <b>{{ t(`merge.side.${side}`) }}</b>
        <span v-for="(line, index) in conflict.claims[at]" :key="index" class="small claim">{{
          tell(line)
        }}</span>
      </span>
    </label>
    <label v-if="conflict.mayKeepBoth" class="check">
      <input v-model="pick" type="radio" :name value="both" />
      <b>{{ t('merge.both') }}</b>
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  row-gap: 0.3rem;
  padding-block: 0.3rem 0.5rem;
}
legend {
  padding-inline: 0.3rem;
  font-weight: 600;
}
.check {
  align-items: baseline;
}
.claim {
  display: block;
}
</style>
