<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { Roster } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { readTypedUnit } from '../../shared/rosters/formats/loose-text'
import { countModels, sumPoints } from '../../shared/rosters/roster'
import { nightPoints } from '../../shared/rules/night/traits'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import type { ColumnGroup } from './columns'

const props = defineProps<{ roster: Roster; playerId: string; group: ColumnGroup; span: number }>()
const store = useCampaign()
const { t, number } = useWords()

const typed = ref('')
const field = useTemplateRef<HTMLInputElement>('field')
onMounted(() => props.roster.units.length === 0 && field.value?.focus())

const purchases = computed(() => nightPoints(props.roster))
/** Where every unit has a cost, the total is their sum, and is not to be typed over. */
const isSum = computed(
  () => !props.roster.totalTyped && props.roster.units.every(({ points }) => points !== null),
)

async function add(): Promise<void> {
  const line = typed.value.trim()
  if (line === '') return
  // Emptied at once, so that the next unit can be typed while this one is saved.
  typed.value = ''
  const added = await store.send({
    type: 'addUnit',
    playerId: props.playerId,
    unit: readTypedUnit(line),
  })
  if (!added && !store.unsaved) typed.value ||= line
}

function edit(changes: { points: number | null } | { lights: number }): Promise<boolean> {
  return store.send({ type: 'editRoster', playerId: props.playerId, changes })
}
</script>

<template>
  <tbody>
    <tr>
      <td class="soft"><Plus /></td>
      <td :colspan="span + 1">
        <input
          ref="field"
          v-model="typed"
          class="seamless"
          maxlength="2000"
          :aria-label="t('editor.newUnit')"
          :placeholder="t('editor.newUnitHint')"
          @keydown.enter="add"
        />
      </td>
    </tr>
  </tbody>
  <tfoot v-if="group === 'list'">
    <tr>
      <td />
      <th :colspan="span - 1">
        {{ t('roster.total') }}
        <span class="soft small">
          · {{ t('count.units', { count: roster.units.length }) }}
          <template v-if="roster.breakPoint">
            · {{ t('editor.breakPoint', { count: roster.breakPoint }) }}</template
          >
          <template v-if="roster.totalTyped">
            · {{ t('editor.typedTotal', { sum: sumPoints(roster.units) }) }}</template
          ><template v-if="purchases">
            · {{ t('editor.plusNight', { points: purchases }) }}</template
          >
        </span>
      </th>
      <td class="figure total">{{ countModels(roster.units) }}</td>
      <td v-if="isSum" class="figure total">{{ number(roster.points ?? 0) }}</td>
      <td v-else>
        <NumberField
          class="seamless"
          placeholder="–"
          :aria-label="t('roster.total')"
          :value="roster.points"
          :save="(points) => edit({ points })"
          :clear="() => edit({ points: null })"
        />
      </td>
    </tr>
  </tfoot>
  <tfoot v-else-if="group === 'night'">
    <tr>
      <td />
      <td :colspan="span + 1">
        <div class="row">
          <label class="check grow">
            {{ t('night.lightsBought') }}
            <NumberField :value="roster.lights ?? 0" :save="(lights) => edit({ lights })" />
          </label>
          {{ t('editor.plusNight', { points: purchases }) }}
        </div>
      </td>
    </tr>
  </tfoot>
</template>

<style scoped>
.total::after {
  /* Lines the totals up with the figures inside the fields above. */
  padding-right: 0.3rem;
  content: '';
}
th span {
  font-weight: 400;
}
svg {
  display: block;
}
</style>
