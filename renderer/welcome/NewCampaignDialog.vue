<script setup lang="ts">
import { defineAsyncComponent, ref, watch } from 'vue'
import { PRESETS, SHAPES, type Preset } from '../../shared/campaign/model/presets'
import {
  defaultSettings,
  PAIRING_SYSTEMS,
  type PairingSystem,
} from '../../shared/campaign/model/settings'
import { LIMITS } from '../../shared/core/limits'
import { useWords } from '../../shared/figures/use-words'
import { GAMES, type Game } from '../../shared/rosters/games'
import { ask } from '../bridge'
import { useApp } from '../stores/app'
import ModalDialog from '../ui/ModalDialog.vue'

const RunawayComparison = defineAsyncComponent(() => import('../forecast/RunawayComparison.vue'))

const emit = defineEmits<{ close: [] }>()
const app = useApp()
const { t, language } = useWords()

const name = ref('')
const game = ref<Game>('old-world')
const shape = ref<Preset | 'last'>('league')
const pairing = ref<PairingSystem>('swiss')
const [plannedRounds, budget] = [ref(0), ref(0)]
/** Empty for a file that is yet to be chosen. */
const lastPath = ref(app.state.recent[0]?.path ?? '')
const comparing = ref(false)

watch(
  [game, shape],
  () => {
    const { rounds, settings } = SHAPES[shape.value === 'last' ? 'league' : shape.value]
    plannedRounds.value = rounds
    budget.value = settings.budget ?? defaultSettings(game.value).budget
  },
  { immediate: true },
)

async function closeOn(request: Parameters<typeof app.open>[0]): Promise<void> {
  if (await app.open(request)) emit('close')
}

function create(): Promise<void> {
  if (shape.value === 'last') {
    return closeOn(ask('nextSeason', { name: name.value, path: lastPath.value }))
  }
  const choices = {
    name: name.value,
    game: game.value,
    preset: shape.value,
    plannedRounds: plannedRounds.value,
  }
  return closeOn(
    ask('createCampaign', {
      ...choices,
      language,
      settings: { pairing: pairing.value, budget: budget.value },
    }),
  )
}
</script>

<template>
  <ModalDialog wide :title="t('welcome.new')" @close="$emit('close')" @submit="create">
    <div class="wizard">
      <div class="stack">
        <label class="field">
          <span class="caps">1 · {{ t('settings.name') }}</span>
          <input
            v-model="name"
            :maxlength="LIMITS.nameLength"
            :placeholder="t('create.nameHint')"
            autofocus
          />
        </label>
        <fieldset>
          <legend class="caps">2 · {{ t('create.shape') }}</legend>
          <div v-for="each in [...PRESETS, 'last'] as const" :key="each" class="row shape">
            <label class="check grow">
              <input v-model="shape" type="radio" name="shape" :value="each" />
              <span
                ><b>{{ t(`preset.${each}.name`) }}</b> <br /><span class="small soft">{{
                  t(`preset.${each}.text`)
                }}</span></span
              >
            </label>
            <button
              v-if="each !== 'last'"
              type="button"
              class="link small"
              :aria-label="t('create.sampleOf', { preset: t(`preset.${each}.name`) })"
              @click="closeOn(ask('openSample', { game: 'old-world', preset: each }))"
            >
              {{ t('create.sample') }}
            </button>
          </div>
        </fieldset>
      </div>

      <fieldset class="stack">
        <legend class="caps">3 · {{ t('create.details') }}</legend>
        <label v-if="shape === 'last'" class="field">
          <span>{{ t('create.last') }}</span>
          <select v-model="lastPath">
            <option v-for="file in app.state.recent" :key="file.path" :value="file.path">
              {{ file.name }}
            </option>
            <option value="">{{ t('create.otherFile') }}</option>
          </select>
        </label>
        <template v-else-if="!comparing">
          <label class="field">
            <span>{{ t('settings.game') }}</span>
            <select v-model="game">
              <option v-for="each in GAMES" :key="each" :value="each">
                {{ t(`game.${each}`) }}
              </option>
            </select>
          </label>
          <div class="row fields">
            <label class="field"
              ><span>{{ t('setting.budget') }}</span> <input v-model.number="budget" class="number"
            /></label>
            <label class="field"
              ><span>{{ t('screen.rounds') }}</span>
              <input v-model.number="plannedRounds" class="number"
            /></label>
          </div>
          <label class="field">
            <span>{{ t('setting.pairing') }}</span>
            <select v-model="pairing">
              <option v-for="each in PAIRING_SYSTEMS" :key="each" :value="each">
                {{ t(`system.${each}`) }}
              </option>
            </select>
            <span class="small soft">{{ t(`system.${pairing}Hint`) }}</span>
          </label>
        </template>
        <RunawayComparison v-else :players="8" :rounds="plannedRounds" :first="shape" />
        <p v-if="shape !== 'last'" class="small">
          <button type="button" class="link" @click="comparing = !comparing">
            {{ t(comparing ? 'create.backToDetails' : 'create.compare') }}
          </button>
        </p>
      </fieldset>
    </div>
    <template #actions>
      <p class="grow soft small">{{ t('create.saving') }}</p>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="!name.trim()">{{ t('create.submit') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.wizard {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
  gap: 1.8rem;
}
.shape {
  padding: 0.3rem 0.5rem;
  border-bottom: 1px solid var(--line);
  line-height: 1.2;
}
.shape:has(:checked) {
  background: var(--paper-raised);
  box-shadow: inset 3px 0 var(--accent);
}
.field > span.caps {
  font-size: 0.73rem;
}
</style>
