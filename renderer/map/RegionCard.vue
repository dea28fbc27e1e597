<script setup lang="ts">
import { Swords, X } from '@lucide/vue'
import { computed } from 'vue'
import { standingForces } from '../../shared/campaign/forces/standing-forces'
import { paysIncomes } from '../../shared/campaign/map/holdings'
import type { Region } from '../../shared/campaign/map/regions'
import { stakesFor } from '../../shared/campaign/map/stakes'
import { namesOn } from '../../shared/campaign/model/lookup'
import { isSettled } from '../../shared/campaign/model/state-of-play'
import { hasForces, hasMapRules } from '../../shared/campaign/model/parts-in-use'
import { useWords } from '../../shared/figures/use-words'
import ConditionButtons from '../scenarios/ConditionButtons.vue'
import ScenarioField from '../scenarios/ScenarioField.vue'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import TextField from '../ui/TextField.vue'
import ForceButtons from './ForceButtons.vue'
import GroundFields from './GroundFields.vue'
import IncomeField from './IncomeField.vue'
import OwnerField from './OwnerField.vue'
import PlaceState from './PlaceState.vue'
import RegionActions from './RegionActions.vue'
import { useEditTerritory } from './use-edit-territory'

const props = defineProps<{ region: Region; round: number | undefined }>()
defineEmits<{ close: []; force: [forceId: string] }>()
const store = useCampaign()
const edit = useEditTerritory()
const { t, text, list } = useWords()

const territory = computed(() => props.region.territory)
const forces = computed(() =>
  standingForces(store.campaign, props.round).filter(
    ({ regionId }) => regionId === territory.value.id,
  ),
)

const isPlayedOnTheMap = computed(() => hasForces(store.campaign) || hasMapRules(store.campaign))

/** Tonight's battles, those that it suits first. */
const tables = computed(() => {
  const { rounds } = store.campaign
  return (rounds.at(-1)?.battles ?? [])
    .filter((battle) => !isSettled(battle) && !battle.sides[0].forces)
    .map((battle) => ({
      battle,
      isStaked: battle.territoryId === territory.value.id,
      suits: stakesFor(store.campaign, battle, rounds.length).some(
        (it) => it.territory.id === territory.value.id && it.bordering,
      ),
      sides: battle.sides.map((side) => list(namesOn(store.campaign, side))).join(' – '),
    }))
    .sort((a, b) => Number(b.suits) - Number(a.suits))
})
</script>

<template>
  <div class="row">
    <TextField
      class="seamless grow name"
      :aria-label="t('territory.name')"
      :value="text(territory.name)"
      :save="(name) => edit(territory, { name })"
    />
    <IconButton :icon="X" :label="t('action.close')" @click="$emit('close')" />
  </div>
  <OwnerField :territory :round />
  <ForceButtons
    v-if="forces.length"
    :forces
    :inert="round !== undefined"
    @choose="$emit('force', $event)"
  />
  <RegionActions v-if="round === undefined && isPlayedOnTheMap" :region-id="territory.id" />
  <template v-if="tables.length && round === undefined">
    <h3>{{ t('map.stakeOn') }}</h3>
    <button
      v-for="{ battle, isStaked, suits, sides } in tables"
      :key="battle.id"
      type="button"
      class="table"
      :aria-pressed="isStaked"
      @click="
        store.send({
          type: 'stake',
          battleId: battle.id,
          territoryId: isStaked ? null : territory.id,
        })
      "
    >
      <Swords /> <span class="grow clip">{{ battle.table }} · {{ sides }}</span>
      <span v-if="suits" class="tag">{{ t('map.bordering') }}</span>
    </button>
  </template>
  <label v-if="paysIncomes(store.campaign)" class="check"
    ><span class="grow">{{ t('territory.income') }}</span>
    <IncomeField :territory :round />
  </label>
  <TextField
    maxlength="500"
    :aria-label="t('territory.bonus')"
    :placeholder="t('territory.bonus')"
    :value="text(territory.bonus)"
    :save="(bonus) => edit(territory, { bonus })"
  />
  <div class="row">
    <ScenarioField
      class="grow"
      :aria-label="t('round.scenario')"
      :blank="t('territory.usualScenario')"
      :value="territory.scenario ?? ''"
      @choose="edit(territory, { scenario: $event || null })"
    />
    <ConditionButtons
      :chosen="territory.conditions"
      @choose="edit(territory, { conditions: $event })"
    />
  </div>
  <template v-if="round === undefined">
    <PlaceState v-if="isPlayedOnTheMap" of="region" :subject-id="territory.id" />
    <GroundFields :region-id="territory.id" />
    <RegionActions v-if="!isPlayedOnTheMap" :region-id="territory.id" />
  </template>
</template>

<style scoped>
.table {
  padding-inline: 0.5rem;
  text-align: left;
}
</style>
