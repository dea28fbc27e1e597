<script setup lang="ts">
import { Copy, FileDown, PenTool, Trash2 } from '@lucide/vue'
import type { StoredScenario } from '../../shared/campaign/model/custom-scenarios'
import TableDiagram from '../../shared/figures/table/TableDiagram.vue'
import { useWords } from '../../shared/figures/use-words'
import { customLayout } from '../../shared/rules/custom-scenario'
import { ROLES } from '../../shared/rules/field'
import { ask } from '../bridge'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import ProseField from '../ui/ProseField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ConditionButtons from './ConditionButtons.vue'
import ObjectiveLines from './ObjectiveLines.vue'
import RoleFields from './RoleFields.vue'
import { useAddScenario } from './use-add-scenario'

const props = defineProps<{ scenario: StoredScenario }>()
const store = useCampaign()
const view = useView()
const add = useAddScenario()
const { t, text } = useWords()

const scenarioId = props.scenario.id
const edit = (changes: Partial<StoredScenario>): Promise<boolean> =>
  store.send({ type: 'editScenario', scenarioId, changes })

async function exportFile(): Promise<void> {
  useNotices().reportExport(await ask('exportScenario', { scenarioId }))
}
</script>

<template>
  <div class="row">
    <TextField
      class="seamless grow name"
      :aria-label="t('library.name')"
      :value="text(scenario.name)"
      :save="(name) => edit({ name })"
    />
    <IconButton
      :icon="Copy"
      :label="t('library.duplicate')"
      @click="add({ ...scenario, name: t('library.copyOf', { name: scenario.name }) })"
    />
    <IconButton :icon="FileDown" :label="t('library.export')" @click="exportFile" />
    <button v-if="scenario.retired" type="button" @click="edit({ retired: false })">
      {{ t('territory.restore') }}
    </button>
    <IconButton
      v-else
      :icon="Trash2"
      :label="t('territory.remove', { name: scenario.name })"
      @click="store.send({ type: 'removeScenario', scenarioId })"
    />
    <button type="button" class="primary" @click="view.scenarioId = undefined">
      {{ t('action.done') }}
    </button>
  </div>
  <label class="check"
    ><input
      type="checkbox"
      :checked="scenario.nameOnly"
      @change="edit({ nameOnly: !scenario.nameOnly })"
    />
    {{ t('library.nameOnly') }}</label
  >
  <ProseField
    v-if="scenario.nameOnly"
    rows="3"
    :aria-label="t('library.briefing')"
    :placeholder="t('library.briefing')"
    :value="text(scenario.briefing)"
    :save="(briefing) => edit({ briefing })"
  />
  <div v-else class="halves">
    <div class="stack">
      <label class="field">
        <span>{{ t('library.briefing') }}</span>
        <ProseField
          rows="3"
          :value="text(scenario.briefing)"
          :save="(briefing) => edit({ briefing })"
        />
      </label>
      <RoleFields
        v-for="role in ROLES"
        :key="role"
        :role
        :part="scenario[role]"
        :save="(part) => edit({ [role]: part })"
      />
      <div class="row fields">
        <label class="field">
          <span>{{ t('library.turns') }}</span>
          <NumberField :value="scenario.turns" :save="(turns) => edit({ turns })" />
        </label>
        <label class="field">
          <span>{{ t('library.firstTurn') }}</span>
          <SelectField
            :value="scenario.firstTurn"
            :options="ROLES"
            :label="(role) => t(`role.${role}`)"
            @choose="edit({ firstTurn: $event })"
          />
        </label>
        <ConditionButtons
          :chosen="scenario.conditions"
          labelled
          @choose="edit({ conditions: $event })"
        />
      </div>
    </div>
    <div class="stack">
      <TableDiagram
        :layout="customLayout(scenario, scenario.pieces)"
        :unit="store.campaign.lengthUnit"
      />
      <button type="button" @click="view.showBoard(scenarioId)">
        <PenTool /> {{ t('library.draw') }}
      </button>
      <ObjectiveLines :scenario :edit />
    </div>
  </div>
</template>

<style scoped>
.row .name {
  margin-left: -0.5rem;
  font: 600 1.3rem var(--serif);
}
svg.diagram {
  max-height: 15rem;
}
</style>
