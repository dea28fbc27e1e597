<script setup lang="ts">
import { THEMES } from '../../shared/api'
import { CONDITIONS } from '../../shared/battle/rule-sets'
import { toggled } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { languageName, LANGUAGES } from '../../shared/locales/languages'
import { PAPERS } from '../../shared/sheets/pack-options'
import { ask } from '../bridge'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import SettingRow from './SettingRow.vue'

const app = useApp()
const store = useCampaign()
const { t } = useWords()
</script>

<template>
  <div class="halves">
    <section>
      <h2 class="ruled">{{ t('settings.campaign') }}</h2>
      <SettingRow :name="t('settings.name')">
        <TextField
          class="name"
          :value="store.campaign.name"
          :save="(name) => store.send({ type: 'renameCampaign', name })"
        />
      </SettingRow>
      <SettingRow :name="t('settings.game')">{{ t(`game.${store.campaign.game}`) }}</SettingRow>
      <SettingRow :name="t('settings.plannedRounds')">
        <NumberField
          :value="store.campaign.plannedRounds"
          :save="(rounds) => store.send({ type: 'planRounds', rounds })"
        />
      </SettingRow>
    </section>

    <section>
      <h2 class="ruled">{{ t('settings.computer') }}</h2>
      <SettingRow :name="t('preferences.language')">
        <SelectField
          :value="app.state.preferences.language"
          :options="LANGUAGES"
          :label="languageName"
          @choose="app.prefer({ language: $event })"
        />
      </SettingRow>
      <SettingRow :name="t('preferences.theme')">
        <SelectField
          :value="app.state.preferences.theme"
          :options="THEMES"
          :label="(theme) => t(`theme.${theme}`)"
          @choose="app.prefer({ theme: $event })"
        />
      </SettingRow>
      <SettingRow :name="t('preferences.paper')">
        <SelectField
          :value="app.state.preferences.paper"
          :options="PAPERS"
          :label="(paper) => t(`paper.${paper}`)"
          @choose="app.prefer({ paper: $event })"
        />
      </SettingRow>
    </section>

    <section>
      <h2 class="ruled">{{ t('settings.ruleSets') }}</h2>
      <SettingRow
        v-for="each in CONDITIONS"
        :key="each"
        :name="t(`ruleSet.${each}.name`)"
        :hint="t(`ruleSet.${each}.use`)"
      >
        <input
          type="checkbox"
          :checked="store.campaign.ruleSets.includes(each)"
          @change="
            store.send({ type: 'useRuleSets', ruleSets: toggled(store.campaign.ruleSets, each) })
          "
        />
      </SettingRow>
    </section>

    <section class="stack">
      <h2 class="ruled">{{ t('settings.file') }}</h2>
      <p>{{ store.file.path }}</p>
      <p class="small soft">{{ t('settings.fileHint') }}</p>
      <div class="row">
        <button type="button" @click="ask('showFile')">{{ t('settings.showFile') }}</button>
        <button type="button" @click="store.saveAs">{{ t('menu.saveAs') }}</button>
        <button type="button" @click="useView().dialog = 'backups'">{{ t('menu.backups') }}</button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.name {
  width: 18rem;
}
</style>
