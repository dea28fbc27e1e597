<script setup lang="ts">
import { useWords } from '../../shared/figures/use-words'
import { NEEDED_KINDS, type CustomScenario } from '../../shared/rules/custom-scenario'
import type { Role } from '../../shared/rules/field'
import NumberField from '../ui/NumberField.vue'
import ProseField from '../ui/ProseField.vue'
import SelectField from '../ui/SelectField.vue'

const props = defineProps<{
  role: Role
  part: CustomScenario[Role]
  save: (part: CustomScenario[Role]) => Promise<boolean>
}>()
const { t, text } = useWords()

const change = (changes: Partial<CustomScenario[Role]>): Promise<boolean> =>
  props.save({ ...props.part, ...changes })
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
        <NumberField
          :value="part.needs.count"
          :save="(count) => change({ needs: { ...part.needs, count } })"
        />
      </label>
      <SelectField
        :aria-label="t('trait.kind')"
        :value="part.needs.kind"
        :options="NEEDED_KINDS"
        :label="(kind) => t(kind === 'any' ? 'library.anyKind' : `choice.kind.${kind}`)"
        @choose="change({ needs: { ...part.needs, kind: $event } })"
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
