<script setup lang="ts">
import { Merge, Split, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { armyAfter } from '../../shared/campaign/armies/veterans'
import type { Command } from '../../shared/campaign/commands/perform'
import { nextTurnSettings } from '../../shared/campaign/forces/orders'
import {
  mayMerge,
  sizeOfForce,
  standingForces,
  type StandingForce,
} from '../../shared/campaign/forces/standing-forces'
import { findRegionNamed, territoryOf } from '../../shared/campaign/map/territories'
import { takesOrders } from '../../shared/campaign/model/parts-in-use'
import { describeSize } from '../../shared/campaign/reports/turn-words'
import { toggled } from '../../shared/core/lists'
import { ok } from '../../shared/core/result'
import PlayerArms from '../../shared/figures/PlayerArms.vue'
import { useWords } from '../../shared/figures/use-words'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import OrderFields from './OrderFields.vue'
import PlaceState from './PlaceState.vue'
import PlayerField from './PlayerField.vue'
import SplitDialog from './SplitDialog.vue'

type Changes = Extract<Command, { type: 'editForce' }>['changes']

const props = defineProps<{ force: StandingForce }>()
defineEmits<{ close: [] }>()
const store = useCampaign()
const { t, tell, text } = useWords()

const forceId = props.force.id
const isSplitting = ref(false)
const size = computed(() => sizeOfForce(store.campaign, props.force))
const army = computed(() => armyAfter(store.campaign, props.force.owner).veterans)
const others = computed(() => standingForces(store.campaign))
const place = computed(() =>
  props.force.regionId ? text(territoryOf(store.campaign, props.force.regionId).name) : '',
)

function edit(changes: Changes): Promise<boolean> {
  return store.send({ type: 'editForce', forceId, changes })
}

function moveTo(name: string): Promise<boolean> {
  const region = name.trim() ? findRegionNamed(store.campaign, name) : ok(undefined)
  if (!region.ok) useNotices().complain(region.refusal)
  return region.ok ? edit({ regionId: region.value?.id ?? null }) : Promise.resolve(false)
}

function toggleUnit(unitId: string): Promise<boolean> {
  return afterPendingEdits(() => {
    const unitIds = size.value.veterans.map(({ unit }) => unit.id)
    return edit({ unitIds: toggled(unitIds, unitId) })
  })
}

function otherForceOf(unitId: string): string | undefined {
  return others.value.find(({ id, unitIds }) => id !== forceId && unitIds.includes(unitId))?.name
}
</script>

<template>
  <div class="row">
    <PlayerArms :arms="force.owner" />
    <TextField
      class="seamless grow name"
      :aria-label="t('forces.name')"
      :value="force.name"
      :save="(name) => edit({ name })"
    />
    <IconButton :icon="X" :label="t('action.close')" @click="$emit('close')" />
  </div>
  <p class="small soft">{{ tell(describeSize(size)) }}</p>
  <OrderFields v-if="takesOrders(store.campaign)" :force />
  <label class="check">
    <span class="grow">{{ t('forces.place') }}</span>
    <TextField class="place" :placeholder="t('forces.offTheMap')" :value="place" :save="moveTo" />
  </label>
  <PlaceState of="force" :subject-id="forceId" />
  <details>
    <summary>{{ t('forces.makeUp') }}</summary>
    <div class="stack">
      <label class="check">
        <span class="grow">{{ t('territory.owner') }}</span>
        <PlayerField :value="force.ownerId" @choose="edit({ ownerId: $event })" />
      </label>
      <label v-for="field in ['budget', 'pace'] as const" :key="field" class="check">
        <span class="grow">{{ t(`forces.${field}`) }}</span>
        <NumberField
          whole
          :placeholder="field === 'pace' ? nextTurnSettings(store.campaign).pace : size.budget"
          :value="force[field] ?? null"
          :save="(value) => edit({ [field]: value })"
          :clear="() => edit({ [field]: null })"
        />
      </label>
      <label v-for="{ unit, strength, full } in army" :key="unit.id" class="check small">
        <input
          type="checkbox"
          :checked="force.unitIds.includes(unit.id)"
          @change="toggleUnit(unit.id)"
        />
        <span class="grow"
          >{{ unit.name }} <span class="soft">{{ strength }}/{{ full }}</span></span
        >
        <span v-if="otherForceOf(unit.id)" class="tag clip">{{ otherForceOf(unit.id) }}</span>
      </label>
    </div>
  </details>
  <div class="row wrap">
    <button type="button" @click="isSplitting = true"><Split /> {{ t('forces.split') }}</button>
    <button
      v-for="other in others.filter((it) => mayMerge(it, force))"
      :key="other.id"
      type="button"
      @click="store.send({ type: 'mergeForces', forceId: other.id, intoId: forceId })"
    >
      <Merge /> <span class="clip">{{ t('forces.takeIn', { name: other.name }) }}</span>
    </button>
    <button type="button" class="link small" @click="store.send({ type: 'disbandForce', forceId })">
      {{ t('forces.disband') }}
    </button>
  </div>
  <SplitDialog v-if="isSplitting" :force :size @close="isSplitting = false" />
</template>

<style scoped>
.place {
  width: 11rem;
}
button {
  max-width: 100%;
}
</style>
