<script setup lang="ts">
import { Dices, ImageUp } from '@lucide/vue'
import { computed, ref } from 'vue'
import { territoriesInPlay } from '../../shared/campaign/map/territories'
import { GRID_SHAPES } from '../../shared/campaign/model/territory'
import { useWords } from '../../shared/figures/use-words'
import { pickOneFile } from '../import/read-picked-file'
import { useCampaign } from '../stores/campaign'
import ChipChoice from '../ui/ChipChoice.vue'
import NumberField from '../ui/NumberField.vue'
import { readPicture } from './read-picture'

const USUAL_REGIONS = 14
const LAYOUTS = ['regions', ...GRID_SHAPES] as const

const store = useCampaign()
const { t } = useWords()

const { grid } = store.campaign.map ?? {}
const known = territoriesInPlay(store.campaign).length
const layout = ref<(typeof LAYOUTS)[number]>(grid?.shape ?? 'regions')
const regions = ref(known < 2 || grid ? USUAL_REGIONS : known)
const [columns, rows] = [ref(grid?.columns ?? 12), ref(grid?.rows ?? 9)]
const picture = computed(() =>
  store.campaign.map?.kind === 'picture' ? store.campaign.map : undefined,
)
const keepsThePicture = ref(true)

function draw(): void {
  const overPicture = picture.value !== undefined && keepsThePicture.value
  if (layout.value !== 'regions') {
    void store.send({
      type: 'generateGrid',
      grid: { shape: layout.value, columns: columns.value, rows: rows.value },
      overPicture,
    })
  } else if (overPicture) {
    void store.send({ type: 'pinPicture', regions: regions.value, outlined: true })
  } else void store.send({ type: 'generateMap', regions: regions.value })
}

async function takePicture(): Promise<void> {
  const picked = await pickOneFile(readPicture)
  if (picked) await store.send({ type: 'setMapPicture', ...picked })
}
</script>

<template>
  <section class="stack">
    <p class="small soft">{{ t('map.setUp') }}</p>
    <ChipChoice
      v-model="layout"
      :aria-label="t('map.layout')"
      :options="LAYOUTS"
      :label="(each) => t(`map.layouts.${each}`)"
    />
    <label v-if="picture" class="check"
      ><input v-model="keepsThePicture" type="checkbox" /> {{ t('map.overPicture') }}</label
    >
    <form class="row wrap" @submit.prevent="draw">
      <label v-if="layout === 'regions'" class="check"
        >{{ t('map.regions') }} <NumberField v-model="regions" whole
      /></label>
      <template v-else>
        <label class="check">{{ t('map.columns') }} <NumberField v-model="columns" whole /></label>
        <label class="check">{{ t('map.rows') }} <NumberField v-model="rows" whole /></label>
      </template>
      <button class="grow">
        <Dices />
        {{ t(store.campaign.map?.kind === 'generated' ? 'map.drawAgain' : 'map.generate') }}
      </button>
    </form>
    <button type="button" @click="takePicture"><ImageUp /> {{ t('map.picture') }}</button>
    <p v-if="picture?.outlined || picture?.grid" class="small">
      <button
        type="button"
        class="link"
        @click="store.send({ type: 'pinPicture', regions, outlined: false })"
      >
        {{ t('map.pinsOnly') }}
      </button>
    </p>
    <p v-if="store.campaign.map" class="small">
      <button type="button" class="link" @click="store.send({ type: 'removeMap' })">
        {{ t('map.remove') }}
      </button>
    </p>
  </section>
</template>

<style scoped>
.row input.number {
  width: 3.2rem;
}
form button {
  min-width: max-content;
}
</style>
