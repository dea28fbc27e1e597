<!-- One setting that is a tick, a number or a choice. -->
<script setup lang="ts">
import { computed } from 'vue'
import { settingsSchema, type Settings } from '../../shared/campaign/model/settings'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import type { Value } from '../../shared/figures/value-words'
import ValueField from '../ui/ValueField.vue'
import SettingRow from './SettingRow.vue'
import { useRoundSettings } from './use-round-settings'

export type OptionName = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never
}[keyof Settings]

const { name, explained } = defineProps<{ name: OptionName; explained?: boolean }>()
const { settings, change } = useRoundSettings()
const { t, tell } = useWords()

const hint = computed(() => (explained ? tell(say(`settingHint.${name}`)) : undefined))
</script>

<template>
  <SettingRow :name="t(`setting.${name}`)" :hint>
    <ValueField
      :name
      :schema="settingsSchema.shape[name]"
      :value="settings[name]"
      :save="(value) => change({ [name]: value })"
    />
  </SettingRow>
</template>
