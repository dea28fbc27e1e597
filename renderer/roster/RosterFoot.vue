<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Roster } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { countModels, sumPoints } from '../../shared/rosters/roster'
import { nightPoints } from '../../shared/rules/night/traits'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import type { ColumnGroup } from './columns'
import NewUnitField from './NewUnitField.vue'

const props = defineProps<{ roster: Roster; playerId: string; group: ColumnGroup; span: number }>()
const store = useCampaign()
const { t, number } = useWords()

const purchases = computed(() => nightPoints(props.roster))
/** Where every unit has a cost, the total is their sum, and is not to be typed over. */
const isSum = computed(
  () => !props.roster.totalTyped && props.roster.units.every(({ points }) => points !== null),
)

function edit(changes: { points: number | null } | { lights: number }): Promise<boolean> {
  return store.send({ type: 'editRoster', playerId: props.playerId, changes })
}
</script>

<template>
  <tbody>
    <tr>
      <td class="soft"><Plus /></td>
      <td :colspan="span + 1">
        <NewUnitField class="seamless" :roster :player-id />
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
