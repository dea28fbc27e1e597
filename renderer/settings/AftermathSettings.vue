<script setup lang="ts">
import { computed } from 'vue'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import TextField from '../ui/TextField.vue'
import FromRound from './FromRound.vue'
import OptionRow, { type OptionName } from './OptionRow.vue'
import SettingRow from './SettingRow.vue'
import { provideRoundSettings } from './use-round-settings'

const { t } = useWords()
const { fromRound, settings, change } = provideRoundSettings()

/** In two columns: each part's switch, and the figures that it then needs. */
const columns = computed((): [OptionName, OptionName[]][][] => {
  const { recovery } = settings.value
  const shares: OptionName[] = ['recoveryWin', 'recoveryDraw', 'recoveryLoss']
  return [
    [
      ['recovery', recovery === 'share' ? shares : recovery === 'die' ? ['recoveryTarget'] : []],
      ['experience', ['experienceStanding', 'experienceFeat', 'experienceBest']],
    ],
    [
      ['poolLimit', []],
      ['supply', ['supplyShare']],
      ['underdog', ['underdogStep', 'underdogGap', 'underdogMost']],
      ['territories', ['territoriesToWin']],
    ],
  ]
})

function saveSteps(text: string): Promise<boolean> {
  const steps = unique(text.match(/\d+/g)?.map(Number) ?? [])
  return change({ honourSteps: steps.sort((a, b) => a - b) })
}
</script>

<template>
  <FromRound v-model="fromRound" />
  <div class="halves">
    <div v-for="(parts, column) in columns" :key="column">
      <section v-for="[name, figures] in parts" :key="name">
        <OptionRow class="switch" :name explained />
        <template v-if="settings[name]">
          <OptionRow
            v-for="each in figures"
            :key="each"
            class="detail"
            :name="each"
            :explained="each === 'territoriesToWin'"
          />
          <SettingRow
            v-if="name === 'experience'"
            class="detail"
            :name="t('setting.honourSteps')"
            :hint="t('settingHint.honourSteps')"
          >
            <TextField class="number" :value="settings.honourSteps.join(', ')" :save="saveSteps" />
          </SettingRow>
        </template>
      </section>
    </div>
  </div>
</template>

<style scoped>
.switch {
  font-weight: 600;
}
.switch :deep(:is(.hint, select)) {
  font-weight: 400;
}
section .detail {
  min-height: 2.3rem;
  margin-left: 1rem;
  padding-block: 0;
}
</style>
