<!-- A region's terrain, value and borders. -->
<script setup lang="ts">
import { computed } from 'vue'
import { nextTurnSettings } from '../../shared/campaign/forces/orders'
import { groundAfter, regionValues } from '../../shared/campaign/map/ground'
import { findRegionNamed, territoryOf } from '../../shared/campaign/map/territories'
import { BORDERS, TERRAINS, type Border } from '../../shared/campaign/model/ground'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import NewLineField from '../ui/NewLineField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'

const props = defineProps<{ regionId: string }>()
const store = useCampaign()
const { t, text } = useWords()

const ground = computed(() => groundAfter(store.campaign))
const regionIds = [props.regionId]

function setBorder(otherId: string, border: Border): Promise<boolean> {
  return store.send({ type: 'setBorders', path: [props.regionId, otherId], border })
}

function link(name: string): Promise<boolean> {
  const other = findRegionNamed(store.campaign, name)
  if (!other.ok) useNotices().complain(other.refusal)
  return other.ok ? setBorder(other.value.id, 'seaLane') : Promise.resolve(false)
}
</script>

<template>
  <label v-if="nextTurnSettings(store.campaign).regionsScore" class="check">
    <span class="grow">{{ t('ground.value') }}</span>
    <NumberField
      :value="regionValues(store.campaign)(regionId)"
      :save="(value) => store.send({ type: 'setRegionValues', regionIds, value })"
    />
  </label>
  <details>
    <summary>{{ t('ground.title') }}</summary>
    <div class="stack">
      <label class="check">
        <span class="grow">{{ t('ground.terrainTitle') }}</span>
        <SelectField
          :value="ground.terrainOf(regionId)"
          :options="TERRAINS"
          :label="(terrain) => t(`ground.terrain.${terrain}`)"
          @choose="store.send({ type: 'paintTerrain', regionIds, terrain: $event })"
        />
      </label>
      <label v-for="id in ground.neighboursOf(regionId)" :key="id" class="check">
        <span class="grow">{{ text(territoryOf(store.campaign, id).name) }}</span>
        <SelectField
          :value="ground.borderBetween(regionId, id) ?? 'closed'"
          :options="BORDERS"
          :label="(border) => t(`ground.border.${border}`)"
          @choose="setBorder(id, $event)"
        />
      </label>
      <NewLineField :label="t('ground.link')" :add="link" />
    </div>
  </details>
</template>
