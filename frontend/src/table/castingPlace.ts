// A dialog that makes NPCs or objects is opened on a scene's id, on IN_THE_BINDER, or on nothing for the stage.
import { useLiveTable } from './live/store'
import { openInBinder } from './navigation'

export const IN_THE_BINDER = 'binder'

/** Where they go, as the move's input. */
export const castingPlace = (subjectId?: string) =>
  subjectId === IN_THE_BINDER ? {} : subjectId ? { sceneId: subjectId } : { onStage: true }

/** Whether they are being prepared for later, and not for the scene in play. */
export function isForLater(subjectId?: string) {
  const scene = useLiveTable.getState().entities.get(subjectId ?? '')
  return !!subjectId && !(scene && 'inPlay' in scene && scene.inPlay)
}

/** One that was made in the binder's own list opens there, for its notes. */
export const showWhatWasMade = (subjectId?: string) => (made: { id?: string }) =>
  subjectId === IN_THE_BINDER && made.id && openInBinder(made.id)
