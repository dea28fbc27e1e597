<script setup lang="ts">
import { X } from '@lucide/vue'
import type { RuleEffect } from '../../shared/campaign/model/club-rules'
import { LIMITS } from '../../shared/core/limits'
import { useWords } from '../../shared/figures/use-words'
import IconButton from '../ui/IconButton.vue'
import EffectFields from './EffectFields.vue'
import { blankEffect, type DraftScope } from './rule-drafts'

const effects = defineModel<RuleEffect[]>({ required: true })
defineProps<{ scope: DraftScope; /** The fewest effects that there may be. */ least: number }>()
const { t } = useWords()
</script>

<template>
  <div v-for="(effect, at) in effects" :key="at" class="row wrap rule-part effect">
    <EffectFields :effect :scope @change="effects = effects.with(at, $event)" />
    <IconButton
      v-if="effects.length > least"
      :icon="X"
      :label="t('rule.menu.removeEffect')"
      @click="effects = effects.toSpliced(at, 1)"
    />
  </div>
  <p v-if="effects.length < LIMITS.effects" class="rule-part">
    <button type="button" class="link" @click="effects = [...effects, blankEffect(scope)]">
      {{ t('rule.menu.addEffect') }}
    </button>
  </p>
</template>
