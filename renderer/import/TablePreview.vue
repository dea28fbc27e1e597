<!-- A table's first rows, under a choice of what each column holds. -->
<script setup lang="ts" generic="Role extends string">
import { computed } from 'vue'
import { range } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import type { Grid } from '../../shared/rosters/tables/grid'
import SelectField from '../ui/SelectField.vue'

const ROWS_SHOWN = 5
const NO_HEADER = -1

const props = defineProps<{
  name: string
  grid: Grid
  mapping: { header: number | null; columns: (Role | null)[] }
  roles: readonly Role[]
  label: (role: Role) => string
}>()
const emit = defineEmits<{ remap: [mapping: typeof props.mapping] }>()
const { t } = useWords()

const first = computed(() => props.mapping.header ?? 0)
const shown = computed(() => props.grid.rows.slice(first.value, first.value + ROWS_SHOWN))
const more = computed(() => props.grid.rows.length - first.value - shown.value.length)
const headers = computed(() => [NO_HEADER, ...range(Math.min(props.grid.rows.length, 12))])

function headerName(index: number): string {
  const line = props.grid.rows[index]?.line
  return line === undefined ? t('import.noHeader') : t('import.headerAt', { line })
}

/** A role belongs to one column, so taking it frees the column that had it. */
function assign(column: number, chosen: string): void {
  const role = props.roles.find((it) => it === chosen) ?? null
  const columns = props.mapping.columns.map((old, at) =>
    at === column ? role : old === role ? null : old,
  )
  emit('remap', { ...props.mapping, columns })
}
</script>

<template>
  <div class="row">
    <h3 class="grow">{{ name }}</h3>
    <SelectField
      :aria-label="t('import.header')"
      :value="mapping.header ?? NO_HEADER"
      :options="headers"
      :label="headerName"
      @choose="$emit('remap', { ...mapping, header: $event === NO_HEADER ? null : $event })"
    />
  </div>
  <div class="wide-table">
    <table class="ledger small">
      <thead>
        <tr>
          <td />
          <td v-for="(role, column) in mapping.columns" :key="column">
            <SelectField
              :aria-label="t('import.column', { number: column + 1 })"
              :value="role ?? ''"
              :options="['' as const, ...roles]"
              :label="(each) => (each ? label(each) : t('import.ignored'))"
              @choose="assign(column, $event)"
            />
          </td>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ line, cells }, index) in shown"
          :key="line"
          :class="{ heading: index === 0 && mapping.header !== null }"
        >
          <td class="figure soft">{{ line }}</td>
          <td
            v-for="(role, column) in mapping.columns"
            :key="column"
            class="clip"
            :class="{ soft: !role }"
          >
            {{ cells[column] }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <p v-if="more > 0" class="small soft">{{ t('import.moreRows', { count: more }) }}</p>
</template>

<style scoped>
.ledger td {
  max-width: 14rem;
  padding-block: 0.15rem;
}
.heading {
  background: var(--tint);
  font-weight: 600;
}
</style>
