<!-- Each rule set in full, with its options beside the rules that they bend. -->
<script setup lang="ts">
import { ruleOptionsSchema, type RuleOptions } from '../../shared/battle/rule-sets'
import { SCENARIO_IDS, SCENARIOS } from '../../shared/campaign/scenarios/scenarios'
import RuleText from '../../shared/figures/RuleText.vue'
import { useWords } from '../../shared/figures/use-words'
import type { RuleEntry } from '../../shared/rules/reference'
import ValueField from '../ui/ValueField.vue'
import FromRound from './FromRound.vue'
import SettingRow from './SettingRow.vue'
import { useRoundSettings } from './use-round-settings'

const { t } = useWords()
const { fromRound, settings, change } = useRoundSettings()

function optionsOf(rule: RuleEntry): (keyof RuleOptions)[] {
  return ruleOptionsSchema.keyof().options.filter((name) => rule.options?.includes(name))
}
</script>

<template>
  <FromRound v-model="fromRound" />
  <div class="halves">
    <section v-for="id in SCENARIO_IDS" :key="id" class="stack">
      <h2 class="ruled">{{ t(`scenario.${id}.name`) }}</h2>
      <p class="small soft">{{ t(`scenario.${id}.credit`) }}</p>
      <RuleText
        v-for="rule in SCENARIOS[id].reference.rules"
        :key="rule.id"
        :set="SCENARIOS[id].reference.set"
        :rule
      >
        <SettingRow
          v-for="name in optionsOf(rule)"
          :key="name"
          class="option"
          :name="t(`setting.${name}`)"
          :hint="t(`settingHint.${name}`)"
        >
          <ValueField
            :name
            :schema="ruleOptionsSchema.shape[name]"
            :value="settings[name]"
            :save="(value) => change({ [name]: value })"
          />
        </SettingRow>
      </RuleText>
    </section>
  </div>
</template>

<style scoped>
.rule .option {
  padding-inline: 0.7rem;
  background: var(--paper-raised);
  box-shadow: inset 2px 0 var(--accent);
}
</style>
