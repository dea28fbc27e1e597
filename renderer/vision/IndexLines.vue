<!-- A faction's exceptions or luminescent models, each with the units that it touches. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { useId } from 'vue'
import { unique } from '../../shared/core/lists'
import type { Fielded } from '../../shared/figures/night/vision-review'
import { useWords } from '../../shared/figures/use-words'
import { INDEX_LANGUAGES, type IndexLine } from '../../shared/rules/night/index-schema'
import { touches } from '../../shared/rules/night/vision'
import { afterPendingEdits } from '../shell/after-pending-edits'
import IconButton from '../ui/IconButton.vue'
import NewLineField from '../ui/NewLineField.vue'
import TextField from '../ui/TextField.vue'

const props = defineProps<{
  title: string
  addLabel: string
  lines: IndexLine[]
  fielded: Fielded[]
  factionId: string
  withThrough?: boolean
  save: (lines: IndexLine[]) => Promise<boolean>
}>()
const { t } = useWords()

const listId = useId()

function touched(line: IndexLine): string {
  const units = props.fielded.filter(({ unit }) => touches(line, unit, props.factionId))
  return unique(units.map(({ unit, player }) => `${unit.name} (${player.name})`)).join(', ')
}

function change(edit: (lines: IndexLine[]) => IndexLine[]): Promise<boolean> {
  return afterPendingEdits(() => props.save(edit(props.lines)))
}

function amend(index: number, changes: Partial<IndexLine>): Promise<boolean> {
  return change((all) => all.map((line, at) => (at === index ? { ...line, ...changes } : line)))
}

function add(name: string): Promise<boolean> {
  return change((all) => [...all, { en: name, fr: name }])
}
</script>

<template>
  <section class="stack lines">
    <h3 class="ruled">{{ title }}</h3>
    <table v-if="lines.length" class="ledger">
      <thead>
        <tr>
          <th v-for="language in INDEX_LANGUAGES" :key="language">
            {{ t(`vision.nameIn.${language}`) }}
          </th>
          <th v-if="withThrough">{{ t('vision.through') }}</th>
          <th>{{ t('vision.touches') }}</th>
          <td class="remove" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="(line, index) in lines" :key="index">
          <td v-for="language in INDEX_LANGUAGES" :key="language">
            <TextField
              class="seamless"
              :aria-label="t('trait.of', { trait: t(`vision.nameIn.${language}`), unit: line.en })"
              :value="line[language]"
              :save="(name) => amend(index, { [language]: name.trim() })"
            />
          </td>
          <td v-if="withThrough">
            <TextField
              class="seamless"
              :aria-label="t('trait.of', { trait: t('vision.through'), unit: line.en })"
              :value="line.through ?? ''"
              :save="(name) => amend(index, { through: name.trim() || undefined })"
            />
          </td>
          <td class="small">{{ touched(line) }}</td>
          <td>
            <IconButton
              :icon="X"
              :label="t('vision.removeLine', { name: line.en })"
              @click="change((all) => all.toSpliced(index, 1))"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <NewLineField :label="addLabel" :list="listId" :add />
    <datalist :id="listId">
      <option
        v-for="name in unique(
          fielded.flatMap(({ unit }) => [unit.catalogueName ?? unit.name, unit.mount ?? []].flat()),
        )"
        :key="name"
        :value="name"
      />
    </datalist>
  </section>
</template>

<style scoped>
.lines {
  gap: 0.4rem;
}
table {
  table-layout: fixed;
}
.ledger :is(td, th) {
  padding: 0 0.3rem;
}
.ledger input.seamless {
  width: 100%;
  min-height: 1.7rem;
  margin-left: -0.3rem;
  padding: 0 0.25rem;
}
.remove {
  width: 2.6rem;
}
.ledger button {
  min-height: 1.6rem;
}
</style>
