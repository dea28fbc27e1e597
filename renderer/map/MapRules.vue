<!-- The settings of marches, sight, supply and the regions' values. -->
<script setup lang="ts">
import { CROSSINGS, type Crossing, type CrossingName } from '../../shared/campaign/model/ground'
import { crossingNamed } from '../../shared/campaign/model/map-options'
import { crossingName } from '../../shared/campaign/reports/map-rules'
import { withoutUndefined } from '../../shared/core/json'
import { useWords } from '../../shared/figures/use-words'
import FromRound from '../settings/FromRound.vue'
import OptionRow from '../settings/OptionRow.vue'
import SettingRow from '../settings/SettingRow.vue'
import { provideRoundSettings } from '../settings/use-round-settings'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { onColumnKey } from '../ui/column-keys'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const { t, tell, text } = useWords()
const { fromRound, settings, change } = provideRoundSettings()

function setCrossing(name: CrossingName, changes: Partial<Crossing>): Promise<boolean> {
  return afterPendingEdits(() => {
    const crossing = withoutUndefined({ ...crossingNamed(settings.value, name), ...changes })
    return change({ crossings: { ...settings.value.crossings, [name]: crossing } })
  })
}

const labelOf = (column: 'cost' | 'needs', name: CrossingName): string =>
  t('territory.of', { column: t(`ground.${column}`), name: crossingName(name) })
</script>

<template>
  <FromRound v-model="fromRound" />
  <div class="halves">
    <div>
      <OptionRow name="orders" explained />
      <template v-if="settings.orders">
        <OptionRow name="pace" explained />
        <OptionRow name="captures" />
        <OptionRow name="walkoverOdds" explained />
      </template>
      <OptionRow name="startingForces" />
      <OptionRow name="fog" explained />
      <OptionRow v-if="settings.fog" name="sight" />
      <OptionRow name="regionsScore" explained />
      <template v-if="settings.regionsScore">
        <OptionRow name="regionValue" />
        <OptionRow name="homeValue" explained />
      </template>
    </div>
    <div>
      <table v-if="settings.orders" class="ledger compact">
        <thead>
          <tr>
            <th>{{ t('ground.crossing') }}</th>
            <th>{{ t('ground.cost') }}</th>
            <th>{{ t('ground.needs') }}</th>
          </tr>
        </thead>
        <tbody @keydown="onColumnKey">
          <tr v-for="name in CROSSINGS" :key="name">
            <td>{{ tell(crossingName(name)) }}</td>
            <td>
              <NumberField
                whole
                :aria-label="labelOf('cost', name)"
                :value="crossingNamed(settings, name).cost"
                :save="(cost) => setCrossing(name, { cost })"
              />
            </td>
            <td>
              <SelectField
                :aria-label="labelOf('needs', name)"
                :value="crossingNamed(settings, name).needs ?? 0"
                :options="[0, 2, 3, 4, 5, 6]"
                :label="(needs) => (needs ? `${needs}+` : t('ground.noRoll'))"
                @choose="setCrossing(name, { needs: $event || undefined })"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <p v-if="settings.orders" class="small soft">{{ t('ground.crossingHint') }}</p>
      <SettingRow
        v-for="name in ['barrenMark', 'depotMark'] as const"
        :key="name"
        :name="t(`setting.${name}`)"
        :hint="t(`settingHint.${name}`)"
      >
        <TextField
          :value="text(settings[name] ?? '')"
          :save="(typed) => change({ [name]: typed.trim() || null })"
        />
      </SettingRow>
      <OptionRow v-if="settings.depotMark" name="supplyRange" />
    </div>
  </div>
</template>
