import { CharacterSummaryDocument } from '~/api/generated/features/shelf/shelf'
import { useQuery } from '~/api/useQuery'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

import styles from './Shelf.module.css'

/** The server's lines on a sheet. */
export function Summary({ lines }: { lines: string[] }) {
  return (
    <ul className={styles.summary}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  )
}

export function ShelvedSummary({ characterId }: { characterId: string }) {
  const { data, error } = useQuery(CharacterSummaryDocument, { characterId })
  if (error) return <Notice tone="danger">{error.message}</Notice>
  return data?.me ? <Summary lines={data.me.characterSummary} /> : <Loading />
}
