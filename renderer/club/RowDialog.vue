<!-- What a row of a table does. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { isForAUnit } from '../../shared/campaign/model/club-rules'
import {
  type Effect,
  markOf,
  STEPPED_EFFECTS,
  type TableRow,
} from '../../shared/campaign/model/dice-tables'
import { effectsInUse, shownMark } from '../../shared/campaign/progress/marks'
import { describeRow } from '../../shared/campaign/reports/rule-words'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import DraftDialog from './DraftDialog.vue'
import EffectList from './EffectList.vue'
import type { DraftScope } from './rule-drafts'
const props = defineProps<{ row: TableRow; scope: DraftScope }>()
const emit = defineEmits<{ save: [changes: Partial<TableRow>]; close: [] }>()
const { t, text } = useWords()

const then = shallowRef(props.row.then ?? [])
const effect = ref(props.row.effect ?? 'none')
const by = ref(props.row.by || 1)
const changes = computed(() => ({
  then: then.value.length > 0 ? then.value : undefined,
  effect: effect.value,
  by: effect.value === 'none' || effect.value === 'death' ? 0 : by.value,
}))

/** The list above already offers missing games and dying, so this menu has them only if the mark does. */
const markEffects = computed(() => {
  const stepped = STEPPED_EFFECTS.filter((it) => effectsInUse(props.scope.campaign).includes(it))
  const own = shownMark(props.scope.campaign, markOf(props.row)).effect
  return props.row.mark && isForAUnit(props.scope.context)
    ? unique<Effect>(['none', ...stepped, own])
    : []
})
</script>

<template>
  <DraftDialog
    :title="text(row.name)"
    :sentence="describeRow(scope.campaign, { ...row, ...changes })"
    @close="emit('close')"
    @save="emit('save', changes)"
  >
    <EffectList v-model="then" :scope :least="0" />
    <div v-if="markEffects.length > 1" class="row rule-part">
      <label class="check"
        >{{ t('diceTable.effect') }}
        <SelectField
          :value="markEffects.includes(effect) ? effect : 'none'"
          :options="markEffects"
          :label="(each) => t(`effect.name.${each}`)"
          @choose="effect = $event"
      /></label>
      <NumberField
        v-if="changes.by && markEffects.includes(effect)"
        :aria-label="t('diceTable.by')"
        :value="by"
        :save="async (value) => (by = value || 1)"
      />
    </div>
  </DraftDialog>
</template>
