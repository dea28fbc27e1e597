<!-- The messages, which can be corrected in place, or a table with the choice of its columns. -->
<script setup lang="ts">
import { computed } from 'vue'
import {
  GAME_COLUMNS,
  guessResultMapping,
  trackColumn,
  type ResultColumn,
} from '../../shared/campaign/reported/columns'
import { trackColumns } from '../../shared/campaign/progress/state'
import { sourcesIn, type ResultSource } from '../../shared/campaign/reported/source'
import { leastBy } from '../../shared/core/lists'
import { SIDES } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { delimitedGrids } from '../../shared/rosters/formats/delimited'
import { widthOf } from '../../shared/rosters/tables/grid'
import TablePreview from '../import/TablePreview.vue'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ name: string; source: ResultSource }>()
const emit = defineEmits<{ amend: [source: ResultSource] }>()
const store = useCampaign()
const { t } = useWords()

const labels = computed(
  () =>
    new Map<ResultColumn, string>([
      ...GAME_COLUMNS.map((column) => [column, t(`reported.column.${column}`)] as const),
      ...trackColumns(store.campaign).flatMap(({ id, name }) =>
        SIDES.map(
          (side) =>
            [
              trackColumn(side, id),
              t('reported.column.track', { name, number: side + 1 }),
            ] as const,
        ),
      ),
    ]),
)
/** Cells with no heading that Bivouac knows are read as messages, until the organizer says otherwise. */
const asTable = computed(() => {
  const grids = 'text' in props.source ? delimitedGrids(props.source.text) : []
  return leastBy(
    grids.filter(
      ({ rows }) => rows.filter(({ cells }) => cells.length > 2).length > rows.length / 2,
    ),
    ({ rows }) => -widthOf(rows),
  )
})

function retype({ target }: Event): void {
  if (!(target instanceof HTMLTextAreaElement)) return
  const text = target.value
  emit('amend', sourcesIn({ text, grids: delimitedGrids(text) }, store.campaign)[0] ?? { text })
}
</script>

<template>
  <TablePreview
    v-if="'grid' in source"
    :name
    v-bind="source"
    :roles="[...labels.keys()]"
    :label="(role) => labels.get(role) ?? ''"
    @remap="$emit('amend', { ...source, mapping: $event })"
  />
  <template v-else>
    <label class="field">
      <span>{{ t('reported.hint') }}</span>
      <textarea :value="source.text" rows="4" autofocus @input="retype" />
    </label>
    <p v-if="asTable">
      <button
        type="button"
        class="link small"
        @click="
          $emit('amend', { grid: asTable, mapping: guessResultMapping(asTable, store.campaign) })
        "
      >
        {{ t('reported.asTable') }}
      </button>
    </p>
  </template>
</template>
