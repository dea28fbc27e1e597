<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { freshId } from '../../../shared/core/lists'
import { nameOfLine } from '../../../shared/figures/morale/morale-words'
import { useWords } from '../../../shared/figures/use-words'
import { BONUSES, type MoraleTables } from '../../../shared/rules/morale/tables'
import IconButton from '../../ui/IconButton.vue'
import NumberField from '../../ui/NumberField.vue'
import TextField from '../../ui/TextField.vue'

type Modifier = MoraleTables['modifiers'][number]

const props = defineProps<{
  tables: MoraleTables
  save: (edit: (tables: MoraleTables) => Partial<MoraleTables>) => Promise<unknown>
}>()
const words = useWords()
const { t } = words

const nameOf = (modifier: Modifier): string => nameOfLine('modifiers', modifier, words)

function amend(at: number, changes: Partial<Modifier>): Promise<unknown> {
  return props.save(({ modifiers }) => ({
    modifiers: modifiers.map((each, place) => (place === at ? { ...each, ...changes } : each)),
  }))
}

function add(): void {
  const name = t('morale.tables.newModifier')
  void props.save(({ modifiers }) => ({
    modifiers: [...modifiers, { id: freshId('modifier', modifiers), name, value: 1 }],
  }))
}
</script>

<template>
  <section class="stack">
    <h2 class="ruled">{{ t('morale.tables.modifiers') }}</h2>
    <table class="ledger compact">
      <tbody>
        <tr v-for="bonus in BONUSES" :key="bonus">
          <td class="fixed">{{ t(`morale.bonuses.${bonus}`) }}</td>
          <td class="figure">
            <NumberField
              :aria-label="t('morale.tables.valueOf', { name: t(`morale.bonuses.${bonus}`) })"
              :value="tables.bonuses[bonus]"
              :save="
                (value) => save(({ bonuses }) => ({ bonuses: { ...bonuses, [bonus]: value } }))
              "
            />
          </td>
          <td />
        </tr>
        <tr v-for="(modifier, at) in tables.modifiers" :key="modifier.id">
          <td>
            <TextField
              class="seamless"
              :aria-label="t('morale.tables.nameOf', { name: nameOf(modifier) })"
              :value="nameOf(modifier)"
              :save="(name) => amend(at, { name })"
            />
          </td>
          <td class="figure">
            <NumberField
              :aria-label="t('morale.tables.valueOf', { name: nameOf(modifier) })"
              :value="modifier.value"
              :save="(value) => amend(at, { value })"
            />
          </td>
          <td class="figure">
            <IconButton
              :label="t('morale.tables.remove', { name: nameOf(modifier) })"
              :icon="X"
              @click="save(({ modifiers }) => ({ modifiers: modifiers.toSpliced(at, 1) }))"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p>
      <button type="button" @click="add"><Plus /> {{ t('morale.tables.addModifier') }}</button>
    </p>
  </section>
</template>

<style scoped>
.ledger .fixed {
  padding-left: 0.6rem;
}
</style>
