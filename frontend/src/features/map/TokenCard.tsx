import { X } from 'lucide-react'
import { useEffect, useMemo } from 'react'
import * as Aria from 'react-aria-components'

import { t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { Avatar } from '~/ui/Avatar'
import { Button } from '~/ui/Button'
import { EscapableDialog } from '~/ui/EscapableDialog'
import popover from '~/ui/Popover.module.css'

import { useBoard, useBoardState } from './board'
import type { GameMap } from './entities'
import styles from './TokenCard.module.css'
import { TokenControls, TokenFacts } from './TokenControls'

/** What pressing a token opens, beside it. */
export function TokenCard({ map }: { map: GameMap }) {
  const board = useBoard()
  const id = useBoardState((state) => state.inspectedId)
  const token = useEntity('MapToken', id)
  const anchor = useMemo(
    () => ({ current: id ? document.querySelector(`[data-token="${CSS.escape(id)}"]`) : null }),
    [id],
  )
  // Or the card would open by itself if a token that was hidden came back.
  useEffect(() => {
    if (!token) board.setState({ inspectedId: undefined })
  }, [board, token])
  if (!token) return null
  const close = () => board.setState({ inspectedId: undefined })
  return (
    <Aria.Popover isOpen onOpenChange={close} triggerRef={anchor} offset={10} className={popover.popover}>
      <EscapableDialog onClose={close} className={styles.card}>
        <div className={styles.head}>
          <Avatar name={token.name} pictureUrl={token.portraitUrl} />
          <div>
            <Aria.Heading slot="title" level={3} dir="auto">
              {token.name}
            </Aria.Heading>
            <TokenFacts map={map} token={token} />
          </div>
          <Button icon={X} size="sm" label={t('Close')} onPress={close} />
        </div>
        <TokenControls map={map} token={token} onDone={close} />
      </EscapableDialog>
    </Aria.Popover>
  )
}
