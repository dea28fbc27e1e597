<!-- The battle's table as it is laid out, and the way to the board that edits it. -->
<script setup lang="ts">
import { computed } from 'vue'
import TableDiagram from '../../shared/figures/table/TableDiagram.vue'
import { useWords } from '../../shared/figures/use-words'
import type { Piece } from '../../shared/table/pieces'
import WarningLine from '../ui/WarningLine.vue'
import { useDesk } from './use-desk'

const props = defineProps<{
  /** Stands in for the scenario's own terrain while its method is being chosen. */
  drawn?: Piece[]
  /** What the link to the board says. */
  link?: string
  low?: boolean
}>()
const { pieces, refereed, lengthUnit, organizer } = useDesk()
const { t, tell } = useWords()

const layout = computed(() =>
  refereed.value.layoutWith(pieces.value ?? props.drawn ?? refereed.value.drawnTerrain),
)
</script>

<template>
  <TableDiagram :class="{ low }" :layout :unit="lengthUnit" />
  <WarningLine
    v-for="({ warning }, at) in refereed.misplacedOn(layout).slice(0, 3)"
    :key="at"
    class="small"
  >
    {{ tell(warning) }}
  </WarningLine>
  <p v-if="organizer" class="row small">
    <button type="button" class="link" @click="organizer.showBoard">
      {{ link ?? t('board.open') }}
    </button>
    <slot />
  </p>
</template>

<style scoped>
svg {
  max-height: 17rem;
}
svg.low {
  max-height: 12rem;
}
</style>
