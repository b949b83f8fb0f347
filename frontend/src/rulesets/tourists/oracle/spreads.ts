import { BuiltInSpreadsDocument, type OwnSpreadFieldsFragment } from '~/api/generated/rulesets/tourists/oracle/oracle'
import { useQuery } from '~/api/useQuery'
import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'

export type SpreadYield = OwnSpreadFieldsFragment['yields']

export const yieldChoices = (): { value: SpreadYield; label: string }[] => [
  { value: 'SCENE', label: t('A scene') },
  { value: 'NPC', label: t('An NPC') },
  { value: 'SCENE_ASPECTS', label: t('Aspects of the scene') },
  { value: 'SETTING_ASPECTS', label: t('Aspects of the setting') },
]

/** The built-in guided spreads, and then the GM's own. */
export function useSpreads(isWanted: boolean) {
  const builtIn = useQuery(BuiltInSpreadsDocument, isWanted ? {} : null).data?.builtInSpreads
  const own = useEntities('OwnSpread')
  return [...(builtIn ?? []), ...own]
}
