<script setup lang="ts">
import { SCENARIO_IDS } from '../../shared/campaign/scenarios/scenarios'
import { PAIRING_SYSTEMS, plannedBudget } from '../../shared/campaign/settings'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import FromRound from './FromRound.vue'
import SettingRow from './SettingRow.vue'
import TieBreakOrder from './TieBreakOrder.vue'
import { useRoundSettings } from './use-round-settings'

const POINTS = ['winPoints', 'drawPoints', 'lossPoints', 'byePoints', 'forfeitPoints'] as const
const REFINEMENTS = ['crushingBonus', 'marginToWin', 'bestGames'] as const

const store = useCampaign()
const { t } = useWords()
const { fromRound, settings, change } = useRoundSettings()
</script>

<template>
  <FromRound v-model="fromRound" />
  <div class="halves">
    <div class="stack loose">
      <section>
        <h2 class="ruled">{{ t('screen.rounds') }}</h2>
        <SettingRow :name="t('setting.pairing')" :hint="t(`system.${settings.pairing}Hint`)">
          <SelectField
            :value="settings.pairing"
            :options="PAIRING_SYSTEMS"
            :label="(system) => t(`system.${system}`)"
            @choose="change({ pairing: $event })"
          />
        </SettingRow>
        <SettingRow :name="t('setting.scenario')">
          <SelectField
            :value="settings.scenario"
            :options="SCENARIO_IDS"
            :label="(scenario) => t(`scenario.${scenario}.name`)"
            @choose="change({ scenario: $event })"
          />
        </SettingRow>
        <SettingRow :name="t('setting.budget')" :hint="t('settingHint.budget')">
          <NumberField
            :value="plannedBudget(store.campaign, fromRound)"
            :save="(budget) => change({ budget })"
          />
        </SettingRow>
        <SettingRow :name="t('setting.budgetGrowth')">
          <NumberField
            :value="settings.budgetGrowth"
            :save="(it) => change({ budgetGrowth: it })"
          />
        </SettingRow>
      </section>
      <TieBreakOrder :order="settings.tieBreaks" @reorder="change({ tieBreaks: $event })" />
    </div>

    <section>
      <h2 class="ruled">{{ t('settings.points') }}</h2>
      <SettingRow v-for="key in POINTS" :key :name="t(`setting.${key}`)">
        <NumberField :value="settings[key]" :save="(value) => change({ [key]: value })" />
      </SettingRow>
      <SettingRow
        v-for="key in REFINEMENTS"
        :key
        :name="t(`setting.${key}`)"
        :hint="t(`settingHint.${key}`)"
      >
        <NumberField :value="settings[key]" :save="(value) => change({ [key]: value })" />
      </SettingRow>
    </section>
  </div>
</template>
