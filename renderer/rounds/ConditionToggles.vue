<script setup lang="ts">
import { Moon } from '@lucide/vue'
import { computed, type Component } from 'vue'
import { CONDITIONS, type Condition } from '../../shared/battle/rule-sets'
import type { Battle } from '../../shared/campaign/schema'
import { toggled } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

const ICONS: Record<Condition, Component> = { night: Moon }

const props = defineProps<{ battle: Battle; labelled?: boolean }>()
const store = useCampaign()
const { t } = useWords()

const chosen = computed(() => props.battle.conditions ?? [])
const offered = computed(() =>
  CONDITIONS.filter((it) => store.campaign.ruleSets.includes(it) || chosen.value.includes(it)),
)

function toggle(condition: Condition): void {
  void store.send({
    type: 'chooseConditions',
    battleId: props.battle.id,
    conditions: toggled(chosen.value, condition),
  })
}
</script>

<template>
  <button
    v-for="condition in offered"
    :key="condition"
    type="button"
    :class="{ quiet: !labelled }"
    :title="t(`ruleSet.${condition}.name`)"
    :aria-label="t(`ruleSet.${condition}.name`)"
    :aria-pressed="chosen.includes(condition)"
    :disabled="Boolean(battle.desk)"
    @click="toggle(condition)"
  >
    <component
      :is="ICONS[condition]"
      :fill="chosen.includes(condition) ? 'currentColor' : 'none'"
    />
    <template v-if="labelled">{{ t(`ruleSet.${condition}.name`) }}</template>
  </button>
</template>
