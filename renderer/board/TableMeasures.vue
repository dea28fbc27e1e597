<script setup lang="ts">
import { computed } from 'vue'
import { withoutNoise } from '../../shared/core/numbers'
import { inUnits } from '../../shared/figures/table/table-words'
import { useWords } from '../../shared/figures/use-words'
import type { TableSize } from '../../shared/table/board'
import { LENGTH_UNITS, MILLIMETRES_IN } from '../../shared/table/layout'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { useBoard } from './use-board'

const store = useCampaign()
const { placed, scenario, layout } = useBoard()
const { t } = useWords()

const unit = computed(() => store.campaign.lengthUnit)

function resize(side: keyof TableSize, length: number): Promise<boolean> {
  const { widthMm, depthMm } = layout.value
  const mm = withoutNoise(length * MILLIMETRES_IN[unit.value])
  if (scenario.value) {
    return store.send({
      type: 'editScenario',
      scenarioId: scenario.value.id,
      changes: { [side]: mm },
    })
  }
  return store.send({ type: 'setFreeTable', widthMm, depthMm, [side]: mm })
}
</script>

<template>
  <div class="row">
    <label
      v-for="side in placed ? [] : (['widthMm', 'depthMm'] as const)"
      :key="side"
      class="field"
    >
      <span>{{ t(`board.${side}`) }}</span>
      <NumberField :value="inUnits(layout[side], unit)" :save="(length) => resize(side, length)" />
    </label>
    <label class="field">
      <span>{{ t('board.measureIn') }}</span>
      <SelectField
        :value="unit"
        :options="LENGTH_UNITS"
        :label="(each) => t(`board.unit.${each}`)"
        @choose="store.send({ type: 'measureIn', lengthUnit: $event })"
      />
    </label>
  </div>
</template>
