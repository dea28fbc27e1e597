<script setup lang="ts">
import PieceLegend from '../figures/table/PieceLegend.vue'
import TableDiagram from '../figures/table/TableDiagram.vue'
import type { LengthUnit, TableLayout } from '../table/layout'

defineProps<{ layout: TableLayout; unit: LengthUnit }>()
</script>

<template>
  <section class="layout" :class="{ crowded: layout.pieces.length > 12 }">
    <TableDiagram :layout :unit />
    <PieceLegend :pieces="layout.pieces" :unit="layout.unit ?? unit" />
  </section>
</template>
