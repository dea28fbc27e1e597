<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { armyOf, tonightsBudget } from '../../shared/campaign/lookup'
import type { Player } from '../../shared/campaign/schema'
import { range } from '../../shared/core/lists'
import { listSummary } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useListImport } from '../stores/list-import'
import EmptyState from '../ui/EmptyState.vue'
import SelectField from '../ui/SelectField.vue'
import WarningLine from '../ui/WarningLine.vue'
import RosterTable from './RosterTable.vue'

const props = defineProps<{ player: Player }>()
const store = useCampaign()
const listImport = useListImport()
const words = useWords()
const { t } = words

const rosters = computed(() => armyOf(store.campaign, props.player).rosters)
const latest = computed(() => rosters.value.length - 1)
const version = ref(latest.value)
watch(latest, (index) => (version.value = index))

const roster = computed(() => rosters.value[version.value])
const budget = computed(() => tonightsBudget(store.campaign))
const excess = computed(() => (rosters.value.at(-1)?.points ?? 0) - budget.value)

function versionName(index: number): string {
  const date = words.date(rosters.value[index]?.date ?? '')
  return t('roster.version', { number: index + 1, date })
}
</script>

<template>
  <section v-if="roster" class="stack">
    <div class="row">
      <div class="grow">
        <h2>{{ roster.name ?? t('roster.untitled') }}</h2>
        <p class="soft">{{ listSummary(roster, words) }}</p>
      </div>
      <SelectField
        v-if="latest > 0"
        :aria-label="t('roster.versions')"
        :value="version"
        :options="range(rosters.length)"
        :label="versionName"
        @choose="version = $event"
      />
      <button type="button" @click="listImport.browse(player.name)">
        <FileUp /> {{ t('roster.replace') }}
      </button>
    </div>
    <WarningLine v-if="version === latest && excess > 0">
      {{ t('roster.overBudget', { excess, budget }) }}
    </WarningLine>
    <WarningLine v-for="(warning, index) in roster.warnings" :key="index">
      {{ words.tell(warning) }}
    </WarningLine>
    <RosterTable :roster />
  </section>

  <EmptyState v-else :title="t('roster.none')" :text="t('roster.noneHint', { name: player.name })">
    <button type="button" class="primary" @click="listImport.browse(player.name)">
      <FileUp /> {{ t('roster.choose') }}
    </button>
  </EmptyState>
</template>
