<!-- One setting that is a tick, a number or a choice. -->
<script setup lang="ts">
import { computed } from 'vue'
import { settingsSchema, type Settings } from '../../shared/campaign/model/settings'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import type { Value } from '../../shared/figures/value-words'
import ValueField from '../ui/ValueField.vue'
import SettingRow from './SettingRow.vue'
import type { RoundSettings } from './use-round-settings'

export type OptionName = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never
}[keyof Settings]

const { name, of, explained } = defineProps<{
  name: OptionName
  of: RoundSettings
  explained?: boolean
}>()
const { t, tell } = useWords()

const hint = computed(() => (explained ? tell(say(`settingHint.${name}`)) : undefined))
</script>

<template>
  <SettingRow :name="t(`setting.${name}`)" :hint>
    <ValueField
      :name
      :schema="settingsSchema.shape[name]"
      :value="of.settings.value[name]"
      :save="(value) => of.change({ [name]: value })"
    />
  </SettingRow>
</template>
