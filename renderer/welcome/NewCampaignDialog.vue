<script setup lang="ts">
import { computed, defineAsyncComponent, ref, shallowRef, type WritableComputedRef } from 'vue'
import type { Condition } from '../../shared/battle/rule-sets'
import { ORDINARY } from '../../shared/campaign/model/custom-scenarios'
import {
  defaultSettings,
  PAIRING_SYSTEMS,
  usualRuleSets,
  type PairingSystem,
} from '../../shared/campaign/model/settings'
import { USUAL_ROUNDS } from '../../shared/campaign/presets/new-campaign'
import { readPresetFile, scenariosIn, type Preset } from '../../shared/campaign/presets/preset'
import { PRESET_NAMES, shippedPreset, type PresetName } from '../../shared/campaign/presets/shipped'
import { scenariosOf } from '../../shared/campaign/scenarios/scenarios'
import { LIMITS } from '../../shared/core/limits'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import { GAMES, type Game } from '../../shared/rosters/games'
import { ask } from '../bridge'
import { readPickedFile } from '../import/read-picked-file'
import { useApp } from '../stores/app'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import PresetPreview from './PresetPreview.vue'

const RunawayComparison = defineAsyncComponent(() => import('../forecast/RunawayComparison.vue'))

const emit = defineEmits<{ close: [] }>()
const app = useApp()
const words = useWords()
const { t, tell, text } = words

const name = ref('')
const shape = ref<PresetName | 'file' | 'last'>('league')
const file = shallowRef<Preset>()
/** Empty for a file that is yet to be chosen. */
const lastPath = ref(app.state.recent[0]?.path ?? '')
const comparing = ref(false)

const preset = computed(() => {
  if (shape.value === 'file') return present(file.value)
  return shippedPreset(shape.value === 'last' ? 'league' : shape.value)
})

/** A field that follows the preset until the organizer fills it in. */
function overridable<Value>(
  suggested: () => Value,
  fits?: (own: Value) => boolean,
): WritableComputedRef<Value> {
  const own = shallowRef<Value>()
  return computed({
    get: () => (own.value === undefined || fits?.(own.value) === false ? suggested() : own.value),
    set: (value) => (own.value = value),
  })
}

const scenarios = computed(() => scenariosOf({ scenarios: scenariosIn(preset.value) }))
const game = overridable<Game>(() => preset.value.game ?? 'old-world')
const plannedRounds = overridable(() => preset.value.rounds ?? USUAL_ROUNDS)
const pairing = overridable<PairingSystem>(() => preset.value.settings?.pairing ?? 'swiss')
const budget = overridable(
  () => preset.value.settings?.budget ?? defaultSettings(game.value).budget,
)
// Five of our presets name Encounter for the command line's sake. Most clubs play their own rulebook.
const scenario = overridable(
  () => (shape.value === 'file' ? (preset.value.settings?.scenario ?? ORDINARY) : ORDINARY),
  (own) => scenarios.value.some(({ id }) => id === own),
)
/** The game's rule sets that only some clubs play. Each brings screens, so they are left off until ticked. */
const optional = computed(() =>
  preset.value.ruleSets
    ? []
    : usualRuleSets(game.value).flatMap(({ id, usualIn }) => (usualIn?.inEveryBattle ? [] : id)),
)
const ticked = ref<Condition[]>([])
const ruleSets = computed(
  () =>
    preset.value.ruleSets ??
    usualRuleSets(game.value).flatMap(({ id }) =>
      optional.value.includes(id) && !ticked.value.includes(id) ? [] : id,
    ),
)
const choices = computed(() => ({
  game: game.value,
  preset: { ...preset.value, ruleSets: ruleSets.value },
  plannedRounds: plannedRounds.value,
  language: words.language,
  settings: { pairing: pairing.value, budget: budget.value, scenario: scenario.value },
}))

async function openPreset(): Promise<void> {
  const opened = await readPickedFile(readPresetFile)
  if (!opened) return
  file.value = opened
  shape.value = 'file'
}

async function closeOn(request: Parameters<typeof app.open>[0]): Promise<void> {
  if (await app.open(request)) emit('close')
}

