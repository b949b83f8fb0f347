import { Contained } from '~/ui/Contained'

import { usePlugins } from '../game'
import { useIsGm } from '../live/hooks'
import { closePanel, useNavigation } from '../navigation'
import styles from './OpenPanel.module.css'

/** The panel that `openPanel` asked for. */
export function OpenPanel() {
  const open = useNavigation((navigation) => navigation.panel)
  const isGm = useIsGm()
  const panel = usePlugins()
    .extensions.flatMap((extension) => extension.panels ?? [])
    .find(({ id }) => id === open?.id)
  if (!panel || (panel.menu?.gmOnly && !isGm)) return null
  return (
    <div className={styles.panel}>
      <Contained key={`${panel.id}:${open?.subjectId}`}>
        <panel.Component subjectId={open?.subjectId} onClose={closePanel} />
      </Contained>
    </div>
  )
}
