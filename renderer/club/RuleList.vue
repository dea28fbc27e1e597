<script setup lang="ts">
import { Pencil, Plus, X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { ClubRule } from '../../shared/campaign/model/club-rules'
import { ownRules, settingsAt } from '../../shared/campaign/model/settings'
import { readyMadeRules, RECOVER_ALL } from '../../shared/campaign/progress/ready-made-rules'
import { describeRule } from '../../shared/campaign/reports/rule-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import RuleDialog from './RuleDialog.vue'
import { NEW_RULE } from './rule-drafts'

const props = defineProps<{ fromRound: number }>()
const store = useCampaign()
const { t, tell } = useWords()
const settings = computed(() => settingsAt(store.campaign, props.fromRound))
/** With no id, a new rule. */
const editing = shallowRef<{ id?: string; rule: ClubRule }>()

const readyMade = computed(() =>
  readyMadeRules(settings.value).filter(({ id }) => id !== RECOVER_ALL),
)

async function save(rule: ClubRule): Promise<void> {
  const command = {
    type: 'setRule',
    fromRound: props.fromRound,
    id: editing.value?.id,
    rule,
  } as const
  if (await store.send(command)) editing.value = undefined
}
</script>

<template>
  <section class="stack">
    <h2 class="ruled">{{ t('rule.title') }}</h2>
    <p class="small soft">{{ t('rule.hint') }}</p>
    <ol class="plain-list sentences">
      <li v-for="{ id, rule } in readyMade" :key="id" class="row soft">
        <span class="grow">{{ tell(describeRule(store.campaign, rule)) }}</span>
        <span class="tag">{{ t('rule.readyMade') }}</span>
      </li>
      <li v-for="({ id, rule }, at) in ownRules(settings)" :key="id" class="row">
        <span class="grow">{{ tell(describeRule(store.campaign, rule)) }}</span>
        <IconButton
          :icon="Pencil"
          :label="t('rule.edit', { number: at + 1 })"
          @click="editing = { id, rule }"
        />
        <IconButton
          :icon="X"
          :label="t('rule.remove', { number: at + 1 })"
          @click="store.send({ type: 'removeRule', fromRound, id })"
        />
      </li>
    </ol>
    <div class="row wrap">
      <button type="button" @click="editing = { rule: NEW_RULE }">
        <Plus /> {{ t('rule.add') }}
      </button>
      <slot />
    </div>
    <RuleDialog
      v-if="editing"
      :rule="editing.rule"
      :round="fromRound"
      @save="save"
      @close="editing = undefined"
    />
  </section>
</template>
