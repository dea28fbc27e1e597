<script setup lang="ts">
import { ref, watch } from 'vue'
import { DEFAULT_ROUNDS } from '../../shared/campaign/create'
import { defaultSettings, GAMES, PAIRING_SYSTEMS } from '../../shared/campaign/settings'
import type { Game, PairingSystem } from '../../shared/campaign/settings'
import { LIMITS } from '../../shared/core/limits'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import { useApp } from '../stores/app'
import ModalDialog from '../ui/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()
const app = useApp()
const { t } = useWords()

const name = ref('')
const game = ref<Game>('old-world')
const pairing = ref<PairingSystem>('swiss')
const plannedRounds = ref(DEFAULT_ROUNDS)
const budget = ref(0)
watch(game, (chosen) => (budget.value = defaultSettings(chosen).budget), { immediate: true })

async function create(): Promise<void> {
  const request = ask('createCampaign', {
    name: name.value,
    game: game.value,
    plannedRounds: plannedRounds.value,
    settings: { pairing: pairing.value, budget: budget.value },
  })
  if (await app.open(request)) emit('close')
}
</script>

<template>
  <ModalDialog :title="t('welcome.new')" @close="$emit('close')" @submit="create">
    <label class="field">
      <span>{{ t('settings.name') }}</span>
      <input
        v-model="name"
        :maxlength="LIMITS.nameLength"
        :placeholder="t('create.nameHint')"
        autofocus
      />
    </label>
    <div class="row fields">
      <label class="field grow">
        <span>{{ t('settings.game') }}</span>
        <select v-model="game">
          <option v-for="each in GAMES" :key="each" :value="each">{{ t(`game.${each}`) }}</option>
        </select>
      </label>
      <label class="field">
        <span>{{ t('setting.budget') }}</span>
        <input v-model.number="budget" class="number" />
      </label>
      <label class="field">
        <span>{{ t('screen.rounds') }}</span>
        <input v-model.number="plannedRounds" class="number" />
      </label>
    </div>
    <fieldset class="stack">
      <legend class="soft small">{{ t('setting.pairing') }}</legend>
      <label v-for="system in PAIRING_SYSTEMS" :key="system" class="check">
        <input v-model="pairing" type="radio" name="pairing" :value="system" />
        <span>
          <b>{{ t(`system.${system}`) }}</b>
          <span class="soft"> – {{ t(`system.${system}Hint`) }}</span>
        </span>
      </label>
    </fieldset>
    <p class="soft small">{{ t('create.saving') }}</p>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="!name.trim()">{{ t('create.submit') }}</button>
    </template>
  </ModalDialog>
</template>
