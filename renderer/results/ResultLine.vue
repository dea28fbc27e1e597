<script setup lang="ts">
import { CHANGING } from '../../shared/campaign/reported/plan'
import type { PlannedLine } from '../../shared/campaign/reported/planned-line'
import type { Question } from '../../shared/campaign/reported/questions'
import { useWords } from '../../shared/figures/use-words'
import SelectField from '../ui/SelectField.vue'

defineProps<{ line: PlannedLine }>()
defineEmits<{ answer: [key: string, value: string] }>()
const { t, tell } = useWords()

function labelOf({ options }: Question, chosen: string): string {
  const label = options.find(({ value }) => value === chosen)?.label
  return label ? tell(label) : t('reported.choose')
}
</script>

<template>
  <tr :class="line.status">
    <td>
      <input
        type="checkbox"
        :aria-label="t('reported.takeLine', { line: line.report.line })"
        :checked="line.status !== 'leftOut'"
        @change="$emit('answer', line.key, line.status === 'leftOut' ? '' : 'leftOut')"
      />
    </td>
    <td class="soft written">{{ line.report.text }}</td>
    <td>
      <p
        v-for="(part, at) in line.takenFor"
        :key="at"
        :class="{ game: at === 0 && CHANGING.includes(line.status) }"
      >
        {{ tell(part) }}
      </p>
      <label v-for="question in line.questions" :key="question.key" class="field">
        <span>{{ tell(question.asked) }}</span>
        <SelectField
          :value="question.answer ?? ''"
          :options="['', ...question.options.map(({ value }) => value)]"
          :label="(value) => labelOf(question, value)"
          @choose="$emit('answer', question.key, $event)"
        />
      </label>
    </td>
    <td class="effect">
      <b>{{ t(`reported.status.${line.status}`) }}</b>
      <p v-if="line.note">{{ tell(line.note) }}</p>
    </td>
  </tr>
</template>

<style scoped>
tr > td {
  padding-block: 0.3rem;
  vertical-align: top;
  overflow-wrap: anywhere;
}
.written {
  width: 34%;
}
.effect {
  width: 28%;
}
.game {
  font-weight: 600;
}
:is(.doubt, .corrects) .effect {
  color: var(--accent);
}
</style>
