import { Contained } from '~/ui/Contained'

import { usePlugins } from '../game'
import { useIsGm } from '../live/hooks'
import { useLookUp, WithLookedUp } from '../live/lookUp'
import { useLiveTable } from '../live/store'
import { closePanel, useNavigation } from '../navigation'
import styles from './OpenPanel.module.css'

/** The panel that `openPanel` asked for. */
export function OpenPanel() {
  const open = useNavigation((navigation) => navigation.panel)
  const isGm = useIsGm()
  const panel = usePlugins()
    .extensions.flatMap((extension) => extension.panels ?? [])
    .find(({ id }) => id === open?.id)
  const subjectId = open?.subjectId
  const isOffStage = useLiveTable((table) => table.onlyLookedUp.has(subjectId ?? ''))
  useLookUp([panel?.looksUpSubject ? subjectId : undefined])
  if (!panel || (panel.menu?.gmOnly && !isGm)) return null
  return (
    <div className={styles.panel}>
      <Contained key={`${panel.id}:${open?.subjectId}`}>
        <WithLookedUp value={isOffStage}>
          <panel.Component subjectId={subjectId} onClose={closePanel} />
        </WithLookedUp>
      </Contained>
    </div>
  )
}
