<script setup lang="ts">
import { X } from '@lucide/vue'
import type { TrackTerms } from '../../shared/campaign/model/tracks'
import { useWords } from '../../shared/figures/use-words'
import { afterPendingEdits } from '../shell/after-pending-edits'
import IconButton from '../ui/IconButton.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NewLineField from '../ui/NewLineField.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'

type Rank = NonNullable<TrackTerms['ranks']>[number]

const props = defineProps<{
  title: string
  ranks: Rank[]
  ofUnits: boolean
  save: (terms: TrackTerms) => Promise<boolean>
}>()
defineEmits<{ close: [] }>()
const { t, text } = useWords()

function change(edit: (ranks: Rank[]) => Rank[]): Promise<boolean> {
  return afterPendingEdits(() =>
    props.save({ ranks: edit(props.ranks).toSorted((a, b) => a.from - b.from) }),
  )
}

function amend(at: number, changes: Partial<Rank>): Promise<boolean> {
  return change((ranks) =>
    ranks.map((rank, place) => (place === at ? { ...rank, ...changes } : rank)),
  )
}

function add(name: string): Promise<boolean> {
  return change((ranks) => [...ranks, { name, from: (ranks.at(-1)?.from ?? 0) + 1 }])
}
</script>

<template>
  <ModalDialog :wide="ofUnits" :title @close="$emit('close')">
    <div v-for="(rank, at) in ranks" :key="at" class="row">
      <TextField
        class="grow"
        :aria-label="t('track.rankName', { number: at + 1 })"
        :value="text(rank.name)"
        :save="(name) => amend(at, { name })"
      />
      {{ t('scale.column.from') }}
      <NumberField
        :aria-label="t('track.rankFrom', { name: rank.name })"
        :value="rank.from"
        :save="(from) => amend(at, { from })"
      />
      <label v-if="ofUnits" class="check small"
        ><input
          type="checkbox"
          :checked="rank.characters"
          @change="amend(at, { characters: !rank.characters })"
        />
        {{ t('track.charactersOnly') }}</label
      >
      <IconButton
        :icon="X"
        :label="t('territory.remove', { name: rank.name })"
        @click="change((all) => all.toSpliced(at, 1))"
      />
    </div>
    <NewLineField :label="t('track.addRank')" :add />
  </ModalDialog>
</template>
