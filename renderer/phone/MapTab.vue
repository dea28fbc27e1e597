<script setup lang="ts">
import { ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { OrdersPage } from '../../shared/campaign/phones/orders-page'
import { useWords } from '../../shared/figures/use-words'
import MapImage from './MapImage.vue'
import OrderCard from './OrderCard.vue'

const ZOOMS = [1, 2.5, 6]

const props = defineProps<{ edition?: string; page?: OrdersPage }>()
const { t, tell } = useWords()

const zoom = ref(0)
const parts = computed(() => {
  if (!props.page) return []
  const { past, forces, sightings, regions } = props.page.report
  return [
    { title: t('report.past'), lines: past.map(tell) },
    {
      title: t('report.forces'),
      lines: forces.map(({ name, place, state, units }) =>
        [t('report.force', { name, place, state }), ...units].join('\n'),
      ),
    },
    {
      title: t('report.sightings'),
      lines: sightings.length > 0 ? sightings.map(tell) : [t('report.nobodyInSight')],
    },
    { title: t('report.regions'), lines: regions.map(tell) },
  ].filter(({ lines }) => lines.length > 0)
})
</script>

<template>
  <div v-if="edition" class="stack">
    <div class="map-window" role="group" tabindex="0" :aria-label="t('map.title')">
      <MapImage :edition :style="{ width: `${100 * (ZOOMS[zoom] ?? 1)}%` }" />
    </div>
    <div class="buttons">
      <button type="button" data-repeats :disabled="zoom === 0" @click="zoom -= 1">
        <ZoomOut /> {{ t('menu.zoomOut') }}
      </button>
      <button type="button" data-repeats :disabled="zoom === ZOOMS.length - 1" @click="zoom += 1">
        <ZoomIn /> {{ t('menu.zoomIn') }}
      </button>
    </div>
  </div>
  <template v-if="page">
    <section v-if="page.orders.length" class="stack">
      <h2 class="ruled">{{ t('phone.ordersFor', { round: page.round }) }}</h2>
      <p class="small soft">{{ t('phone.ordersHint') }}</p>
      <OrderCard v-for="order in page.orders" :key="order.forceId" :order :round="page.round" />
    </section>
    <section class="stack">
      <h2 class="ruled">{{ tell(page.report.title) }}</h2>
      <div v-for="{ title, lines } in parts" :key="title">
        <h3>{{ title }}</h3>
        <ul class="plain-list sentences">
          <li v-for="(line, at) in lines" :key="at" class="prose">{{ line }}</li>
        </ul>
      </div>
    </section>
  </template>
</template>

<style scoped>
.map-window {
  max-height: 60vh;
  overflow: auto;
  border: 1px solid var(--line-strong);
}
img {
  display: block;
}
</style>
