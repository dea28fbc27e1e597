<script setup lang="ts">
import { computed } from 'vue'
import { holdingsAfter } from '../../shared/campaign/map/holdings'
import { stakesFor } from '../../shared/campaign/map/stakes'
import { territoriesInPlay, territoryOf } from '../../shared/campaign/map/territories'
import { playerOf } from '../../shared/campaign/model/lookup'
import type { Battle } from '../../shared/campaign/model/schema'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import { stableComputed } from '../ui/stable-computed'

const props = defineProps<{ battle: Battle; round: number }>()
const store = useCampaign()
const { t, text } = useWords()

/** Those that suit the table come first. Any other can be staked all the same. */
const offered = computed(() => {
  const { campaign } = store
  // A grid has too many cells for a menu, so only those at the players' borders are offered here.
  const isOnAGrid = campaign.map?.grid !== undefined
  const suiting = stakesFor(campaign, props.battle, props.round).filter(
    ({ bordering }) => bordering || !isOnAGrid,
  )
  const { territoryId } = props.battle
  return unique([
    ...suiting.map(({ territory }) => territory.id),
    ...(isOnAGrid ? [] : territoriesInPlay(campaign).map(({ id }) => id)),
    ...(territoryId ? [territoryId] : []),
  ])
})

function labelOf(id: string): string {
  if (!id) return t('territory.noStake')
  const { name } = territoryOf(store.campaign, id)
  const ownerId = holdingsAfter(store.campaign, props.round - 1).get(id)
  return ownerId
    ? t('territory.heldBy', { name, owner: playerOf(store.campaign, ownerId).name })
    : text(name)
}

const labels = stableComputed(() =>
  Object.fromEntries(['', ...offered.value].map((id) => [id, labelOf(id)])),
)
</script>

<template>
  <SelectField
    :aria-label="t('territory.stakeOf', { table: battle.table })"
    :value="battle.territoryId ?? ''"
    :options="Object.keys(labels)"
    :label="(id) => labels[id] ?? ''"
    @choose="store.send({ type: 'stake', battleId: battle.id, territoryId: $event || null })"
  />
</template>