function create(): Promise<void> {
  if (shape.value === 'last') {
    return closeOn(ask('nextSeason', { name: name.value, path: lastPath.value }))
  }
  return closeOn(ask('createCampaign', { ...choices.value, name: name.value }))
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
          <div v-for="each in PRESET_NAMES" :key="each" class="row shape">
            <label class="check grow">
              <input v-model="shape" type="radio" name="shape" :value="each" />
              <span
                ><b>{{ text(shippedPreset(each).name) }}</b>
                <span class="small soft">{{
                  text(shippedPreset(each).description ?? '')
                }}</span></span
              >
            </label>
            <button
              type="button"
              class="link small"
              :aria-label="t('create.sampleOf', { preset: shippedPreset(each).name })"
              @click="closeOn(ask('openSample', { game: 'old-world', preset: each }))"
            >
              {{ t('create.sample') }}
            </button>
          </div>
          <div class="row shape">
            <label class="check grow">
              <input v-model="shape" type="radio" name="shape" value="last" />
              <span
                ><b>{{ t('preset.last.name') }}</b>
                <span class="small soft">{{ t('preset.last.text') }}</span></span
              >
            </label>
          </div>
          <div class="row shape">
            <label v-if="file" class="check grow">
              <input v-model="shape" type="radio" name="shape" value="file" />
              <span
                ><b>{{ text(file.name) }}</b>
                <span class="small soft">{{ text(file.description ?? '') }}</span></span
              >
            </label>
            <button type="button" class="link small" @click="openPreset">
              {{ t('preset.open') }}
            </button>
          </div>
        </fieldset>
      </div>

      <fieldset class="stack">
        <legend class="caps">3 · {{ t('create.details') }}</legend>
        <label v-if="shape === 'last'" class="field">
          <span>{{ t('create.last') }}</span>
          <select v-model="lastPath">
            <option v-for="recent in app.state.recent" :key="recent.path" :value="recent.path">
              {{ recent.name }}
            </option>
            <option value="">{{ t('create.otherFile') }}</option>
          </select>
        </label>
        <template v-else-if="!comparing">
          <div class="row fields details">
            <label class="field grow"
              ><span>{{ t('settings.game') }}</span>
              <select v-model="game">
                <option v-for="each in GAMES" :key="each" :value="each">
                  {{ t(`game.${each}`) }}
                </option>
              </select>
            </label>
            <label class="field"
              ><span>{{ t('setting.budget') }}</span> <NumberField v-model="budget" whole
            /></label>
            <label class="field"
              ><span>{{ t('screen.rounds') }}</span> <NumberField v-model="plannedRounds" whole
            /></label>
          </div>
          <div class="row fields details">
            <label class="field grow"
              ><span>{{ t('setting.pairing') }}</span>
              <select v-model="pairing">
                <option v-for="each in PAIRING_SYSTEMS" :key="each" :value="each">
                  {{ t(`system.${each}`) }}
                </option>
              </select>
            </label>
            <label class="field grow"
              ><span>{{ t('round.scenario') }}</span>
              <select v-model="scenario">
                <option v-for="each in scenarios" :key="each.id" :value="each.id">
                  {{ tell(each.name) }}
                </option>
              </select></label
            >
          </div>
          <label v-for="each in optional" :key="each" class="check">
            <input v-model="ticked" type="checkbox" :value="each" />
            {{ t('create.withRuleSet', { name: t(`ruleSet.${each}.name`) }) }}
          </label>
          <PresetPreview :choices />
        </template>
        <RunawayComparison
          v-else
          :players="8"
          :rounds="plannedRounds"
          :first="shape === 'file' ? undefined : shape"
        />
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
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 1.8rem;
}
.shape {
  padding: 0.3rem 0.5rem;
  border-bottom: 1px solid var(--line);
  line-height: 1.2;
}
/* Only the chosen one is described, so that every preset is in view. */
.shape .soft {
  display: none;
}
.shape:has(:checked) .soft {
  display: block;
}
.shape:has(:checked) {
  background: var(--paper-raised);
  box-shadow: inset 3px 0 var(--accent);
}
.field > span.caps {
  font-size: 0.73rem;
}
.details {
  flex-wrap: nowrap;
  gap: 0.5rem;
}
</style>
