import { EyeOff } from 'lucide-react'

import { t } from '~/i18n'
import { isA } from '~/table/live/entities'
import { useAnyEntity } from '~/table/live/hooks'
import { useLookUp } from '~/table/live/lookUp'
import { EmptyState } from '~/ui/EmptyState'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

import { CastPage } from './CastPage'
import { useLines } from './lines'
import { MapPage } from './MapPage'
import { NotePage } from './NotePage'
import { PastScenePage } from './PastScenePage'
import { ScenePage } from './ScenePage'

/** The page of whatever has this id. */
export function Page({ id }: { id: string }) {
  useLookUp([id])
  const entity = useAnyEntity(id)
  const { lines, error, isFresh } = useLines({ ids: [id] })
  const line = lines?.[0]
  if (isA(entity, 'Scene')) return <ScenePage scene={entity} />
  if (isA(entity, 'Map')) return <MapPage map={entity} />
  if (line?.kind === 'NOTE') return <NotePage id={id} />
  if (line?.kind === 'PAST_SCENE') return <PastScenePage line={line} />
  if (line && entity) return <CastPage line={line} entity={entity} />
  if (error) return <Notice tone="danger">{error.message}</Notice>
  if (line || !isFresh) return <Loading />
  return (
    <EmptyState icon={EyeOff} title={t('This is not in the binder')}>
      {t('It was retired or deleted.')}
    </EmptyState>
  )
}
