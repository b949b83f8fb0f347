import { t } from '~/i18n'

import type { ListKind } from '../entities'

export interface TextPart {
  field: string
  label: string
  placeholder?: string
}

export const identity = (): TextPart[] => [
  { field: 'age', label: t('Age'), placeholder: t('Nineteen, or old as the hills') },
  { field: 'power', label: t('Kind of power'), placeholder: t('Weather magic, or sheer nerve') },
  { field: 'strength', label: t('Strength'), placeholder: t('In any words you like') },
  { field: 'standing', label: t('Standing'), placeholder: t('What the world takes them for') },
]

export const backstory = (): TextPart[] => [
  { field: 'origins', label: t('Origins'), placeholder: t('Where did they begin?') },
  { field: 'family', label: t('Family'), placeholder: t('Whom did they leave there?') },
  { field: 'past', label: t('Past'), placeholder: t('What brought them here?') },
]

export const familiar = (): TextPart[] => [
  { field: 'familiarName', label: t('Familiar’s name') },
  { field: 'familiar', label: t('About the familiar') },
]

export const textParts = () => [...identity(), ...backstory(), ...familiar()]

export const LIST_KINDS: ListKind[] = ['SPELLS', 'ABILITIES', 'BELONGINGS', 'KNOWLEDGE']

export const listWords = (kind: ListKind) =>
  ({
    SPELLS: { title: t('Spells'), add: t('Add a spell') },
    ABILITIES: { title: t('Abilities'), add: t('Add an ability') },
    BELONGINGS: { title: t('Belongings'), add: t('Add a belonging') },
    KNOWLEDGE: { title: t('Knowledge'), add: t('Add a discovery') },
  })[kind]
