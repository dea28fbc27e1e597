<!-- Each rule set in full, with its options beside the rules that they bend. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { definitionsOf, ruleOptionsSchema, type RuleOptions } from '../../shared/battle/rule-sets'
import { PUBLISHED_SCENARIOS } from '../../shared/campaign/scenarios/scenarios'
import RuleText from '../../shared/figures/RuleText.vue'
import { useWords } from '../../shared/figures/use-words'
import { OMEN_ROLLS } from '../../shared/rules/night/options'
import type { RuleEntry, RuleReference } from '../../shared/rules/reference'
import { useCampaign } from '../stores/campaign'
import ChipChoice from '../ui/ChipChoice.vue'
import TextField from '../ui/TextField.vue'
import FromRound from './FromRound.vue'
import OptionRow from './OptionRow.vue'
import { provideRoundSettings } from './use-round-settings'

type SimpleOption = Exclude<keyof RuleOptions, 'nightOmens' | 'moraleTables'>

const store = useCampaign()
const { t, tell } = useWords()
const { fromRound, settings, change } = provideRoundSettings()

const ruleSets = computed((): { name: string; credit: string; reference: RuleReference }[] => {
  const conditions = definitionsOf(store.campaign.ruleSets).map(({ id, reference }) => ({
    name: t(`ruleSet.${id}.name`),
    credit: t(`ruleSet.${id}.credit`),
    reference,
  }))
  const scenarios = PUBLISHED_SCENARIOS.map(({ name, credit, reference }) => ({
    name: tell(name),
    credit: credit ? tell(credit) : '',
    reference,
  }))
  return [...scenarios, ...conditions]
})
const chosen = ref(0)
const shown = computed(() => ruleSets.value[chosen.value])
watch(shown, (ruleSet) => ruleSet ?? (chosen.value = 0))

function optionsOf(rule: RuleEntry): SimpleOption[] {
  return ruleOptionsSchema
    .keyof()
    .options.filter((name): name is SimpleOption => rule.options?.includes(name) ?? false)
}
</script>

<template>
  <FromRound v-model="fromRound" />
  <ChipChoice
    v-model="chosen"
    :aria-label="t('settings.ruleSets')"
    :options="[...ruleSets.keys()]"
    :label="(index) => ruleSets[index]?.name ?? ''"
  />
  <template v-if="shown">
    <p class="small soft">{{ shown.credit }}</p>
    <div :key="chosen" class="rules">
      <RuleText
        v-for="rule in shown.reference.rules"
        :key="rule.id"
        :set="shown.reference.set"
        :rule
      >
        <OptionRow v-for="name in optionsOf(rule)" :key="name" class="option" :name explained />
        <template v-if="rule.options?.includes('nightMorrslieb') && settings.nightMorrslieb">
          <label v-for="(sum, index) in OMEN_ROLLS" :key="sum" class="row omen">
            <b>{{ sum }}</b>
            <TextField
              class="grow"
              maxlength="500"
              :aria-label="t('night.omenOf', { sum })"
              :placeholder="t('night.noOmen')"
              :value="settings.nightOmens[index] ?? ''"
              :save="(text) => change({ nightOmens: settings.nightOmens.with(index, text.trim()) })"
            />
          </label>
        </template>
      </RuleText>
    </div>
  </template>
</template>

<style scoped>
.rules {
  columns: 2;
  column-gap: 2.4rem;
}
.rule {
  margin-bottom: 0.9rem;
  break-inside: avoid;
}
.rule .option {
  padding-inline: 0.7rem;
  background: var(--paper-raised);
  box-shadow: inset 2px 0 var(--accent);
}
.omen {
  margin-top: 0.2rem;
}
.omen b {
  width: 1.4rem;
  text-align: right;
}
</style>
