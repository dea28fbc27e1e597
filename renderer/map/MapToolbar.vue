<script setup lang="ts">
import { computed } from 'vue'
import { BORDERS, TERRAINS } from '../../shared/campaign/model/ground'
import { takesOrders } from '../../shared/campaign/model/parts-in-use'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ChipChoice from '../ui/ChipChoice.vue'
import SelectField from '../ui/SelectField.vue'
import { TOOLS, type Brush } from './map-tools'
import PlayerField from './PlayerField.vue'

const brush = defineModel<Brush>({ required: true })
const store = useCampaign()
const { t } = useWords()

/** Without orders, a drag with the first tool already places a force. */
const tools = computed(() =>
  TOOLS.filter((tool) => tool !== 'place' || takesOrders(store.campaign)),
)

function amend(changes: Partial<Brush>): void {
  brush.value = { ...brush.value, ...changes }
}
</script>

<template>
  <div class="row">
    <ChipChoice
      :model-value="brush.tool"
      :aria-label="t('map.tool')"
      :options="tools"
      :label="
        (tool) =>
          t(tool === 'select' && tools.includes('place') ? 'map.tools.order' : `map.tools.${tool}`)
      "
      @update:model-value="amend({ tool: $event })"
    />
    <SelectField
      v-if="brush.tool === 'terrain'"
      :aria-label="t('map.brush')"
      :value="brush.terrain"
      :options="TERRAINS"
      :label="(terrain) => t(`ground.terrain.${terrain}`)"
      @choose="amend({ terrain: $event })"
    />
    <SelectField
      v-else-if="brush.tool === 'border'"
      :aria-label="t('map.brush')"
      :value="brush.border"
      :options="BORDERS"
      :label="(border) => t(`ground.border.${border}`)"
      @choose="amend({ border: $event })"
    />
    <PlayerField
      v-else-if="brush.tool === 'owner'"
      :aria-label="t('map.brush')"
      :value="brush.ownerId"
      :blank="t('territory.unowned')"
      @choose="amend({ ownerId: $event })"
    />
  </div>
</template>

<style scoped>
.row {
  min-height: 2rem;
}
select {
  max-width: 12rem;
}
</style>
