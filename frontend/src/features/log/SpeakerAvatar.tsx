import { useEffect } from 'react'
import { create } from 'zustand'

import { SpeakerPortraitDocument } from '~/api/generated/features/log/log'
import { request } from '~/api/http'
import { useEntity } from '~/table/live/hooks'
import { useLiveTable, whereAmI } from '~/table/live/store'
import { Avatar } from '~/ui/Avatar'

/** The portraits of characters who are not in the live view, by id. */
const usePortraits = create<Record<string, string | null>>(() => ({}))
/** Each is fetched once for each snapshot, however many lines they have. */
const asked = new Map<string, string>()

async function fetchPortrait(id: string, snapshot: string) {
  if (asked.get(id) === snapshot) return
  asked.set(id, snapshot)
  const answer = await request(SpeakerPortraitDocument, { ...whereAmI(), id })
  if (!answer.ok) return void asked.delete(id)
  const entity = answer.data.campaign?.entity
  usePortraits.setState({ [id]: entity && 'portraitUrl' in entity ? entity.portraitUrl : null })
}

/** A speaker's portrait as it is now. A name that the GM made up has no id. */
export function SpeakerAvatar({ id, name }: { id: string; name: string }) {
  const inView = useEntity('Character', id)
  const fetched = usePortraits((portraits) => portraits[id])
  const snapshot = useLiveTable((table) => `${table.asSeatId}:${table.snapshots}`)
  const isInView = !!inView
  useEffect(() => {
    if (isInView) asked.delete(id)
    else if (id) void fetchPortrait(id, snapshot)
  }, [id, isInView, snapshot])
  return <Avatar name={name} pictureUrl={inView ? inView.portraitUrl : fetched} />
}
