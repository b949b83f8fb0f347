import { CharacterSummaryDocument } from '~/api/generated/features/shelf/shelf'
import { useQuery } from '~/api/useQuery'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

import styles from './Shelf.module.css'

/** The server's lines on a sheet, each of which begins with its label. */
export function Summary({ lines }: { lines: string[] }) {
  return (
    <dl className={styles.summary}>
      {lines.map((line, index) => {
        const [label, ...rest] = line.split(': ')
        return (
          <div key={index}>
            <dt>{label}</dt>
            <dd dir="auto">{rest.join(': ')}</dd>
          </div>
        )
      })}
    </dl>
  )
}

export function ShelvedSummary({ characterId }: { characterId: string }) {
  const { data, error } = useQuery(CharacterSummaryDocument, { characterId })
  if (error) return <Notice tone="danger">{error.message}</Notice>
  return data?.me ? <Summary lines={data.me.characterSummary} /> : <Loading />
}
