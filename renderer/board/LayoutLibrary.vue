<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref } from 'vue'
import type { Campaign } from '../../shared/campaign/model/schema'
import { LIMITS } from '../../shared/core/limits'
import { useWords } from '../../shared/figures/use-words'
import { isZone, terrainAmong } from '../../shared/table/pieces'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import { useBoard } from './use-board'

const store = useCampaign()
const { placed, scenario, layout, commit } = useBoard()
const { t } = useWords()

const name = ref('')

async function save(): Promise<void> {
  const { widthMm, depthMm, pieces } = layout.value
  if (await store.send({ type: 'saveLayout', name: name.value, widthMm, depthMm, pieces })) {
    name.value = ''
  }
}

/** A battle's or a scenario's table keeps its size, and its zones. */
function load({ widthMm, depthMm, pieces }: Campaign['layouts'][number]): void {
  const zones = layout.value.pieces.filter(isZone)
  const renumbered = [...zones, ...terrainAmong(pieces)].map((piece, at) => ({
    ...piece,
    id: `piece-${at + 1}`,
  }))
  if (placed.value ?? scenario.value) {
    void commit({ kind: 'layOut', pieces: zones.length > 0 ? renumbered : pieces })
  } else void store.send({ type: 'setFreeTable', widthMm, depthMm, pieces })
}
</script>

<template>
  <h3 class="ruled">{{ t('board.library') }}</h3>
  <ul v-if="store.campaign.layouts.length" class="plain-list">
    <li v-for="each in store.campaign.layouts" :key="each.id" class="row">
      <button
        type="button"
        class="line grow"
        :aria-label="t('board.load', { name: each.name })"
        @click="load(each)"
      >
        <span class="grow clip">{{ each.name }}</span>
        <span class="small soft">{{ t('board.pieces', { count: each.pieces.length }) }}</span>
      </button>
      <IconButton
        :icon="X"
        :label="t('board.forget', { name: each.name })"
        @click="store.send({ type: 'removeLayout', id: each.id })"
      />
    </li>
  </ul>
  <form class="row" @submit.prevent="save">
    <input
      v-model="name"
      class="grow"
      :maxlength="LIMITS.nameLength"
      :aria-label="t('board.layoutName')"
      :placeholder="t('board.layoutName')"
    />
    <button :disabled="name.trim() === ''">{{ t('board.keep') }}</button>
  </form>
</template>
