<!-- Picks out some marks: those of a table, or those of a name. -->
<script setup lang="ts">
import { computed } from 'vue'
import { tableName } from '../../shared/campaign/armies/owed-rolls'
import type { MarkKind } from '../../shared/campaign/model/club-rules'
import { describeKind } from '../../shared/campaign/reports/rule-words'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import EitherFields from './EitherFields.vue'
import { type DraftScope, tablesOffered } from './rule-drafts'

const props = defineProps<{ value: MarkKind; scope: DraftScope }>()
defineEmits<{ change: [kind: MarkKind] }>()
const { t, tell } = useWords()

const NAMED = ''
const tables = computed(() => tablesOffered(props.scope))
const isATable = (kind: string): boolean => tableName(props.scope.campaign, kind) !== undefined
const labelOf = (kind: string): string =>
  kind === NAMED ? t('rule.menu.named') : tell(describeKind(props.scope.campaign, kind))
</script>

<template>
  <EitherFields
    v-slot="{ each, choose }"
    :value
    :options="[...tables, t('rule.menu.newMark')]"
    @change="$emit('change', $event)"
  >
    <SelectField
      :aria-label="t('rule.menu.marks')"
      :value="isATable(each) ? each : NAMED"
      :options="unique([...tables, ...(isATable(each) ? [each] : []), NAMED])"
      :label="labelOf"
      @choose="choose($event || t('rule.menu.newMark'))"
    />
    <TextField
      v-if="!isATable(each)"
      :aria-label="t('rule.menu.markName')"
      :value="each"
      :save="async (name) => name.trim() && choose(name.trim())"
    />
  </EitherFields>
</template>
