import { Clapperboard, Drama, Gem, History, type LucideIcon, Map, NotebookText } from 'lucide-react'

import { t } from '~/i18n'

import type { Kind } from './lines'

export const KINDS: Record<Kind, { icon: LucideIcon; one: () => string; many: () => string }> = {
  SCENE: { icon: Clapperboard, one: () => t('Scene'), many: () => t('Scenes') },
  CHARACTER: { icon: Drama, one: () => t('NPC'), many: () => t('NPCs') },
  OBJECT: { icon: Gem, one: () => t('Object'), many: () => t('Objects') },
  MAP: { icon: Map, one: () => t('Map'), many: () => t('Maps') },
  NOTE: { icon: NotebookText, one: () => t('Note'), many: () => t('Notes') },
  PAST_SCENE: { icon: History, one: () => t('Past scene'), many: () => t('Past scenes') },
}
