import type { Extension } from '~/table/game'
import type { LogPart } from '~/table/live/entities'

import styles from './LooseDie.module.css'

/** A die of `/roll`, of any number of sides. */
function LooseDie({ part }: { part: LogPart }) {
  const [value = '', dropped] = (part.code ?? '').split(':')
  const Face = dropped ? 's' : 'span'
  return (
    <Face dir="ltr" className={styles.die}>
      {value.replace('-', '−')}
    </Face>
  )
}

export default { logParts: { THROW: LooseDie } } satisfies Extension
