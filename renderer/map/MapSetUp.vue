<script setup lang="ts">
import { Dices, ImageUp } from '@lucide/vue'
import { computed, ref } from 'vue'
import { territoriesInPlay } from '../../shared/campaign/map/holdings'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import { pickPicture } from './pick-picture'

const USUAL_REGIONS = 14

const store = useCampaign()
const { t } = useWords()

const known = computed(() => territoriesInPlay(store.campaign).length)
const regions = ref(known.value < 2 ? USUAL_REGIONS : known.value)

async function takePicture(): Promise<void> {
  const picture = await pickPicture()
  if (picture) await store.send({ type: 'setMapPicture', ...picture })
}
</script>

<template>
  <section class="stack">
    <p class="small soft">{{ t('map.setUp') }}</p>
    <form class="row" @submit.prevent="store.send({ type: 'generateMap', regions })">
      <label class="check">{{ t('map.regions') }} <NumberField v-model="regions" whole /></label>
      <button class="grow">
        <Dices />
        {{ t(store.campaign.map?.kind === 'generated' ? 'map.drawAgain' : 'map.generate') }}
      </button>
    </form>
    <button type="button" @click="takePicture"><ImageUp /> {{ t('map.picture') }}</button>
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
</style>
