<script setup lang="ts">
import { Pencil, Plus, X } from '@lucide/vue'
import { shallowRef } from 'vue'
import { type ClubAction, withoutId } from '../../shared/campaign/model/actions'
import { describeAction } from '../../shared/campaign/reports/rule-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import ActionDialog from './ActionDialog.vue'

const store = useCampaign()
const { t, tell } = useWords()

/** With no id, a new action. */
const editing = shallowRef<{ id?: string; action: ClubAction }>()

async function save(action: ClubAction): Promise<void> {
  if (await store.send({ type: 'setAction', id: editing.value?.id, action })) {
    editing.value = undefined
  }
}
</script>

<template>
  <section class="stack">
    <div class="row ruled">
      <h2>{{ t('deed.title') }}</h2>
      <p class="small soft">{{ t('deed.hint') }}</p>
    </div>
    <ul v-if="store.campaign.actions.length" class="plain-list sentences">
      <li v-for="action in store.campaign.actions" :key="action.id" class="row">
        <span class="grow">{{ tell(describeAction(store.campaign, action)) }}</span>
        <IconButton
          :icon="Pencil"
          :label="t('deed.edit', { name: action.name })"
          @click="editing = { id: action.id, action: withoutId(action) }"
        />
        <IconButton
          :icon="X"
          :label="t('territory.remove', { name: action.name })"
          @click="store.send({ type: 'removeAction', id: action.id })"
        />
      </li>
    </ul>
    <p>
      <button type="button" @click="editing = { action: { name: '', of: 'unit', then: [] } }">
        <Plus /> {{ t('deed.add') }}
      </button>
    </p>
    <ActionDialog
      v-if="editing"
      :action="editing.action"
      @save="save"
      @close="editing = undefined"
    />
  </section>
</template>
