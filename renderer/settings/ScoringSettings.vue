<script setup lang="ts">
import { CONDITIONS } from '../../shared/battle/rule-sets'
import { PAIRING_SYSTEMS, plannedBudget } from '../../shared/campaign/model/settings'
import { toggled } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import ScenarioField from '../scenarios/ScenarioField.vue'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import FromRound from './FromRound.vue'
import OptionRow from './OptionRow.vue'
import SettingRow from './SettingRow.vue'
import TieBreakOrder from './TieBreakOrder.vue'
import { useRoundSettings } from './use-round-settings'

const POINTS = ['winPoints', 'drawPoints', 'lossPoints', 'byePoints', 'forfeitPoints'] as const
const REFINEMENTS = ['crushingBonus', 'marginToWin', 'bestGames'] as const

const store = useCampaign()
const { t } = useWords()
const of = useRoundSettings()
const { fromRound, settings, change } = of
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
        <OptionRow name="scenarioWay" :of />
        <SettingRow
          :name="t('setting.scenario')"
          :hint="settings.scenarioWay === 'pick' ? '' : t('settingHint.scenario')"
        >
          <ScenarioField :value="settings.scenario" @choose="change({ scenario: $event })" />
        </SettingRow>
        <SettingRow
          v-for="condition in CONDITIONS.filter((each) => store.campaign.ruleSets.includes(each))"
          :key="condition"
          :name="t(`ruleSet.${condition}.name`)"
          :hint="t('settingHint.conditions')"
        >
          <input
            type="checkbox"
            :checked="settings.conditions.includes(condition)"
            @change="change({ conditions: toggled(settings.conditions, condition) })"
          />
        </SettingRow>
        <OptionRow
          v-if="store.campaign.ruleSets.includes('night') && !settings.conditions.includes('night')"
          name="nightChance"
          :of
        />
        <SettingRow :name="t('setting.budget')" :hint="t('settingHint.budget')">
          <NumberField
            :value="plannedBudget(store.campaign, fromRound)"
            :save="(budget) => change({ budget })"
          />
        </SettingRow>
        <OptionRow name="budgetGrowth" :of />
        <OptionRow name="closedLists" :of explained />
      </section>
      <TieBreakOrder :order="settings.tieBreaks" @reorder="change({ tieBreaks: $event })" />
    </div>

    <section>
      <h2 class="ruled">{{ t('settings.points') }}</h2>
      <OptionRow v-for="name in POINTS" :key="name" :name :of />
      <OptionRow v-for="name in REFINEMENTS" :key="name" :name :of explained />
      <template v-if="store.campaign.teams.length">
        <OptionRow name="teamPoints" :of />
        <OptionRow name="balanceTeams" :of />
        <SettingRow
          v-for="({ id: teamId, name }, at) in store.campaign.teams"
          :key="teamId"
          :name="t('settings.teamName', { number: at + 1 })"
        >
          <TextField
            :value="name"
            :save="(name) => store.send({ type: 'renameTeam', teamId, name })"
          />
        </SettingRow>
      </template>
    </section>
  </div>
</template>
