<!-- Types a mark on a unit or an army. It suggests the tables' own. -->
<script setup lang="ts">
import { ref, useId } from 'vue'
import { holderOf, tablesFor, typedMark } from '../../shared/campaign/armies/offers'
import type { Subject } from '../../shared/campaign/progress/register'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import NewLineField from '../ui/NewLineField.vue'

const props = defineProps<{ subject: Subject; name: string }>()
const store = useCampaign()
const { t, text } = useWords()
const listId = useId()

/** The suggestions are only made for the field in use, since each unit has one. */
const suggestions = ref<string[]>([])

function suggest(): void {
  const rows = tablesFor(store.campaign, holderOf(props.subject)).flatMap(({ table }) => table.rows)
  suggestions.value = unique(rows.flatMap(({ mark, name }) => (mark ? text(name) : [])))
}

function add(typed: string): Promise<boolean> {
  return store.send({ type: 'adjust', change: typedMark(store.campaign, props.subject, typed) })
}
</script>

<template>
  <span class="mark-field">
    <NewLineField
      :label="t('army.addMarkTo', { name })"
      :placeholder="t('army.addMark')"
      :list="listId"
      :add
      @focus="suggest"
    />
    <datalist :id="listId">
      <option v-for="each in suggestions" :key="each" :value="each" />
    </datalist>
  </span>
</template>

<style scoped>
.mark-field {
  display: grid;
}
</style>
