<!-- A text beside what each of its lines became, which the organizer can change. -->
<script setup lang="ts">
import { computed } from 'vue'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import {
  LINE_ROLES,
  lineReadings,
  withChoices,
  type LineChoices,
  type LineReading,
  type ReadText,
} from '../../shared/rosters/line-roles'
import SelectField from '../ui/SelectField.vue'

const props = defineProps<{ read: ReadText; choices: LineChoices }>()
const emit = defineEmits<{ choose: [choices: LineChoices] }>()
const { t } = useWords()

const readings = computed(() => lineReadings(props.read))
const units = computed(() => withChoices(props.read, props.choices).units)
const unread = computed(() => readings.value.filter((it) => roleOf(it) === 'unread'))
/** A builder's own text, read without a doubt, needs no looking over. */
const isInDoubt =
  ['text', 'newrecruit-text'].includes(props.read.draft.format) || unread.value.length > 0

function roleOf({ line, role }: LineReading): LineReading['role'] {
  return props.choices[line.number] ?? role
}

function outcomeOf({ line }: LineReading): string {
  const own = units.value.filter((unit) => unit.line === line.number)
  const [first] = own
  if (!first) return ''
  const { name, models, points } = first
  return [
    own.length > 1 ? `${own.length} × ${name}` : name,
    t('count.models', { count: models }),
    ...(points === null ? [] : [t('count.points', { count: points })]),
  ].join(' · ')
}

function choose({ line, role: asRead }: LineReading, role: LineReading['role']): void {
  emit('choose', { [line.number]: LINE_ROLES.find((it) => it === role && it !== asRead) })
}

function makeUnits(): void {
  emit('choose', Object.fromEntries(unread.value.map(({ line }) => [line.number, 'unit'])))
}
</script>

<template>
  <details :open="isInDoubt">
    <summary>{{ t('import.lines.title') }}</summary>
    <button v-if="unread.length > 1" type="button" class="link small" @click="makeUnits">
      {{ t('import.lines.makeUnits', { count: unread.length }) }}
    </button>
    <table class="ledger small">
      <tbody>
        <tr v-for="reading in readings" :key="reading.line.number" :class="roleOf(reading)">
          <td class="figure soft">{{ reading.line.number }}</td>
          <td class="text">{{ reading.line.text }}</td>
          <td>
            <SelectField
              class="seamless"
              :aria-label="t('import.lines.roleOf', { line: reading.line.number })"
              :value="roleOf(reading)"
              :options="unique([reading.role, ...LINE_ROLES])"
              :label="(role) => t(`import.lines.role.${role}`)"
              @choose="choose(reading, $event)"
            />
          </td>
          <td class="outcome">{{ outcomeOf(reading) }}</td>
        </tr>
      </tbody>
    </table>
  </details>
</template>

<style scoped>
summary {
  font-weight: 600;
}
.ledger td {
  padding-block: 0.1rem;
  overflow-wrap: anywhere;
}
.ledger select {
  width: 11rem;
  min-height: 1.5rem;
  padding-block: 0;
}
.text {
  width: 45%;
}
.outcome {
  width: 35%;
}
.unread {
  background: var(--tint);
  font-weight: 600;
}
.nothing .text {
  text-decoration: line-through;
}
</style>
