<!-- What a new list changes, and which veteran each of its units carries on. -->
<script setup lang="ts">
import { computed } from 'vue'
import { armyOf, everyUnitOf } from '../../shared/campaign/model/lookup'
import type { Player } from '../../shared/campaign/model/schema'
import { groupBy } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { differences, doubtfulMatches, matchUnits } from '../../shared/rosters/match-units'
import { withDistinctNames, type ArmyList } from '../../shared/rosters/roster'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'

const chosenLinks = defineModel<(string | null)[]>()
const props = defineProps<{ list: ArmyList; player: Player }>()
const store = useCampaign()
const { t, tell } = useWords()

const army = computed(() => armyOf(store.campaign, props.player))
const known = computed(() => everyUnitOf(army.value))
const latest = computed(() => army.value.rosters.at(-1)?.units ?? [])
const matches = computed(() => matchUnits(props.list.units, known.value))
const links = computed(() => chosenLinks.value ?? matches.value.map((it) => it?.id ?? null))
const doubtful = computed(() => doubtfulMatches(props.list.units, latest.value, matches.value))
const unitNames = computed(() => withDistinctNames(props.list.units).map(({ name }) => name))
const rows = computed(() =>
  props.list.units.map((unit, index) => {
    const veteran = known.value.find(({ id }) => id === links.value[index])
    return { unit, veteran, changes: veteran ? differences(veteran, unit).map(tell) : [] }
  }),
)
const gone = computed(() => latest.value.filter(({ id }) => !links.value.includes(id)))
const counts = computed(() => ({
  added: rows.value.filter(({ veteran }) => !veteran).length,
  changed: rows.value.filter(({ changes }) => changes.length > 0).length,
  removed: gone.value.length,
}))
/** Namesakes are told apart by their size and cost, which a player knows them by. */
const veteranNames = computed(() => {
  const namesakes = groupBy(known.value, ({ name }) => name)
  const labels = withDistinctNames(known.value).map(({ id, name, models, points }, at) => {
    const isAlone = namesakes.get(known.value[at]?.name ?? '')?.length === 1
    const cost = points === null ? [] : [t('count.points', { count: points })]
    return [
      id,
      isAlone ? name : [name, t('count.models', { count: models }), ...cost].join(' · '),
    ] as const
  })
  return new Map(labels)
})

/** A veteran has one successor, so taking it frees the unit that had it. */
function relink(index: number, id: string): void {
  chosenLinks.value = links.value.map((link, at) =>
    at === index ? id || null : link === id ? null : link,
  )
}
</script>

<template>
  <label v-for="index in doubtful" :key="index" class="check small">
    <span>{{ t('changes.inDoubt', { unit: unitNames[index] ?? '' }) }}</span>
    <SelectField
      :value="links[index] ?? ''"
      :options="['', ...veteranNames.keys()]"
      :label="(id) => veteranNames.get(id) ?? t('changes.nobody')"
      @choose="relink(index, $event)"
    />
  </label>
  <details :open="list.units.length <= 12 && counts.added + counts.changed + counts.removed > 0">
    <summary>{{ t('changes.summary', counts) }}</summary>
    <table class="ledger small">
      <thead>
        <tr>
          <th>{{ t('roster.unit') }}</th>
          <th>{{ t('changes.what') }}</th>
          <th>{{ t('changes.carriesOn') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ unit, veteran, changes }, index) in rows" :key="index">
          <td>{{ unit.name }}</td>
          <td>
            <span v-if="!veteran" class="tag accent">{{ t('changes.added') }}</span>
            <template v-else-if="changes.length">{{ changes.join(' · ') }}</template>
            <span v-else class="soft">{{ t('changes.same') }}</span>
          </td>
          <td class="figure">
            <SelectField
              class="seamless"
              :aria-label="t('changes.linkOf', { unit: unit.name })"
              :value="veteran?.id ?? ''"
              :options="['', ...veteranNames.keys()]"
              :label="(id) => veteranNames.get(id) ?? t('changes.nobody')"
              @choose="relink(index, $event)"
            />
          </td>
        </tr>
        <tr v-for="unit in gone" :key="unit.id">
          <td>
            <s>{{ unit.name }}</s>
          </td>
          <td colspan="2">
            <span class="tag">{{ t('changes.removed') }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </details>
</template>

<style scoped>
summary {
  font-weight: 600;
}
.ledger td {
  padding-block: 0.1rem;
}
.ledger select {
  width: 15rem;
  min-height: 1.5rem;
  padding-block: 0;
}
</style>
