<script setup lang="ts">
import { computed, ref } from 'vue'
import { CONDITIONS } from '../../shared/battle/rule-sets'
import {
  GAME_LIMITS,
  PAIRING_SYSTEMS,
  plannedBudget,
  settingsAt,
} from '../../shared/campaign/model/settings'
import { toggled } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import ScaleEditor from '../club/ScaleEditor.vue'
import { startingScale } from '../club/starting-scales'
import ScenarioField from '../scenarios/ScenarioField.vue'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import PopMenu from '../ui/PopMenu.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import FromRound from './FromRound.vue'
import OptionRow from './OptionRow.vue'
import SettingRow from './SettingRow.vue'
import TieBreakOrder from './TieBreakOrder.vue'
import { provideRoundSettings } from './use-round-settings'

const RESULTS = ['winPoints', 'drawPoints', 'lossPoints'] as const
const REFINEMENTS = ['crushingBonus', 'marginToWin'] as const

const store = useCampaign()
const { t } = useWords()
const { fromRound, settings, change } = provideRoundSettings()

const limitsAsked = ref(false)
const showsLimits = computed(
  () =>
    limitsAsked.value ||
    settings.value.pairing === 'free' ||
    GAME_LIMITS.some((name) => settings.value[name] > 0),
)
/** Only a campaign from before the scale applied to every scenario is offered the choice. */
const hasExemptScenarios = !settingsAt(store.campaign, 1).scaleEveryScenario

function useScale(from: 'useOwn' | 'useTwenty'): void {
  void store.send({
    type: 'setScale',
    fromRound: fromRound.value,
    scale: startingScale(from, settings.value),
  })
}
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
        <OptionRow v-if="settings.pairing === 'teams'" name="teamGames" />
        <OptionRow name="scenarioWay" />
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
        />
        <SettingRow :name="t('setting.budget')" :hint="t('settingHint.budget')">
          <NumberField
            whole
            :value="plannedBudget(store.campaign, fromRound)"
            :save="(budget) => change({ budget })"
          />
        </SettingRow>
        <OptionRow name="budgetGrowth" />
        <OptionRow name="collectLists" />
        <OptionRow v-if="settings.collectLists !== 'never'" name="closedLists" explained />
      </section>
      <TieBreakOrder :order="settings.tieBreaks" @reorder="change({ tieBreaks: $event })" />
    </div>

    <section>
      <h2 class="ruled">{{ t('settings.points') }}</h2>
      <ScaleEditor v-if="settings.scale" :scale="settings.scale" :from-round />
      <OptionRow v-for="name in settings.scale ? [] : RESULTS" :key="name" :name />
      <OptionRow name="byePoints" />
      <OptionRow name="forfeitPoints" />
      <template v-if="!settings.scale">
        <OptionRow v-for="name in REFINEMENTS" :key="name" :name explained />
        <OptionRow v-if="hasExemptScenarios" name="scaleEveryScenario" explained />
      </template>
      <OptionRow name="bestGames" explained />
      <OptionRow
        v-for="(name, at) in showsLimits ? GAME_LIMITS : []"
        :key="name"
        :name
        :explained="at === 0"
      />
      <div v-if="!settings.scale || !showsLimits" class="row wrap more">
        <PopMenu v-if="!settings.scale" :label="t('scale.use')">
          <template #trigger>{{ t('scale.use') }}</template>
          <button
            v-for="from in ['useOwn', 'useTwenty'] as const"
            :key="from"
            type="button"
            class="line"
            @click="useScale(from)"
          >
            {{ t(`scale.${from}`) }}
          </button>
        </PopMenu>
        <button v-if="!showsLimits" type="button" class="quiet" @click="limitsAsked = true">
          {{ t('settings.limits') }}
        </button>
      </div>
      <template v-if="store.campaign.teams.length">
        <OptionRow name="teamPoints" />
        <OptionRow name="balanceTeams" />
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

<style scoped>
.more {
  gap: 0;
  margin: 0.3rem -0.5rem;
  color: var(--accent);
}
</style>
