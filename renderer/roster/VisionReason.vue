<script setup lang="ts">
import { computed } from 'vue'
import type { Roster, Unit } from '../../shared/campaign/model/schema'
import { contextFor } from '../../shared/campaign/model/traits'
import { nearMatchesOf } from '../../shared/figures/night/vision-review'
import { useWords } from '../../shared/figures/use-words'
import { factionOf, visionOf } from '../../shared/rules/night/vision'
import { useCampaign } from '../stores/campaign'
import NearMatchLine from '../vision/NearMatchLine.vue'

const props = defineProps<{ roster: Roster; unit: Unit }>()
const store = useCampaign()
const { t, tell } = useWords()

const context = computed(() => contextFor(store.campaign, props.roster))
const nearMatches = computed(() =>
  nearMatchesOf({ unit: props.unit, faction: factionOf(props.unit, context.value) }),
)

function reset(): void {
  void store.send({
    type: 'setTraits',
    rosterId: props.roster.id,
    unitIds: [props.unit.id],
    reset: ['vision'],
  })
}
</script>

<template>
  <p v-if="unit.traits?.vision" class="small">
    {{ t('vision.reason.overridden') }}
    <button type="button" class="link" @click="reset">{{ t('vision.useIndex') }}</button>
  </p>
  <template v-else>
    <p class="small soft">{{ tell(visionOf(unit, context).reason) }}</p>
    <NearMatchLine v-for="match in nearMatches" :key="match.name" class="small" :match />
  </template>
</template>
