<script setup lang="ts">
import { computed } from 'vue'
import { unique } from '../../shared/core/lists'
import { readable } from '../../shared/figures/faction-name'
import type { Fielded } from '../../shared/figures/night/vision-review'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { splitOptions } from '../../shared/rosters/formats/lines'
import {
  indexName,
  INDEX_LANGUAGES,
  VISIONS,
  type FactionVision,
} from '../../shared/rules/night/index-schema'
import { otherVision, touches } from '../../shared/rules/night/vision'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import IndexLines from './IndexLines.vue'
import { useIndexEditing } from './use-index-editing'

const props = defineProps<{ faction: FactionVision; fielded: Fielded[] }>()
const store = useCampaign()
const index = useIndexEditing()
const words = useWords()
const { t } = words

const players = computed(() => unique(props.fielded.map(({ player }) => player)))
const byDefault = computed(() =>
  props.fielded.filter(
    ({ unit }) =>
      !props.faction.exceptions.some((line) =>
        touches(line, { ...unit, options: [] }, props.faction.id),
      ),
  ),
)

function amend(changes: Partial<FactionVision>): Promise<boolean> {
  return afterPendingEdits(() => index.amend(props.faction, changes))
}
</script>

<template>
  <section class="stack">
    <div class="row">
      <h2>{{ indexName(faction, words.language) }}</h2>
      <span v-if="faction.ours" class="tag" :title="t('vision.oursHint')">{{
        t('provenance.ours')
      }}</span>
      <span class="grow" />
      <button
        type="button"
        class="link small"
        @click="store.send({ type: 'removeFaction', id: faction.id })"
      >
        {{ t('vision.removeFaction') }}
      </button>
    </div>
    <p v-if="players.length" class="row">
      <span class="soft">{{ t('vision.fielded', { count: fielded.length }) }}</span>
      <PlayerNames :players />
    </p>
    <p v-else class="soft">{{ t('vision.notFielded') }}</p>
    <div class="row fields">
      <label v-for="language in INDEX_LANGUAGES" :key="language" class="field grow">
        <span>{{ t(`vision.nameIn.${language}`) }}</span>
        <TextField
          :value="faction[language]"
          :save="(name) => amend({ [language]: name.trim() })"
        />
      </label>
      <label class="field">
        <span>{{ t('vision.default') }}</span>
        <SelectField
          :value="faction.default"
          :options="VISIONS"
          :label="(vision) => t(`choice.vision.${vision}`)"
          @choose="amend({ default: $event })"
        />
      </label>
    </div>
    <label class="field">
      <span>{{ t('vision.otherNames') }}</span>
      <TextField
        :maxlength="undefined"
        :value="faction.subLists.map(readable).join(', ')"
        :save="(text) => amend({ subLists: splitOptions(text) })"
      />
    </label>
    <p v-if="byDefault.length" class="small">
      <span class="soft">{{ t('vision.byDefault') }}</span>
      {{ unique(byDefault.map(({ unit }) => unit.name)).join(', ') }}
    </p>
  </section>

  <IndexLines
    :title="t(`vision.exceptions.${otherVision(faction.default)}`)"
    :add-label="t('vision.addException')"
    :lines="faction.exceptions"
    :fielded
    :faction-id="faction.id"
    with-through
    :save="(exceptions) => index.amend(faction, { exceptions })"
  />
  <IndexLines
    :title="t('vision.luminescent')"
    :add-label="t('vision.addLuminescent')"
    :lines="faction.luminescent"
    :fielded
    :faction-id="faction.id"
    :save="(luminescent) => index.amend(faction, { luminescent })"
  />
</template>
