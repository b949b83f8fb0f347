import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { openPanel } from '~/table/navigation'
import { Avatar } from '~/ui/Avatar'
import { Button } from '~/ui/Button'

import styles from './Seats.module.css'

const MOST_FACES = 6

export function WhoIsHere() {
  const onlineIds = useLiveTable((table) => table.onlineSeatIds)
  const online = useEntities('Seat', ({ id }) => onlineIds.includes(id))
  return (
    <Button size="sm" variant="quiet" onPress={() => openPanel('seats')}>
      <span className={styles.faces}>
        {online.slice(0, MOST_FACES).map((seat) => (
          <Avatar key={seat.id} name={seat.name} size="sm" />
        ))}
      </span>
      {t('{count} online', { count: online.length })}
    </Button>
  )
}
