<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Clause } from '../../shared/campaign/model/club-rules'
import { VOCABULARY } from '../../shared/campaign/model/vocabulary'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import IconButton from '../ui/IconButton.vue'
import ClauseFields from './ClauseFields.vue'
import { blankClause, type DraftScope } from './rule-drafts'

const clauses = defineModel<Clause[]>({ required: true })
const props = defineProps<{ scope: DraftScope }>()
const { t } = useWords()

const unused = computed(() =>
  VOCABULARY[props.scope.context].conditions.filter(
    (name) => !clauses.value.some((it) => it.name === name),
  ),
)

function add(): void {
  clauses.value = [...clauses.value, blankClause(present(unused.value[0]), props.scope)]
}
</script>

<template>
  <div v-for="(clause, at) in clauses" :key="at" class="row wrap rule-part clause">
    <ClauseFields
      :clause
      :scope
      :names="[clause.name, ...unused]"
      @change="clauses = clauses.with(at, $event)"
    />
    <IconButton
      :icon="X"
      :label="t('rule.menu.removeCondition')"
      @click="clauses = clauses.toSpliced(at, 1)"
    />
  </div>
  <p v-if="unused.length" class="rule-part">
    <button type="button" class="link" @click="add">{{ t('rule.menu.addCondition') }}</button>
  </p>
</template>
