<script setup lang="ts">
import { useWords } from '../../shared/figures/use-words'
import { NEEDED_KINDS, type CustomScenario } from '../../shared/rules/custom-scenario'
import type { Role } from '../../shared/rules/field'
import { afterPendingEdits } from '../shell/after-pending-edits'
import NumberField from '../ui/NumberField.vue'
import ProseField from '../ui/ProseField.vue'
import SelectField from '../ui/SelectField.vue'

type Part = CustomScenario[Role]

const props = defineProps<{ role: Role; part: Part; save: (part: Part) => Promise<boolean> }>()
const { t, text } = useWords()

function change(changes: Partial<Part>, needs?: Partial<Part['needs']>): Promise<boolean> {
  return afterPendingEdits(() =>
    props.save({ ...props.part, ...changes, needs: { ...props.part.needs, ...needs } }),
  )
}
</script>

<template>
  <fieldset class="stack part">
    <legend>
      <h3>{{ t(`role.${role}`) }}</h3>
    </legend>
    <ProseField
      rows="2"
      :aria-label="t('library.orders')"
      :placeholder="t('library.orders')"
      :value="text(part.orders)"
      :save="(orders) => change({ orders })"
    />
    <div class="row wrap small">
      <label class="check"
        >{{ t('library.budget') }}
        <NumberField :value="part.budget" :save="(budget) => change({ budget })"
      /></label>
      <label class="check">
        {{ t('library.needs') }}
        <NumberField :value="part.needs.count" :save="(count) => change({}, { count })" />
      </label>
      <SelectField
        :aria-label="t('trait.kind')"
        :value="part.needs.kind"
        :options="NEEDED_KINDS"
        :label="(kind) => t(kind === 'any' ? 'library.anyKind' : `choice.kind.${kind}`)"
        @choose="change({}, { kind: $event })"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.part {
  gap: 0.3rem;
}
.part input.number {
  width: 3.2rem;
}
</style>
