import { OracleDeckSpreadsDocument } from '~/api/generated/rulesets/tourists/oracle/oracle'
import { t } from '~/i18n'
import { useTableQuery } from '~/table/live/hooks'

import styles from './Reading.module.css'

/** What a new log entry drew from one of the oracle's extra decks, with the pictures that its sentence lacks. */
export function ExtraSpread({ entryId }: { entryId: string }) {
  const { data } = useTableQuery(OracleDeckSpreadsDocument, {}, entryId)
  const event = data?.campaign?.log.nodes.find(({ id }) => id === entryId)?.event
  if (event?.__typename !== 'OracleDeckAsked') return null
  return event.draws.map(({ title, reading, reversed, pictureUrl }, index) => (
    <div key={index} className={styles.reading}>
      {pictureUrl ? <img src={pictureUrl} alt="" data-reversed={reversed} /> : <span />}
      <p dir="auto">
        <strong>{reversed ? t('{title}, reversed', { title }) : title}</strong> {reading}
      </p>
    </div>
  ))
}
